//! The parts of a file that can be taken out when they hold an error.

use std::ops::Range;

use course::source::{self, Function, range};
use syn::{Item, UseTree};

const DOES_NOT_COMPILE: &str = "does not compile";
const REPLACED: &str = "replaced by its stub";

/// A stretch of source, and what becomes of it.
pub struct Part {
    pub range: Range<usize>,
    pub replacement: String,
    pub size: Size,
    /// The full name of the function or the item, if it has one.
    pub name: Option<String>,
    /// These three make the sentence that the student is told.
    pub subject: String,
    pub cause: &'static str,
    pub outcome: &'static str,
}

#[derive(PartialEq)]
pub enum Size {
    /// The body of a function. Other code cannot tell that it has been replaced.
    Body,
    /// A whole function, type, `impl` block, import or derived trait.
    Declaration,
    /// A field of a struct. What fills it in goes with it.
    Field,
}

impl Part {
    pub fn body(function: &Function) -> Self {
        let name = function.full_name();
        Self {
            range: function.body.clone(),
            replacement: function.stub_body(),
            size: Size::Body,
            subject: format!("`{name}`"),
            cause: DOES_NOT_COMPILE,
            outcome: REPLACED,
            name: Some(name),
        }
    }

    pub fn declaration(name: &str, range: Range<usize>) -> Self {
        Self {
            range,
            replacement: String::new(),
            size: Size::Declaration,
            name: Some(name.to_owned()),
            subject: format!("`{name}`"),
            cause: DOES_NOT_COMPILE,
            outcome: "taken out",
        }
    }

    fn field(name: &str, range: Range<usize>) -> Self {
        Self {
            size: Size::Field,
            subject: format!("The field `{name}`"),
            ..Self::declaration(name, range)
        }
    }

    pub fn changed_signature(name: &str, range: Range<usize>) -> Self {
        Self {
            cause: "has a changed signature",
            outcome: REPLACED,
            ..Self::declaration(name, range)
        }
    }

    pub fn action(&self) -> String {
        format!("{} {}, and was {}", self.subject, self.cause, self.outcome)
    }
}

/// The smallest part that holds this byte. If an error outlasts that repair, the next call finds
/// the part around it: first the body, then the function, then the `impl` block.
pub fn smallest_around(text: &str, byte: usize) -> Option<Part> {
    let parts = all_parts(text).into_iter();
    parts
        .filter(|part| part.range.contains(&byte) && text[part.range.clone()] != part.replacement)
        .min_by_key(|part| part.range.len())
}

fn all_parts(text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    for function in source::functions(text) {
        parts.push(Part::body(&function));
        parts.push(Part::declaration(&function.full_name(), function.whole));
    }
    for item in source::items(text) {
        parts.push(Part::declaration(&item_name(&item, text), range(&item)));
        for derived in source::derives(&item) {
            let name = format!("derive({})", source::last_name(&derived));
            parts.push(Part::declaration(&name, with_comma(range(&derived), text)));
        }
        match &item {
            Item::Use(import) => add_imports(&import.tree, text, &mut parts),
            Item::Struct(item) => {
                for field in &item.fields {
                    if let Some(name) = &field.ident {
                        parts.push(Part::field(
                            &name.to_string(),
                            with_comma(range(field), text),
                        ));
                    }
                }
            }
            Item::Impl(block) => {
                for member in &block.items {
                    if let syn::ImplItem::Const(constant) = member {
                        let name = constant.ident.to_string();
                        parts.push(Part::declaration(&name, range(constant)));
                    }
                }
            }
            _ => {}
        }
    }
    parts
}

/// Each name between the braces of a `use` is a part of its own.
fn add_imports(tree: &UseTree, text: &str, parts: &mut Vec<Part>) {
    match tree {
        UseTree::Path(path) => add_imports(&path.tree, text, parts),
        UseTree::Group(group) => {
            for inner in &group.items {
                let name = format!("use {}", &text[range(inner)]);
                parts.push(Part::declaration(&name, with_comma(range(inner), text)));
                add_imports(inner, text, parts);
            }
        }
        _ => {}
    }
}

fn item_name(item: &Item, text: &str) -> String {
    if let Some((name, _)) = source::declaration(item) {
        return name.to_string();
    }
    match item {
        Item::Fn(function) => function.sig.ident.to_string(),
        Item::Impl(block) => source::impl_name(block),
        Item::Mod(module) => format!("mod {}", module.ident),
        Item::Use(import) => format!("use {}", &text[range(&import.tree)]).replace('\n', ""),
        _ => format!("the item at line {}", source::line(item)),
    }
}

fn with_comma(range: Range<usize>, text: &str) -> Range<usize> {
    match text[range.end..].trim_start().strip_prefix(',') {
        Some(after_comma) => range.start..text.len() - after_comma.len(),
        None => range,
    }
}
