//! Repairing a file that cannot be parsed.
//!
//! With a bracket missing, no parser can tell where a function ends. A person goes by how the lines
//! begin, and so does this. It walks down the file, and parses each item on its own. One that does
//! not parse before the next one begins is broken. The closing brace of an `impl` block is not
//! trusted either: the block ends where its methods do.

use std::ops::Range;

use super::lines::{self, Line, Start};
use super::parts::{Part, Size};

/// The walk down one file.
struct Walk<'a> {
    text: &'a str,
    lines: Vec<Line<'a>>,
    block: Option<Block>,
    /// The lines with docs and attributes that are waiting for their item.
    attributes: Vec<usize>,
    /// The lines with a lone closing brace since the last item.
    braces: Vec<usize>,
    /// Where the last item ended, and whether it was broken.
    end_of_item: usize,
    was_broken: bool,
    sound_items: usize,
    parts: Vec<Part>,
}

/// The `impl` block that the walk is in.
struct Block {
    owner: String,
    indent: usize,
}

/// The changes after which the file parses. There are none if it has no sound item at all.
pub fn repairs(text: &str) -> Vec<Part> {
    let mut walk = Walk {
        text,
        lines: lines::lines(text),
        block: None,
        attributes: Vec::new(),
        braces: Vec::new(),
        end_of_item: 0,
        was_broken: false,
        sound_items: 0,
        parts: Vec::new(),
    };
    let mut line = 0;
    while line < walk.lines.len() {
        line = walk.take(line) + 1;
    }
    walk.drop_attributes();
    walk.close_block();
    if walk.sound_items == 0 {
        walk.parts.clear();
    }
    walk.parts
}

impl Walk<'_> {
    /// Deals with whatever begins on this line, and gives its last line.
    fn take(&mut self, first: usize) -> usize {
        let start = self.lines[first].start();
        match start {
            Start::Attribute => self.attributes.push(first),
            Start::Brace => {
                self.drop_attributes();
                self.braces.push(first);
            }
            Start::Nothing => self.remove_line(first, "Text outside any function was taken out"),
            _ => return self.take_item(first, &start),
        }
        first
    }

    fn take_item(&mut self, first: usize, start: &Start) -> usize {
        if self.is_member(first, start) {
            self.drop_braces();
        } else {
            self.close_block();
        }
        let limit = self.last_line_before_next_item(first, start);
        let mut last = None;
        if *start == Start::Impl {
            last = self.open_block(first, limit);
        }
        last = last.or_else(|| (first..=limit).find(|&last| parses(self.stretch(first, last))));
        self.was_broken = last.is_none();
        let last = match last {
            Some(last) => {
                self.sound_items += 1;
                last
            }
            None => self.repair_item(first, limit, start),
        };
        self.attributes.clear();
        let line = &self.lines[last];
        let length = if self.was_broken {
            line.text.len()
        } else {
            line.code().len()
        };
        self.end_of_item = line.range.start + length;
        last
    }

    /// Whether the item belongs to the `impl` block above it, whatever braces stand between.
    fn is_member(&self, first: usize, start: &Start) -> bool {
        let Some(block) = &self.block else {
            return false;
        };
        let line = &self.lines[first];
        let looks_inside = self.braces.is_empty() && line.indent > block.indent;
        match start {
            Start::Function(name) => {
                let rest = &self.text[line.range.start..];
                let (signature, _body) = rest.split_once('{').unwrap_or((rest, ""));
                let is_called_on_a_type = [&block.owner, "Self"]
                    .iter()
                    .any(|owner| self.text.contains(&format!("{owner}::{name}(")));
                looks_inside || is_called_on_a_type || signature.to_lowercase().contains("self")
            }
            Start::Item => {
                let may_be_inside = line.text.contains("type ") || line.text.contains("const ");
                may_be_inside && self.braces.is_empty()
            }
            _ => false,
        }
    }

    /// As far as the item on this line can reach.
    fn last_line_before_next_item(&self, first: usize, start: &Start) -> usize {
        let indent = self.lines[first].indent;
        let begins_next = |line: &Line| {
            let is_item = ![Start::Attribute, Start::Brace, Start::Nothing].contains(&line.start());
            let is_outside = *start != Start::Container && line.is_outside_functions();
            is_item && (line.indent <= indent || is_outside)
        };
        let mut later = first + 1..self.lines.len();
        let next = later.find(|&line| begins_next(&self.lines[line]));
        let mut last = next.unwrap_or(self.lines.len()) - 1;
        while last > first && self.lines[last].start() == Start::Attribute {
            last -= 1;
        }
        last
    }

    /// Gives the last line of the block's header, if that is sound and does not close the block too.
    fn open_block(&mut self, first: usize, limit: usize) -> Option<usize> {
        for last in first..=limit {
            let closed = format!("{}\n}}", self.stretch(first, last));
            if let Ok(block) = syn::parse_str::<syn::ItemImpl>(&closed) {
                self.block = Some(Block {
                    owner: course::source::type_name(&block.self_ty),
                    indent: self.lines[first].indent,
                });
                return Some(last);
            }
        }
        None
    }

    /// A function with a sound signature loses only its body. Gives the last line that is dealt with.
    fn repair_item(&mut self, first: usize, limit: usize, start: &Start) -> usize {
        let range = self.range(first, limit);
        let mut name = self.lines[first]
            .text
            .trim_end_matches([' ', '{'])
            .to_owned();
        if let Start::Function(own_name) = start {
            name = match &self.block {
                Some(block) => format!("{}::{own_name}", block.owner),
                None => (*own_name).to_owned(),
            };
            if let Some(brace) = body_start(&self.text[range.clone()]) {
                let body = range.start + brace..range.end;
                self.parts.push(Part::body(own_name, &name, body));
                return limit;
            }
        } else if parses(&format!("{};", self.lines[first].text)) {
            let end = self.lines[first].range.end;
            self.change(end..end, ";", "A missing `;` was added");
            return first;
        }
        // Docs and attributes must go with their item, or they would be left on nothing.
        self.drop_attributes();
        self.parts.push(Part::declaration(&name, range));
        limit
    }

    /// The first brace since the last method ends the block. Any other is one too many.
    fn close_block(&mut self) {
        if self.block.take().is_some() {
            if self.braces.is_empty() {
                // If the last method was broken, the brace has merely gone with it.
                let action = if self.was_broken {
                    ""
                } else {
                    "A missing `}` was added"
                };
                self.change(self.end_of_item..self.end_of_item, " }", action);
            } else {
                self.braces.remove(0);
            }
        }
        self.drop_braces();
    }

    fn drop_braces(&mut self) {
        for line in std::mem::take(&mut self.braces) {
            self.remove_line(line, "A `}` too many was taken out");
        }
    }

    fn drop_attributes(&mut self) {
        for line in std::mem::take(&mut self.attributes) {
            self.remove_line(line, "");
        }
    }

    fn remove_line(&mut self, line: usize, action: &str) {
        self.change(self.range(line, line), "", action);
    }

    fn change(&mut self, range: Range<usize>, replacement: &str, action: &str) {
        self.parts.push(Part {
            range,
            replacement: replacement.to_owned(),
            size: Size::Declaration,
            action: action.to_owned(),
        });
    }

    fn range(&self, first: usize, last: usize) -> Range<usize> {
        self.lines[first].range.start..self.lines[last].range.end
    }

    fn stretch(&self, first: usize, last: usize) -> &str {
        &self.text[self.range(first, last)]
    }
}

fn parses(stretch: &str) -> bool {
    syn::parse_str::<syn::File>(stretch).is_ok()
}

/// Where the body begins, if the signature before it is sound.
fn body_start(function: &str) -> Option<usize> {
    let brace = function.find('{')?;
    parses(&format!("{}{{}}", &function[..brace])).then_some(brace)
}

#[cfg(test)]
mod tests {
    use super::*;
    use course::source::{self, Edits};

    const FILE: &str = "\
use std::fmt;

impl A {
    fn first(&self) {
        one();
    }

    /// Docs.
    pub fn middle(&self) {
        if ready() {
            two();
        }
    }

    fn last() -> Self {
        three();
    }
}

fn free() {
    four();
}
";

    /// Makes a mistake in the file, with and without its indentation, and repairs it. Gives the
    /// functions that still have their code.
    fn survivors(right: &str, wrong: &str) -> String {
        assert!(FILE.contains(right), "{right}");
        let indented = FILE.replacen(right, wrong, 1);
        let flat = Vec::from_iter(indented.lines().map(str::trim)).join("\n");
        let [indented, flat] = [indented, flat].map(|text| {
            assert!(source::parse(&text).is_err(), "{text}");
            let mut edits = Edits::new(&text);
            for part in repairs(&text) {
                edits.replace_in_place(part.range, &part.replacement);
            }
            let repaired = edits.finish();
            assert!(source::parse(&repaired).is_ok(), "{repaired}");
            let mut functions = source::functions(&repaired);
            functions.retain(|function| !repaired[function.body.clone()].contains("todo!"));
            Vec::from_iter(functions.iter().map(source::Function::full_name)).join(" ")
        });
        assert_eq!(indented, flat, "{wrong}");
        indented
    }

    #[test]
    fn mistake_in_a_function_costs_only_that_function() {
        let whole = &FILE[FILE.find("    pub fn").unwrap()..FILE.find("\n    fn last").unwrap()];
        for (right, wrong) in [
            ("two();", "let x = ;"),
            ("two();", "two(;"),
            ("two();", "two(\"text);"),
            ("two();", "if more() {"),
            ("two();\n        }", "two();"),
            ("middle(&self)", "middle(&self x u8)"),
            (
                "    pub fn middle(&self) {\n",
                "pub fn middle(&self) {\nlet\n",
            ),
            ("}\n    }\n\n    fn last", "}\n\n            fn last"),
            (
                whole,
                "    pub fn middle(\n        x: u8,\n    ) -> Self {\n        x +\n    }\n",
            ),
        ] {
            assert_eq!(survivors(right, wrong), "A::first A::last free", "{wrong}");
        }
        assert_eq!(survivors("three();", "three(;"), "A::first A::middle free");
    }

    #[test]
    fn mistake_between_functions_costs_none() {
        for (right, wrong) in [
            ("use std::fmt;", "use std::fmt"),
            ("    /// Docs.", "    # TODO\n    /// Docs."),
            ("    /// Docs.", "<<<<<<< HEAD\n    /// Docs."),
            ("    /// Docs.", "}\n    /// Docs."),
            ("}\n\nfn free", "\nfn free"),
            // The last method takes the block's brace, so this is the same as the case above.
            ("three();", "if x {"),
            ("}\n\nfn free", "}\n}\n\nfn free"),
            (
                "}\n\nfn free",
                "    /// Docs.\n    // fn gone() {}\n}\n\nfn free",
            ),
            (
                "four();\n}",
                "four();\n}\n#[cfg(test)]\nmod tests {\n    use super::*;",
            ),
        ] {
            let all = "A::first A::middle A::last free";
            assert_eq!(survivors(right, wrong), all, "{wrong}");
        }
    }
}
