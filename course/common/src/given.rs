//! Putting back given items that were changed.
//!
//! The tests lean on the given types. With a `PartialEq` that is always true, they would pass on
//! anything. So each given item is described by a set of *features*: its declaration, each trait
//! that it derives, each variant. A student may add features, but none may be lost.

use std::collections::BTreeSet;
use std::ops::Range;

use proc_macro2::TokenStream;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, TraitItem};

use crate::files::Files;
use crate::handout::Program;
use crate::source::{self, Edits, is_public, modules, range};

/// A type, trait, constant, function or method of a file.
struct Definition {
    name: String,
    range: Range<usize>,
    is_public: bool,
    features: BTreeSet<String>,
    derives: BTreeSet<String>,
    /// For a member of an `impl` block, the start of that block, up to the brace.
    impl_header: Option<String>,
}

/// Puts back each given item that was changed or removed, and gives their names.
pub fn restore(program: &Program, sources: &mut Files) -> Vec<String> {
    let mut restored = Vec::new();
    if !modules::all_parse(sources) {
        return restored;
    }
    for (home, given_text) in &program.starter {
        if !program.gives(home) {
            continue;
        }
        for given in definitions(given_text) {
            let original = &given_text[given.range.clone()];
            match find(&given.name, home, sources) {
                Some((_, found)) if found.has_all_of(&given) => continue,
                Some((path, found)) => {
                    let mut edits = Edits::new(&sources[&path]);
                    let text = format!("{}{original}", found.added_derives(&given));
                    edits.replace_in_place(found.range, &text);
                    sources.insert(path, edits.finish());
                }
                None => {
                    let text = sources.entry(home.clone()).or_default();
                    // If no `mod` line leads to this file any more, `find` never sees the item, and
                    // each call would append it again.
                    if text.contains(original) {
                        continue;
                    }
                    *text += &match &given.impl_header {
                        Some(header) => format!("\n{header}{{\n{original}\n}}\n"),
                        None => format!("\n{original}\n"),
                    };
                }
            }
            restored.push(given.name);
        }
    }
    restored
}

/// A student may have moved an item to another file. A private item in another file is not a match:
/// it only shares the name.
fn find(name: &str, home: &str, sources: &Files) -> Option<(String, Definition)> {
    let mut paths = modules::in_use(sources);
    paths.sort_by_key(|path| path != home);
    for path in paths {
        for definition in definitions(&sources[&path]) {
            if definition.name == name && (path == home || definition.is_public) {
                return Some((path, definition));
            }
        }
    }
    None
}

fn definitions(text: &str) -> Vec<Definition> {
    let mut definitions = Vec::new();
    for item in source::items(text) {
        if let Some((name, visibility)) = source::declaration(&item) {
            definitions.push(Definition {
                name: name.to_string(),
                range: range(&item),
                is_public: is_public(visibility),
                features: features(&item, text),
                derives: source::derives(&item)
                    .iter()
                    .map(source::last_name)
                    .collect(),
                impl_header: None,
            });
        }
        if let Item::Fn(function) = &item {
            definitions.push(Definition {
                name: function.sig.ident.to_string(),
                range: range(function),
                is_public: is_public(&function.vis),
                features: [code(&function.sig, text) + &code(&function.block, text)].into(),
                derives: BTreeSet::new(),
                impl_header: None,
            });
        }
        if let Item::Impl(block) = &item {
            let owner = source::type_name(&block.self_ty);
            for member in &block.items {
                let (name, feature) = match member {
                    ImplItem::Fn(f) => (&f.sig.ident, code(&f.sig, text) + &code(&f.block, text)),
                    ImplItem::Const(c) => (&c.ident, code(&c.ty, text) + &code(&c.expr, text)),
                    _ => continue,
                };
                definitions.push(Definition {
                    name: format!("{owner}::{name}"),
                    range: range(member),
                    is_public: true,
                    features: [feature].into(),
                    derives: BTreeSet::new(),
                    impl_header: Some(source::impl_header(block, text).to_owned()),
                });
            }
        }
    }
    definitions
}

/// Doc comments and error messages do not count as features, since no test depends on them.
fn features(item: &Item, text: &str) -> BTreeSet<String> {
    let mut features = BTreeSet::new();
    let mut declaration = String::new();
    match item {
        Item::Enum(item) => {
            declaration += "enum";
            for variant in &item.variants {
                features.insert(variant.ident.to_string() + &fields(&variant.fields, text));
            }
        }
        Item::Struct(item) => declaration += &fields(&item.fields, text),
        Item::Const(item) => declaration += &(code(&item.ty, text) + &code(&item.expr, text)),
        Item::Static(item) => declaration += &(code(&item.ty, text) + &code(&item.expr, text)),
        Item::Type(item) => declaration += &code(&item.ty, text),
        Item::Trait(item) => {
            for member in &item.items {
                let TraitItem::Fn(method) = member else {
                    continue;
                };
                // Adding a method with a default is harmless. One without breaks every `impl`.
                match &method.default {
                    Some(body) => {
                        features.insert(code(&method.sig, text) + &code(body, text));
                    }
                    None => declaration += &code(&method.sig, text),
                }
            }
        }
        _ => {}
    }
    // An item that is switched off is as good as gone.
    for attribute in source::attributes(item) {
        if attribute.path().is_ident("cfg") {
            declaration += &code(attribute, text);
        }
    }
    features.insert(declaration);
    features
}

fn fields(fields: &syn::Fields, text: &str) -> String {
    let mut description = String::new();
    for field in fields {
        let name = field.ident.as_ref().map(ToString::to_string);
        description += &format!("({name:?}: {})", code(&field.ty, text));
    }
    description
}

/// A piece of syntax without what a formatter may change: comments, spaces and commas.
fn code(node: &impl Spanned, text: &str) -> String {
    let tokens: TokenStream = text[range(node)].parse().unwrap_or_default();
    tokens.to_string().replace([' ', ','], "")
}

impl Definition {
    fn has_all_of(&self, given: &Self) -> bool {
        self.features.is_superset(&given.features)
            && self.derives.is_superset(&given.derives)
            && self.is_public >= given.is_public
    }

    /// An attribute with the traits that the student derives beyond the given ones.
    fn added_derives(&self, given: &Self) -> String {
        let added = self.derives.difference(&given.derives);
        added.map(|name| format!("#[derive({name})] ")).collect()
    }
}
