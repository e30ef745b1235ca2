//! Questions about one piece of a syntax tree: its name, its attributes, and where it stands.

use std::ops::Range;

use anyhow::{Result, anyhow};
use syn::spanned::Spanned;
use syn::{Attribute, Item, ItemImpl, Meta, Type};

use super::edits::Edits;

/// Parses a file. The error names the line.
pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse_str(text).map_err(|error| anyhow!("line {}: {error}", error.span().start().line))
}

/// The items of a file, and those of the modules written inside it. A file that does not parse
/// has none.
pub fn items(text: &str) -> Vec<Item> {
    let mut items = parse(text).map(|file| file.items).unwrap_or_default();
    let mut next = 0;
    while next < items.len() {
        if let Item::Mod(module) = &items[next] {
            let (_braces, inner) = module.content.clone().unwrap_or_default();
            items.extend(inner);
        }
        next += 1;
    }
    items
}

/// `impl Display for Board`, or `impl Board`.
pub fn impl_name(block: &ItemImpl) -> String {
    let owner = type_name(&block.self_ty);
    match &block.trait_ {
        Some((path, _)) => format!("impl {} for {owner}", last_name(path)),
        None => format!("impl {owner}"),
    }
}

/// The start of an `impl` block as it is written, up to its brace.
pub fn impl_header<'a>(block: &ItemImpl, text: &'a str) -> &'a str {
    let brace = block.brace_token.span.open().byte_range();
    &text[range(&block.impl_token).start..brace.start]
}

/// A type without its path, lifetimes and parameters: `List`, `&List` or `&mut List`.
pub fn type_name(of: &Type) -> String {
    match of {
        Type::Path(path) => last_name(&path.path),
        Type::Reference(reference) if reference.mutability.is_some() => {
            format!("&mut {}", type_name(&reference.elem))
        }
        Type::Reference(reference) => format!("&{}", type_name(&reference.elem)),
        _ => "_".to_owned(),
    }
}

/// The end of a path: `Display` for `fmt::Display`.
pub fn last_name(path: &syn::Path) -> String {
    let last = path.segments.last();
    last.map_or_else(String::new, |segment| segment.ident.to_string())
}

/// The attributes and docs of the usual kinds of item.
pub fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// The name of a type, trait or constant, and who may see it.
pub fn declaration(item: &Item) -> Option<(&syn::Ident, &syn::Visibility)> {
    match item {
        Item::Const(item) => Some((&item.ident, &item.vis)),
        Item::Enum(item) => Some((&item.ident, &item.vis)),
        Item::Static(item) => Some((&item.ident, &item.vis)),
        Item::Struct(item) => Some((&item.ident, &item.vis)),
        Item::Trait(item) => Some((&item.ident, &item.vis)),
        Item::Type(item) => Some((&item.ident, &item.vis)),
        _ => None,
    }
}

/// Whether it is a plain `pub`.
pub fn is_public(visibility: &syn::Visibility) -> bool {
    matches!(visibility, syn::Visibility::Public(_))
}

/// The traits in an item's `#[derive(…)]`.
pub fn derives(item: &Item) -> Vec<syn::Path> {
    type List = syn::punctuated::Punctuated<syn::Path, syn::Token![,]>;
    attributes(item)
        .iter()
        .filter(|attribute| attribute.path().is_ident("derive"))
        .filter_map(|attribute| attribute.parse_args_with(List::parse_terminated).ok())
        .flatten()
        .collect()
}

/// Whether an item has `#[cfg(test)]`.
pub fn is_for_tests(item: &Item) -> bool {
    attributes(item).iter().any(|attribute| {
        matches!(&attribute.meta, Meta::List(list)
            if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
    })
}

/// The text with the items that have `#[cfg(test)]` blanked out. All else keeps its place.
pub fn without_tests(text: &str) -> String {
    let mut edits = Edits::new(text);
    for item in items(text) {
        if is_for_tests(&item) {
            edits.replace(range(&item), &blanked(&text[range(&item)]));
        }
    }
    edits.finish()
}

/// White space with as many bytes and lines as a text.
pub fn blanked(text: &str) -> String {
    let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
    text.bytes().map(blank).collect()
}

/// The bytes that a piece of syntax takes in the text, its attributes and docs included.
pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The line on which a piece of syntax begins, counted from 1.
pub fn line(node: &impl Spanned) -> usize {
    node.span().start().line
}

/// The line that a byte of a text is on, counted from 1.
pub fn line_at(text: &str, byte: usize) -> usize {
    text[..byte].matches('\n').count() + 1
}
