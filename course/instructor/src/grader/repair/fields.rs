//! Finding the code that has to go when a field of a struct is taken out.

use std::ops::Range;

use course::source::{self, Token};

/// The code that only fills in a field: `name: value,` where a struct is made, and each statement
/// that begins with `self.name`. If two structs have such a field, it cannot tell whose is meant,
/// and finds nothing.
pub fn writes_to(text: &str, name: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let tokens = source::tokens(text);
    // The bracket that each token lies in is the last of these.
    let mut open = Vec::new();
    let mut is_in_struct = false;
    let mut declarations = 0;
    for (index, token) in tokens.iter().enumerate() {
        if open.last() == Some(&"{") {
            let around = tokens[index - 1..].iter().take(4).map(|token| token.text);
            let end = match around.collect::<Vec<_>>()[..] {
                ["{" | ",", first, ":" | "," | "}", ..] if first == name => {
                    end_of(&tokens[index..], ",")
                }
                ["{" | "}" | ";", "self", ".", field] if field == name => {
                    end_of(&tokens[index..], ";")
                }
                _ => None,
            };
            found.extend(end.map(|end| token.range.start..end));
            declarations += usize::from(is_in_struct && end.is_some());
        }
        match token.text {
            "(" | "[" | "{" => open.push(token.text),
            ")" | "]" | "}" => open.truncate(open.len().saturating_sub(1)),
            _ => {}
        }
        is_in_struct = token.text == "struct" || (is_in_struct && token.text != "fn");
    }
    if declarations > 1 { Vec::new() } else { found }
}

/// The byte after the first `separator` outside any bracket. The last field of a struct needs no
/// comma, but without its semicolon a statement is the function's result, and has to stay.
fn end_of(tokens: &[Token], separator: &str) -> Option<usize> {
    let mut depth = 0;
    for token in tokens {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth > 0 => depth -= 1,
            "}" if separator == "," => return Some(token.before().len()),
            "}" => return None,
            text if text == separator && depth == 0 => return Some(token.range.end),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_fills_in_the_field_is_found() {
        let text = "fn new() -> Self { Self { a: f(1, old), old: g(1, 2), b } }
            fn other() -> Self { Self { b, old } }
            fn pop(&mut self) -> usize { self.old.push(S { x }); let n = self.old.len(); self.old.len() }";
        let found = super::writes_to(text, "old")
            .into_iter()
            .map(|range| &text[range]);
        assert_eq!(
            found.collect::<Vec<_>>(),
            ["old: g(1, 2),", "old", "self.old.push(S { x });"]
        );
        let one = format!("struct A {{ old: Nothing }} {text}");
        assert_eq!(super::writes_to(&one, "old").len(), 4);
        let two = format!("struct B<T> {{ b: T, old: u8 }} {one}");
        assert!(super::writes_to(&two, "old").is_empty());
    }
}
