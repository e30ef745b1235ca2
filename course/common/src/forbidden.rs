//! Finding the code that depends on what a rubric forbids, such as `Vec` in a linked list, or on
//! `unsafe`, which every sheet forbids.
//!
//! A function does so if it names such a thing, or a type that holds one, or if it is a method of
//! such a type. So a list that is stored in a `Vec` has no function that is free of it.

use std::collections::BTreeSet;

use syn::{Ident, Item, UseTree};

use crate::files::Files;
use crate::handout::{Place, Program};
use crate::source::{self, Token, modules, range};

const UNSAFE: &str = "unsafe";

/// A submission's use of forbidden names, and what that costs.
pub struct Offense {
    /// The first of them that it uses.
    pub name: String,
    /// Where.
    pub place: Place,
    /// The steps that earn nothing for it, in the order of work.
    pub steps: Vec<String>,
}

/// `None` if the work keeps to the rule. The student's own tests may use what they like.
pub fn find(program: &Program, sources: &Files) -> Option<Offense> {
    let mut code = Files::new();
    for path in modules::in_use(sources) {
        let text = source::without_tests(&sources[&path]);
        code.insert(path, text);
    }
    let forbidden = forbidden_names(program, &code);
    let (name, place) = first_use(program, &code, &forbidden)?;

    let tainted = with_types_that_hold(forbidden, &code);
    let mut lost = BTreeSet::new();
    for function in &program.functions {
        let owner = function.owner.as_deref().unwrap_or_default();
        if tainted.contains(owner.trim_start_matches("&mut ").trim_start_matches('&')) {
            lost.extend(program.step_of(function));
        }
    }
    for (_path, function) in modules::functions(&code) {
        if names_any(&function.code, &tainted) {
            lost.extend(program.steps_needing(&function, &code));
        }
    }
    let mut steps: Vec<String> = program.rubric.points.keys().cloned().collect();
    steps.retain(|step| lost.contains(step.as_str()));
    Some(Offense { name, place, steps })
}

/// The rubric's names, and those that an import gives to one of them, or takes from a module among
/// them. A student's own type, alias or function may have any name.
fn forbidden_names(program: &Program, code: &Files) -> BTreeSet<String> {
    let mut names: BTreeSet<String> = program.rubric.forbidden.iter().cloned().collect();
    for text in code.values() {
        for pair in source::tokens(text).windows(2) {
            if ["struct", "enum", "type", "trait", "fn"].contains(&pair[0].text) {
                names.remove(pair[1].text);
            }
        }
    }
    names.insert(UNSAFE.to_owned());
    for text in code.values() {
        for item in source::items(text) {
            if let Item::Use(import) = item {
                add_imports(&import.tree, false, &mut names);
            }
        }
    }
    names
}

/// `is_inside` says whether the path to this part of the import has a forbidden name in it.
fn add_imports(tree: &UseTree, is_inside: bool, names: &mut BTreeSet<String>) {
    let is_forbidden = |name: &Ident| is_inside || names.contains(&name.to_string());
    match tree {
        UseTree::Path(path) => add_imports(&path.tree, is_forbidden(&path.ident), names),
        UseTree::Group(group) => {
            for inner in &group.items {
                add_imports(inner, is_inside, names);
            }
        }
        UseTree::Name(name) if is_inside && name.ident != "self" => {
            names.insert(name.ident.to_string());
        }
        UseTree::Rename(name) if is_forbidden(&name.ident) => {
            names.insert(name.rename.to_string());
        }
        _ => {}
    }
}

/// The first use of one of the names. An import alone does not count as a use.
fn first_use(program: &Program, code: &Files, names: &BTreeSet<String>) -> Option<(String, Place)> {
    for (path, text) in code {
        let mut is_in_import = false;
        for token in source::tokens(text) {
            is_in_import = token.text == "use" || (is_in_import && token.text != ";");
            if !is_in_import && is_one_of(&token, names) {
                return Some((token.text.to_owned(), program.place(path, token.line)));
            }
        }
    }
    None
}

/// One type may hold another, so this goes on until no more are found.
fn with_types_that_hold(mut names: BTreeSet<String>, code: &Files) -> BTreeSet<String> {
    let mut types = Vec::new();
    for text in code.values() {
        for item in source::items(text) {
            let is_a_type = matches!(item, Item::Struct(_) | Item::Enum(_) | Item::Type(_));
            if let Some((name, _)) = source::declaration(&item).filter(|_| is_a_type) {
                types.push((name.to_string(), &text[range(&item)]));
            }
        }
    }
    while let Some(index) = types.iter().position(|(_, text)| names_any(text, &names)) {
        let (name, _) = types.remove(index);
        names.insert(name);
    }
    names
}

fn names_any(code: &str, names: &BTreeSet<String>) -> bool {
    let tokens = source::tokens(code);
    tokens.iter().any(|token| is_one_of(token, names))
}

/// A variable may be called `vec`. `Self::IntoIter` need not be the type of that name.
fn is_one_of(token: &Token, names: &BTreeSet<String>) -> bool {
    if !names.contains(token.text) || token.before().ends_with("Self::") {
        return false;
    }
    let after = token.after();
    let is_a_call_or_path = ["(", "![", "!(", "::"]
        .iter()
        .any(|sign| after.starts_with(sign));
    token.text.starts_with(char::is_uppercase) || is_a_call_or_path || token.text == UNSAFE
}

#[cfg(test)]
mod tests {
    use crate::handout::tests::{files, program};

    const STARTER: &str = "pub struct List; pub struct Iter;
        impl List { pub fn push() {} pub fn iter() -> Iter {} pub fn reverse() {} }";

    /// The steps that are lost when `old` is replaced by `new`.
    fn lost(old: &str, new: &str) -> String {
        let rubric =
            "forbidden = ['Vec', 'vec', 'LinkedList']\n[points]\npush=1\niter=1\nreverse=1";
        let sources = files(&STARTER.replacen(old, new, 1));
        let offense = super::find(&program(rubric, STARTER), &sources);
        offense.map_or("no offense".to_owned(), |offense| offense.steps.join(" "))
    }

    #[test]
    fn each_step_that_leans_on_a_forbidden_name_is_lost() {
        for (old, new, steps) in [
            ("reverse() {}", "reverse() { vec![1]; }", "reverse"),
            (
                "push() {}",
                "push() { Self::all(); } fn all() -> Vec<u8> {}",
                "push",
            ),
            ("push() {}", "push() {} fn unused() -> Vec<u8> {}", ""),
            ("reverse() {}", "reverse() { unsafe { f() } }", "reverse"),
            ("struct Iter;", "use std::vec::IntoIter as Iter;", "iter"),
            ("struct Iter;", "struct Iter(Vec<u8>);", "iter"),
            (
                "struct Iter;",
                "struct Iter(Vec<u8>); type Vec<T> = std::vec::Vec<T>;",
                "iter",
            ),
            (
                "struct List;",
                "struct List(All); type All = Vec<u8>;",
                "push iter reverse",
            ),
            (
                "struct Iter;",
                "struct Iter(Q); use std::vec::Vec as Q;",
                "iter",
            ),
        ] {
            assert_eq!(lost(old, new), steps, "{new}");
        }
    }

    #[test]
    fn own_types_imports_and_tests_are_no_offense() {
        for (old, new) in [
            (
                "struct Iter;",
                "struct Iter(LinkedList); struct LinkedList;",
            ),
            (
                "struct Iter;",
                "struct Iter(LinkedList); type LinkedList = Option<u8>;",
            ),
            ("struct Iter;", "struct Iter; use std::vec::Vec;"),
            (
                "struct Iter;",
                "struct Iter; #[cfg(test)] fn f() { vec![1]; }",
            ),
            ("push() {}", "push() { let vec = 1; vec != 2; }"),
        ] {
            assert_eq!(lost(old, new), "no offense", "{new}");
        }
    }
}
