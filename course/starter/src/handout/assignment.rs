//! Turning an assignment folder into the student's.
//!
//! A solution can hide in more places than function bodies. So after a file has been blanked, each
//! item that is left must be of a kind that is known to give nothing away. Any other is refused.

use anyhow::{Context, Result, bail};
use course::files::Files;
use course::{Rubric, source};
use syn::{Expr, Fields, ImplItem, Item, TraitItem};

use super::blank::{blank, without_tests};

const QUIET_UNTIL_WRITTEN: &str = "\
// Every `todo!()` leaves something unused. Delete this line when they are gone.
#![allow(unused_variables, dead_code)]
";

/// Something that cannot be handed out.
struct Refusal {
    line: usize,
    what: &'static str,
}

/// `folder` is where the reference is, for the errors.
pub fn for_students(reference: &Files, rubric: &Rubric, folder: &str) -> Result<Files> {
    check_rubric(reference, rubric).with_context(|| format!("the rubric for {folder}"))?;
    let mut files = Files::new();
    for (path, text) in reference {
        let blanked = file_for_students(path, text, rubric);
        files.insert(
            path.clone(),
            blanked.with_context(|| format!("{folder}/{path}"))?,
        );
    }
    if let Some(root) = files.get_mut("mod.rs") {
        *root = with_warnings_off(root);
    }
    Ok(files)
}

/// A misspelled name would quietly hand out a design, or mark the wrong function.
fn check_rubric(reference: &Files, rubric: &Rubric) -> Result<()> {
    if !reference.contains_key("mod.rs") {
        bail!("the folder has no mod.rs");
    }
    for path in &rubric.given {
        if !reference.contains_key(path) {
            bail!("there is no file {path} to give");
        }
    }
    let items: Vec<Item> = reference
        .values()
        .flat_map(|text| source::items(text))
        .collect();
    let all_parse = reference.values().all(|text| source::parse(text).is_ok());
    for name in &rubric.hide_fields_of {
        let is_it = |item: &Item| source::declaration(item).is_some_and(|(own, _)| own == name);
        if all_parse && !items.iter().any(is_it) {
            bail!("there is no struct {name} to hide the fields of");
        }
    }
    Ok(())
}

fn file_for_students(path: &str, text: &str, rubric: &Rubric) -> Result<String> {
    let is_given = rubric.given.iter().any(|given| given == path);
    if !path.ends_with(".rs") {
        if !is_given {
            bail!("this is not Rust, so it cannot be blanked; list it under `given`, or move it");
        }
        return Ok(text.to_owned());
    }
    if is_given {
        return without_tests(text);
    }

    let blanked = blank(text, &rubric.hide_fields_of)?;
    for function in source::functions(&source::without_tests(text)) {
        if function.is_public && function.stub.is_none() {
            let line = function.line;
            bail!(
                "line {line}: no stub can return this `impl Trait`; name a type, or use `Box<dyn Trait>`"
            );
        }
    }
    let left = source::names(&blanked);
    for item in source::parse(text)?.items {
        let is_gone = source::is_for_tests(&item)
            || source::declaration(&item)
                .is_some_and(|(name, _)| !left.contains(&name.to_string()));
        if is_gone {
            continue;
        }
        if let Some(Refusal { line, what }) = refusal(&item, path, rubric) {
            bail!(
                "line {line}: {what} cannot be blanked, and may give the solution away; \
                 move it into a function, or into a file that the rubric lists under `given`"
            );
        }
    }
    Ok(blanked)
}

fn refusal(item: &Item, path: &str, rubric: &Rubric) -> Option<Refusal> {
    let declaration = source::declaration(item);
    let line = declaration.map_or(source::line(item), |(name, _)| source::line(name));
    let refuse = |what| Some(Refusal { line, what });
    let hides_fields =
        declaration.is_some_and(|(name, _)| rubric.hide_fields_of.contains(&name.to_string()));
    let has_named_fields =
        matches!(item, Item::Struct(item) if matches!(item.fields, Fields::Named(_)));
    if hides_fields && !has_named_fields {
        return refuse("a type to hide that is not a struct with named fields");
    }
    if path == "mod.rs" && !matches!(item, Item::Use(_) | Item::Mod(_)) {
        return refuse("code in mod.rs");
    }
    match item {
        Item::Mod(module) if module.content.is_some() => refuse("a module within a file"),
        Item::Use(_) | Item::Mod(_) => None,
        Item::Struct(_) | Item::Enum(_) | Item::Type(_) | Item::Fn(_) => None,
        Item::Const(constant) => refuse_value(&constant.expr),
        Item::Static(variable) => refuse_value(&variable.expr),
        Item::Impl(block) => block.items.iter().find_map(refuse_in_impl),
        Item::Trait(item) => item.items.iter().find_map(refuse_in_trait),
        _ => refuse("a macro, or an item of this kind,"),
    }
}

fn refuse_in_impl(member: &ImplItem) -> Option<Refusal> {
    match member {
        ImplItem::Fn(_) | ImplItem::Type(_) => None,
        ImplItem::Const(constant) => refuse_value(&constant.expr),
        _ => Some(Refusal {
            line: source::line(member),
            what: "a macro",
        }),
    }
}

fn refuse_in_trait(member: &TraitItem) -> Option<Refusal> {
    match member {
        TraitItem::Fn(_) | TraitItem::Type(_) => None,
        TraitItem::Const(constant) => refuse_value(&constant.default.as_ref()?.1),
        _ => Some(Refusal {
            line: source::line(member),
            what: "a macro",
        }),
    }
}

/// A plain number or text, such as a limit, is part of the task. More than that may be its answer.
fn refuse_value(value: &Expr) -> Option<Refusal> {
    match value {
        Expr::Lit(_) => None,
        Expr::Unary(negative) => refuse_value(&negative.expr),
        _ => Some(Refusal {
            line: source::line(value),
            what: "a table or a computed constant",
        }),
    }
}

/// An inner attribute has to come right after the module's docs.
fn with_warnings_off(root: &str) -> String {
    let lines = root.split_inclusive('\n');
    let docs: String = lines.take_while(|line| line.starts_with("//!")).collect();
    let code = root[docs.len()..].trim_start();
    let text = format!("{docs}\n{QUIET_UNTIL_WRITTEN}\n{code}");
    text.trim_start().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hand_out(path: &str, text: &str) -> Result<String> {
        let rubric = Rubric::parse("task = ''\nhide_fields_of = ['Board']\n[points]\na = 1")?;
        file_for_students(path, text, &rubric)
    }

    #[test]
    fn what_cannot_be_blanked_is_refused_by_line() {
        for (path, code) in [
            ("mod.rs", "pub fn answer() -> u8 { 42 }"),
            ("a.rs", "pub mod inner { pub fn answer() -> u8 { 42 } }"),
            ("a.rs", "pub static TABLE: [u8; 1] = [42];"),
            ("a.rs", "pub const ANSWER: fn() -> u8 = || 42;"),
            ("a.rs", "impl A { pub const TABLE: [u8; 1] = [42]; }"),
            ("a.rs", "pub struct Board(Vec<u8>);"),
            ("a.rs", "pub fn answer() -> Option<impl Copy> { Some(42) }"),
            ("a.rs", "macro_rules! answer { () => { 42 } }"),
        ] {
            let error = hand_out(path, &format!("//! Docs.\n{code}")).unwrap_err();
            assert!(error.to_string().starts_with("line 2: "), "{code}: {error}");
        }
    }

    #[test]
    fn the_rest_is_blanked_or_dropped() {
        for code in [
            "pub trait A { fn answer(&self) -> u8 { 42 } }",
            "static TABLE: [u8; 1] = [42]; pub fn answer() -> u8 { TABLE[0] }",
            "pub struct Board { answers: [u8; 42] }",
            "#[cfg(test)] mod tests { const ANSWER: [u8; 1] = [42]; }",
        ] {
            let blanked = hand_out("a.rs", code).unwrap();
            assert!(!blanked.contains("42"), "{blanked}");
        }
    }
}
