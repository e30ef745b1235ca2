//! Finding what is broken in a file that does not parse, so that the rest can be saved.
//!
//! The file is cut wherever a line begins an item. The parser then says which pieces are sound.

use std::ops::Range;

use course::source::{self, Edits, Function, Token};

use super::brackets::{self, indent_of};

/// These begin an item, and are rare at the start of a line inside a function.
const ITEM_WORDS: [&str; 7] = ["pub", "fn", "impl", "struct", "enum", "trait", "mod"];

/// A function whose signature parses, but whose body does not.
pub struct BrokenBody {
    /// As it would be with an empty body. It has no owner, and its ranges mean nothing.
    pub function: Function,
    pub range: Range<usize>,
}

/// In the order of the file.
pub fn bodies(text: &str) -> Vec<BrokenBody> {
    let tokens = source::tokens(text);
    let mut broken = Vec::new();
    let mut done = 0;
    for piece in pieces(&tokens) {
        let start = tokens[piece.start].range.start;
        let Some(brace) = piece.clone().find(|&index| tokens[index].text == "{") else {
            continue;
        };
        let body_start = tokens[brace].range.start;
        let heading = format!("{}{{}}", &text[start..body_start]);
        let Some(function) = source::functions(&heading).pop().filter(|_| start >= done) else {
            continue;
        };
        match end_of_sound_body(text, &tokens[brace..]) {
            Some(end) => done = end,
            None => broken.push(BrokenBody {
                function,
                range: body_start..end_of_piece(text, &tokens[piece]),
            }),
        }
    }
    broken
}

/// The text with nothing in those bodies. All else keeps its place.
pub fn emptied(text: &str, bodies: &[BrokenBody]) -> String {
    let mut edits = Edits::new(text);
    for BrokenBody { range, .. } in bodies {
        let blanks = source::blanked(&text[range.clone()]);
        let inside = blanks.get(2..).unwrap_or_default();
        edits.replace(range.clone(), &format!("{{{inside}}}"));
    }
    edits.finish()
}

/// What to take out for an error outside any body: its line, or if that would leave a bracket
/// without its partner, all of its item.
pub fn stretch_around(text: &str, line: usize) -> Option<Range<usize>> {
    let whole_line = brackets::lines_of(text).nth(line - 1)?;
    let code = &text[whole_line.clone()];
    if !code.trim().is_empty() && brackets::is_balanced(code) {
        return Some(whole_line);
    }
    let tokens = source::tokens(text);
    let piece = pieces(&tokens)
        .into_iter()
        .rfind(|piece| tokens[piece.start].line <= line)?;
    Some(tokens[piece.start].range.start..end_of_piece(text, &tokens[piece]))
}

/// The indexes of the tokens of each piece.
fn pieces(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut starts = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let begins_line = index == 0 || tokens[index - 1].line < token.line;
        if begins_line && ITEM_WORDS.contains(&token.text) {
            starts.push(index);
        }
    }
    starts.push(tokens.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// `tokens` begin with the opening brace. A body that lacks a `}` can still parse, by swallowing the
/// methods after it, but no function inside another is `pub` or takes `self`.
fn end_of_sound_body(text: &str, tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    let last = tokens.iter().find(|token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        depth == 0
    })?;
    let block: syn::Block = syn::parse_str(&text[tokens[0].range.start..last.range.end]).ok()?;
    let has_swallowed = block.stmts.iter().any(|statement| match statement {
        syn::Stmt::Item(syn::Item::Fn(inner)) => {
            source::is_public(&inner.vis) || inner.sig.receiver().is_some()
        }
        _ => false,
    });
    (!has_swallowed).then_some(last.range.end)
}

/// A piece may end with the brace of the block around it, and with attributes of the next item.
fn end_of_piece(text: &str, piece: &[Token]) -> usize {
    let indent = indent_of(text, &piece[0]);
    let is_outside = |token: &Token| {
        let begins_line = text[token.before().len()..token.range.start].contains('\n');
        let is_next_item = ["#", "use", "type", "const", "static"].contains(&token.text);
        let own = indent_of(text, token);
        begins_line && ((token.text == "}" && own < indent) || (is_next_item && own <= indent))
    };
    let length = piece
        .iter()
        .skip(1)
        .position(is_outside)
        .unwrap_or(piece.len() - 1);
    piece[length].range.end
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "\
impl A {
    fn first(&self) {
        fn inner() {}
        one(\"// }\");
    }

    /// Docs.
    pub fn middle(&self) {
        two();
    }

    fn last(&self) {
        three();
    }
}

#[inline]
fn touches_itself() {
    four();
}
";

    #[test]
    fn only_the_broken_bodies_are_found() {
        for (slips, names) in [
            (vec![("two();", "let x = ;")], "middle"),
            (vec![("two();", "two(;")], "middle"),
            (vec![("two();", "if a { if b {")], "middle"),
            (vec![("two();", "if a {")], "middle"),
            (vec![("three();", "three(; ]")], "last"),
            (
                vec![("two();", "two() 2"), ("four();", "{")],
                "middle touches_itself",
            ),
        ] {
            let mut text = FILE.to_owned();
            for (right, wrong) in slips {
                text = text.replacen(right, wrong, 1);
            }
            let broken = bodies(&text);
            let found: Vec<_> = broken
                .iter()
                .map(|body| body.function.name.as_str())
                .collect();
            assert_eq!(found.join(" "), names, "{text}");

            let rest = emptied(&text, &broken);
            assert_eq!(rest.len(), text.len());
            assert_eq!(source::functions(&rest).len(), 4, "{rest}");
        }
    }
}
