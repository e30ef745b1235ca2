//! Finding things in Rust source, and changing them.
//!
//! `syn` finds where things are, and the changes are made in the text. Printing the syntax tree
//! again would lose the comments and the line numbers.

mod edits;
pub mod modules;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{Attribute, ImplItem, Item, ItemImpl, Meta, Type};

pub use edits::Edits;

/// A function or a method, and where it stands in its file.
pub struct Function {
    /// Its own name.
    pub name: String,
    /// The type of its `impl` block, as [`type_name`] gives it.
    pub owner: Option<String>,
    /// The line of its `fn`, counted from 1.
    pub line: usize,
    /// The line of its closing brace.
    pub last_line: usize,
    /// The bytes of all of it, its docs included.
    pub whole: Range<usize>,
    /// The bytes of its body, the braces included.
    pub body: Range<usize>,
}

impl Function {
    /// `Iter::next` for a method, and the bare name for any other function.
    pub fn full_name(&self) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}::{}", self.name),
            None => self.name.clone(),
        }
    }

    /// Whether this is its bare name or its full one.
    pub fn is_called(&self, name: &str) -> bool {
        name == self.name || name == self.full_name()
    }
}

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

/// The functions and methods of a file.
pub fn functions(text: &str) -> Vec<Function> {
    let mut functions = Vec::new();
    for item in items(text) {
        match &item {
            Item::Fn(function) => functions.push(Function {
                name: function.sig.ident.to_string(),
                owner: None,
                line: line(&function.sig),
                last_line: function.span().end().line,
                whole: range(function),
                body: range(&function.block),
            }),
            Item::Impl(block) => functions.extend(methods(block).map(|method| Function {
                name: method.sig.ident.to_string(),
                owner: Some(type_name(&block.self_ty)),
                line: line(&method.sig),
                last_line: method.span().end().line,
                whole: range(method),
                body: range(&method.block),
            })),
            _ => {}
        }
    }
    functions
}

/// The functions of an `impl` block.
pub fn methods(block: &ItemImpl) -> impl Iterator<Item = &syn::ImplItemFn> {
    block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(method) => Some(method),
        _ => None,
    })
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

/// What stands in place of a function's code until the student writes it.
pub fn stub_statement(name: &str) -> String {
    if name == "drop" {
        // A panic in `drop`, during the panic of another `todo!()`, would hide that first one.
        "// Your code goes here.".to_owned()
    } else {
        format!("todo!(\"{name}\")")
    }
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

/// The text without the items that have `#[cfg(test)]`. Every other line keeps its number.
pub fn without_tests(text: &str) -> String {
    let mut edits = Edits::new(text);
    for item in items(text) {
        if is_for_tests(&item) {
            edits.replace_in_place(range(&item), "");
        }
    }
    edits.finish()
}

/// Every identifier in the code. Comments and strings do not count.
pub fn names(text: &str) -> BTreeSet<String> {
    first_lines_of_names(text).into_keys().collect()
}

/// Every identifier in the code, with the first line that it is on.
pub fn first_lines_of_names(text: &str) -> BTreeMap<String, usize> {
    let mut lines = BTreeMap::new();
    for token in token_lists(text).into_iter().flatten() {
        if let TokenTree::Ident(ident) = token {
            let name = ident.to_string().trim_start_matches("r#").to_owned();
            let first_line = lines.entry(name).or_insert(usize::MAX);
            *first_line = line(&ident).min(*first_line);
        }
    }
    lines
}

/// The tokens of a text: one list for the top level, and one for the inside of each bracket.
pub fn token_lists(text: &str) -> Vec<Vec<TokenTree>> {
    let mut lists = Vec::new();
    let mut to_visit: Vec<TokenStream> = text.parse().into_iter().collect();
    while let Some(stream) = to_visit.pop() {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for token in &tokens {
            if let TokenTree::Group(group) = token {
                to_visit.push(group.stream());
            }
        }
        lists.push(tokens);
    }
    lists
}

/// The bytes that a piece of syntax takes in the text, its attributes and docs included.
pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The line on which a piece of syntax begins, counted from 1.
pub fn line(node: &impl Spanned) -> usize {
    node.span().start().line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_name_nothing() {
        let names = names("/// No Vec.\nfn f() { g(\"Vec\") } // Vec");
        assert!(names.contains("g") && !names.contains("Vec"));
    }

    #[test]
    fn methods_are_told_apart_by_their_types() {
        let text = "fn a() {}\nimpl<T> X for &mut List<T> { fn b() {} }\nmod m { fn c() {} }";
        let names: Vec<String> = functions(text).iter().map(Function::full_name).collect();
        assert_eq!(names, ["a", "&mut List::b", "c"]);
    }
}
