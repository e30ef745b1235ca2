//! Taking the solution out of one file.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use course::source::{self, Edits, range, stub};
use syn::{Block, Fields, ImplItem, Item, ItemImpl, Signature, TraitItem, UseTree, Visibility};

const INDENT: &str = "    ";

/// Keeps the public signatures and their docs, and whatever those still need.
pub fn blank(text: &str, hide_fields_of: &[String]) -> Result<String> {
    let mut text = without_bodies(&without_comments(&without_tests(text)?), hide_fields_of)?;
    // One private type may be all that uses another, so this goes on until nothing changes.
    loop {
        let smaller = without_unused(&text)?;
        if smaller == text {
            return Ok(text);
        }
        text = smaller;
    }
}

/// Removes whatever has `#[cfg(test)]`.
pub fn without_tests(text: &str) -> Result<String> {
    let mut edits = Edits::new(text);
    for item in &source::parse(text)?.items {
        if source::is_for_tests(item) {
            remove(range(item), &mut edits);
        }
    }
    Ok(tidy(edits.finish()))
}

/// A doc comment is part of the task. Any other may explain the solution.
fn without_comments(text: &str) -> String {
    let mut edits = Edits::new(text);
    for comment in source::plain_comments(text) {
        remove(comment, &mut edits);
    }
    edits.finish()
}

fn without_bodies(text: &str, hide_fields_of: &[String]) -> Result<String> {
    let mut edits = Edits::new(text);
    for item in &source::parse(text)?.items {
        match item {
            Item::Fn(function) if is_private(&function.vis) => remove(range(item), &mut edits),
            Item::Fn(function) => stub(&function.sig, &function.block, "", &mut edits),
            Item::Impl(block) => blank_methods(block, &mut edits),
            Item::Trait(item) => {
                for member in &item.items {
                    let TraitItem::Fn(method) = member else {
                        continue;
                    };
                    if let Some(default) = &method.default {
                        stub(&method.sig, default, INDENT, &mut edits);
                    }
                }
            }
            Item::Struct(item) if hide_fields_of.contains(&item.ident.to_string()) => {
                if let Fields::Named(fields) = &item.fields {
                    edits.replace(range(fields), &blank_fields(&item.generics));
                }
            }
            _ => {}
        }
    }
    Ok(tidy(edits.finish()))
}

fn blank_fields(generics: &syn::Generics) -> String {
    let mut text = "{\n    // Your design goes here.\n".to_owned();
    if generics.type_params().count() + generics.lifetimes().count() > 0 {
        text +=
            "    // This field only keeps the compiler quiet. Delete it once you have your own.\n";
        text += &format!("    placeholder: {},\n", stub::phantom_field(generics));
    }
    text + "}"
}

fn blank_methods(block: &ItemImpl, edits: &mut Edits) {
    let is_helper = |member: &ImplItem| {
        let has_no_pub = matches!(member, ImplItem::Fn(method) if is_private(&method.vis));
        has_no_pub && block.trait_.is_none()
    };
    if block.trait_.is_none() && block.items.iter().all(is_helper) {
        remove(range(block), edits);
        return;
    }
    for member in &block.items {
        if is_helper(member) {
            remove(range(member), edits);
        } else if let ImplItem::Fn(method) = member {
            stub(&method.sig, &method.block, INDENT, edits);
        }
    }
}

fn stub(signature: &Signature, body: &Block, indent: &str, edits: &mut Edits) {
    // A function that has no stub is refused afterward.
    let statement = stub::statement(signature, edits.original()).unwrap_or_default();
    let block = format!("{{\n{indent}{INDENT}{statement}\n{indent}}}");
    edits.replace(range(body), &block);
}

/// Removes the private items and the imports that the rest of the file does not name.
fn without_unused(text: &str) -> Result<String> {
    let mut edits = Edits::new(text);
    for item in &source::parse(text)?.items {
        let place = range(item);
        let used = source::names(&[&text[..place.start], &text[place.end..]].concat());
        let is_unused = source::declaration(item).is_some_and(|(name, visibility)| {
            is_private(visibility) && !used.contains(&name.to_string())
        });
        if is_unused {
            remove(place, &mut edits);
            continue;
        }
        let Item::Use(import) = item else {
            continue;
        };
        if is_private(&import.vis) {
            match used_imports(&import.tree, &used, text) {
                Some(tree) => edits.replace(range(&import.tree), &tree),
                None => remove(place, &mut edits),
            }
        }
    }
    Ok(tidy(edits.finish()))
}

/// What is left of an import once the unused names are gone.
fn used_imports(tree: &UseTree, used: &BTreeSet<String>, text: &str) -> Option<String> {
    match tree {
        UseTree::Path(path) => {
            let rest = used_imports(&path.tree, used, text)?;
            Some(format!("{}::{rest}", path.ident))
        }
        UseTree::Name(name) if name.ident != "self" => used.get(&name.ident.to_string()).cloned(),
        UseTree::Group(group) => {
            let trees = group.items.iter();
            let mut kept: Vec<String> = trees
                .filter_map(|tree| used_imports(tree, used, text))
                .collect();
            if kept.len() > 1 || kept == ["self"] {
                Some(format!("{{{}}}", kept.join(", ")))
            } else {
                kept.pop()
            }
        }
        _ => Some(text[range(tree)].to_owned()),
    }
}

/// Removes an item with the spaces before it, and with its lines if nothing else is on them.
fn remove(item: Range<usize>, edits: &mut Edits) {
    let text = edits.original();
    let before = text[..item.start].trim_end_matches(' ');
    let ends_line = text[item.end..].starts_with('\n');
    if !ends_line {
        edits.replace(item, "");
    } else if before.is_empty() || before.ends_with('\n') {
        edits.replace(before.len()..item.end + 1, "");
    } else {
        edits.replace(before.len()..item.end, "");
    }
}

/// Removes the blank lines that the cuts leave over.
fn tidy(mut text: String) -> String {
    for (untidy, tidy) in [("\n\n\n", "\n\n"), ("\n\n}", "\n}"), ("{\n\n", "{\n")] {
        while text.contains(untidy) {
            text = text.replace(untidy, tidy);
        }
    }
    text.trim().to_owned() + "\n"
}

fn is_private(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Inherited)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_signatures_and_docs_are_left() {
        let reference = "\
use shared::{Grid, Position}; // Solution: a grid.

// Solution: keep copies.
pub struct Board {
    now: State,
}

struct State(Grid<u8>);

impl Board {
    /// Pops.
    /* Solution: a flood fill. */
    pub fn pop(&mut self, at: Position) {
        self.secret();
    }

    /// The trick.
    fn secret(&self) {}
}
";
        let starter = "\
use shared::Position;

pub struct Board {
    // Your design goes here.
}

impl Board {
    /// Pops.
    pub fn pop(&mut self, at: Position) {
        todo!(\"pop\")
    }
}
";
        assert_eq!(
            super::blank(reference, &["Board".to_owned()]).unwrap(),
            starter
        );
    }
}
