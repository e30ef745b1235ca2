//! How a student's signatures differ from those of the starter, and the edits that put them back.

use std::collections::BTreeSet;
use std::ops::Range;

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Generics, Item, ItemImpl, Token, TypeParamBound, WherePredicate};

use crate::files::Files;
use crate::handout::Program;
use crate::source::{self, Edits, Function, modules, range};

/// One difference.
pub struct Change {
    /// What sort it is.
    pub kind: Kind,
    /// The bare name of the function, type or trait that it is about.
    pub name: String,
    /// Its file in the assignment folder.
    pub path: String,
    /// Counted from 1.
    pub line: usize,
    /// The bytes to replace, to put it back.
    pub range: Range<usize>,
    /// What to replace them by.
    pub original: String,
    /// For a person.
    pub description: String,
}

/// The sorts of difference.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    /// A function or a type has lost its `pub`.
    Private,
    /// A type parameter has gained a bound, as in `impl<T: Clone> List<T>`.
    Bound,
    /// A type no longer has a trait that it derived.
    Derive,
    /// A function's signature is written in another way, which may well mean the same.
    Signature,
}

/// One file of the student's, and what has been found in it.
struct Search<'a> {
    program: &'a Program,
    given_items: &'a [Item],
    path: &'a str,
    text: &'a str,
    changes: Vec<Change>,
}

/// All the differences in the files that parse.
pub fn changes(program: &Program, sources: &Files) -> Vec<Change> {
    let mut given_items = Vec::new();
    for (path, text) in &program.starter {
        if !program.gives(path) {
            given_items.extend(source::items(text));
        }
    }
    let mut changes = Vec::new();
    for path in modules::in_use(sources) {
        if program.gives(&path) {
            continue;
        }
        let text = without_second_impls(&source::without_tests(&sources[&path]), &given_items);
        let mut search = Search {
            program,
            given_items: &given_items,
            path: &path,
            text: &text,
            changes: Vec::new(),
        };
        search.compare_all();
        changes.extend(search.changes);
    }
    changes
}

/// A type may have one trait several times, as in `FromIterator<T>` and `FromIterator<&T>`. If the
/// given one is there, this blanks out the others, which may have what signatures they like.
fn without_second_impls(text: &str, given_items: &[Item]) -> String {
    let mut edits = Edits::new(text);
    let own_items = source::items(text);
    for given in trait_impls(given_items) {
        let name = source::impl_name(given);
        let own = trait_impls(&own_items).filter(|own| source::impl_name(own) == name);
        let (same, others): (Vec<&ItemImpl>, Vec<&ItemImpl>) =
            own.partition(|own| trait_arguments(own) == trait_arguments(given));
        if !same.is_empty() {
            for other in others {
                edits.replace(range(other), &source::blanked(&text[range(other)]));
            }
        }
    }
    edits.finish()
}

fn trait_impls(items: &[Item]) -> impl Iterator<Item = &ItemImpl> {
    items.iter().filter_map(|item| match item {
        Item::Impl(block) if block.trait_.is_some() => Some(block),
        _ => None,
    })
}

/// The `<T>` of `FromIterator<T>`.
fn trait_arguments(block: &ItemImpl) -> Option<String> {
    let (path, _) = block.trait_.as_ref()?;
    Some(
        path.segments
            .last()?
            .arguments
            .to_token_stream()
            .to_string(),
    )
}

/// The starter's functions that the work does not have at all.
pub fn missing<'a>(program: &'a Program, sources: &Files) -> Vec<&'a Function> {
    let own = modules::functions(sources);
    let mut missing: Vec<_> = program.functions.iter().collect();
    missing.retain(|given| !own.iter().any(|(_path, own)| own.is_same_as(given)));
    missing
}

/// The text of a function's signature, on one line.
pub fn heading(function: &Function) -> String {
    let words = function.code[..function.signature.len()].split_whitespace();
    words.collect::<Vec<_>>().join(" ")
}

impl Search<'_> {
    fn compare_all(&mut self) {
        for own in source::functions(self.text) {
            let mut given = self.program.functions.iter();
            if let Some(given) = given.find(|given| given.is_same_as(&own)) {
                self.compare_functions(&own, given);
            }
        }
        for own in source::items(self.text) {
            for given in self.given_items {
                match (&own, given) {
                    (Item::Impl(own), Item::Impl(given)) => self.compare_impls(own, given),
                    _ => self.compare_types(&own, given),
                }
            }
        }
    }

    fn compare_functions(&mut self, own: &Function, given: &Function) {
        let name = own.full_name();
        if given.is_public && !own.is_public {
            let description = format!("`{name}` must stay `pub`");
            self.add(
                Kind::Private,
                &own.name,
                own.visibility.clone(),
                "pub ",
                description,
            );
        }
        // The `mut` in `mut value: T` is no part of what a caller sees.
        let plain = |function| {
            heading(function)
                .replace("(mut ", "(")
                .replace(", mut ", ", ")
        };
        if plain(own) != plain(given) {
            let original = heading(given);
            let description = format!("`{name}` was given as `{original}`");
            self.add(
                Kind::Signature,
                &own.name,
                own.signature.clone(),
                &original,
                description,
            );
        }
    }

    fn compare_impls(&mut self, own: &ItemImpl, given: &ItemImpl) {
        let name = source::impl_name(own);
        if name != source::impl_name(given) {
            return;
        }
        // A block of helpers may have what bounds it likes.
        let mut has_given_function = own.trait_.is_some();
        for method in source::methods(own) {
            let mut given_methods = source::methods(given);
            if let Some(given_method) =
                given_methods.find(|other| other.sig.ident == method.sig.ident)
            {
                has_given_function = true;
                let mut allowed = bound_names(&given.generics, &given.generics);
                allowed.extend(bound_names(&given_method.sig.generics, &given.generics));
                let name = method.sig.ident.to_string();
                self.find_bounds(&name, &method.sig.generics, &own.generics, &allowed);
            }
        }
        if has_given_function {
            let allowed = bound_names(&given.generics, &given.generics);
            self.find_bounds(&name, &own.generics, &own.generics, &allowed);
        }
    }

    fn compare_types(&mut self, own: &Item, given: &Item) {
        let Item::Struct(own_struct) = own else {
            return;
        };
        let Item::Struct(given_struct) = given else {
            return;
        };
        if own_struct.ident != given_struct.ident || !source::is_public(&given_struct.vis) {
            return;
        }
        let name = own_struct.ident.to_string();
        let start = range(own).start;
        if matches!(own_struct.vis, syn::Visibility::Inherited) {
            let keyword = range(&own_struct.struct_token).start;
            let description = format!("`{name}` must stay `pub`");
            self.add(Kind::Private, &name, keyword..keyword, "pub ", description);
        }
        let allowed = bound_names(&given_struct.generics, &given_struct.generics);
        self.find_bounds(&name, &own_struct.generics, &own_struct.generics, &allowed);

        let own_derives: Vec<_> = source::derives(own).iter().map(source::last_name).collect();
        for derived in source::derives(given).iter().map(source::last_name) {
            let is_written_out = self.text.contains(&format!("{derived} for {name}"));
            if !own_derives.contains(&derived) && !is_written_out {
                let original = format!("#[derive({derived})] ");
                let description = format!("`{name}` must keep its `derive({derived})`");
                self.add(Kind::Derive, &derived, start..start, &original, description);
            }
        }
    }

    /// Finds the bounds that `generics` puts on the type parameters of `owner`.
    fn find_bounds(
        &mut self,
        name: &str,
        generics: &Generics,
        owner: &Generics,
        allowed: &BTreeSet<String>,
    ) {
        for list in bounds(generics, owner) {
            for pair in list.pairs() {
                let Some(bound) = bound_name(pair.value()) else {
                    continue;
                };
                if !allowed.contains(&bound) {
                    // Rust accepts both `T: ` and `T: Debug +`, so it is enough to remove the bound
                    // and the `+` after it.
                    let description = format!("`{name}` must work without the bound `{bound}`");
                    self.add(Kind::Bound, &bound, range(&pair), "", description);
                }
            }
        }
    }

    fn add(
        &mut self,
        kind: Kind,
        name: &str,
        range: Range<usize>,
        original: &str,
        description: String,
    ) {
        self.changes.push(Change {
            kind,
            name: name.to_owned(),
            path: self.path.to_owned(),
            line: source::line_at(self.text, range.start),
            range,
            original: original.to_owned(),
            description,
        });
    }
}

type Bounds = Punctuated<TypeParamBound, Token![+]>;

/// The bounds that `generics` puts on the type parameters of `owner`, in its `<…>` or its `where`.
fn bounds<'a>(generics: &'a Generics, owner: &Generics) -> Vec<&'a Bounds> {
    let is_owners = |name: &str| owner.type_params().any(|own| own.ident == name);
    let mut lists = Vec::new();
    for parameter in generics.type_params() {
        if is_owners(&parameter.ident.to_string()) {
            lists.push(&parameter.bounds);
        }
    }
    for predicate in generics.where_clause.iter().flat_map(|all| &all.predicates) {
        if let WherePredicate::Type(predicate) = predicate {
            if is_owners(&source::type_name(&predicate.bounded_ty)) {
                lists.push(&predicate.bounds);
            }
        }
    }
    lists
}

fn bound_names(generics: &Generics, owner: &Generics) -> BTreeSet<String> {
    let bounds = bounds(generics, owner).into_iter().flatten();
    bounds.filter_map(bound_name).collect()
}

/// The name of a trait bound. `None` for a lifetime or `Sized`, which add no new requirement.
fn bound_name(bound: &TypeParamBound) -> Option<String> {
    let TypeParamBound::Trait(bound) = bound else {
        return None;
    };
    Some(source::last_name(&bound.path)).filter(|name| name != "Sized")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handout::tests::{files, program};

    const STARTER: &str = "#[derive(Clone)] pub struct List<T>(T);
        impl<T> List<T> { pub fn push(&mut self, value: T) {} }
        impl<T> From<T> for List<T> { fn from(one: T) {} }
        impl<T: Debug> Debug for List<T> { fn fmt(&self) {} }";

    fn changes_with(old: &str, new: &str) -> (Vec<Change>, String) {
        assert!(STARTER.contains(old), "{old}");
        let work = STARTER.replacen(old, new, 1);
        let program = program("[points]\npush = 1", STARTER);
        (changes(&program, &files(&work)), work)
    }

    #[test]
    fn each_change_is_found_and_can_be_put_back() {
        for (old, new, kind) in [
            ("pub fn", "fn", Kind::Private),
            ("pub fn", "pub(crate) fn", Kind::Private),
            ("pub struct", "struct", Kind::Private),
            ("#[derive(Clone)]", "", Kind::Derive),
            ("value: T", "value: &T", Kind::Signature),
            ("impl<T>", "impl<T: Clone>", Kind::Bound),
            ("struct List<T>", "struct List<T: Copy>", Kind::Bound),
            ("List<T> { pub", "List<T> where T: Clone { pub", Kind::Bound),
            ("T: Debug", "T: Clone + Debug", Kind::Bound),
        ] {
            let (found, mut work) = changes_with(old, new);
            assert_eq!(
                found.iter().map(|c| c.kind).collect::<Vec<_>>(),
                [kind],
                "{new}"
            );

            work.replace_range(found[0].range.clone(), &found[0].original);
            assert!(source::parse(&work).is_ok(), "{work}");
            assert!(changes_with(STARTER, &work).0.is_empty(), "{work}");
        }
    }

    #[test]
    fn harmless_additions_are_no_change() {
        for (old, new) in [
            ("value: T", "mut value: T"),
            ("T: Debug", "T: std::fmt::Debug"),
            (
                "impl<T> ",
                "impl<T: Clone> List<T> { fn helper() {} } impl<T> ",
            ),
            ("#[derive(Clone)]", "impl<T> Clone for List<T> {}"),
            (
                "impl<T> From",
                "impl<T: Copy> From<&T> for List<T> { fn from(one: &T) {} } impl<T> From",
            ),
        ] {
            assert!(changes_with(old, new).0.is_empty(), "{new}");
        }
    }
}
