//! What a line of source looks like, for a file that no parser can read.

use std::ops::Range;

/// A line that is neither blank nor a plain comment.
pub struct Line<'a> {
    /// Without the white space at its ends.
    pub text: &'a str,
    pub range: Range<usize>,
    pub indent: usize,
}

/// What a line begins.
#[derive(PartialEq)]
pub enum Start<'a> {
    /// A function of this name.
    Function(&'a str),
    Impl,
    /// A module, trait or macro. It may have functions inside.
    Container,
    /// Any other item.
    Item,
    /// A doc comment or an attribute, which belongs to the item after it.
    Attribute,
    /// Nothing but a closing brace.
    Brace,
    Nothing,
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut is_in_comment = false;
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        let trimmed = line.trim();
        is_in_comment |= trimmed.starts_with("/*");
        let is_comment = trimmed.starts_with("//") && !trimmed.starts_with("///");
        if !trimmed.is_empty() && !is_comment && !is_in_comment && !trimmed.starts_with("#![") {
            lines.push(Line {
                text: trimmed,
                range: start + indent..start + indent + trimmed.len(),
                indent: line[..indent].replace('\t', "    ").len(),
            });
        }
        is_in_comment &= !trimmed.contains("*/");
        start += line.len();
    }
    lines
}

impl<'a> Line<'a> {
    pub fn start(&self) -> Start<'a> {
        let code = self.code();
        if self.text.starts_with("///") || (code.starts_with("#[") && code.ends_with(']')) {
            return Start::Attribute;
        }
        if code == "}" {
            return Start::Brace;
        }
        if code.starts_with("#[") {
            return Start::Item;
        }
        let is_part_of_name = |c: char| c.is_alphanumeric() || c == '_';
        if !code.starts_with(is_part_of_name) {
            return Start::Nothing;
        }
        let mut words = code
            .split(|c| !is_part_of_name(c))
            .filter(|word| !word.is_empty());
        let keyword = words.find(|word| !["pub", "crate", "super"].contains(word));
        match (keyword.unwrap_or_default(), words.next()) {
            ("fn", Some(name)) => Start::Function(name),
            ("const", Some("fn")) => Start::Function(words.next().unwrap_or_default()),
            ("impl", _) => Start::Impl,
            ("mod" | "trait" | "macro_rules", _) => Start::Container,
            ("use" | "struct" | "enum" | "type" | "const" | "static", _) => Start::Item,
            _ => Start::Nothing,
        }
    }

    /// Whether the line, which begins something, cannot be inside a function, however it is indented.
    pub fn is_outside_functions(&self) -> bool {
        // A function inside another can use neither `self` nor `Self`.
        let names_self = self.text.contains("self") || self.text.contains("Self");
        let is_method = matches!(self.start(), Start::Function(_)) && names_self;
        is_method || self.text.starts_with("pub") || self.start() == Start::Impl
    }

    /// Without a comment at its end.
    pub fn code(&self) -> &'a str {
        let (code, _comment) = self.text.split_once("//").unwrap_or((self.text, ""));
        code.trim_end()
    }
}
