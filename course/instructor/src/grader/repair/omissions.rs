//! Guessing at a token, a call or a field that was left out, or typed by mistake.

use std::ops::Range;

use course::source::{self, Token};

use super::fix::Fix;
use crate::grader::build::diagnostic::CompileError;

/// What is most often left out after a token, and before one.
const FORGOTTEN_AFTER: [&str; 4] = [";", ",", ":", ">"];
const FORGOTTEN_BEFORE: [&str; 5] = ["&", "mut ", "&mut ", "*", "pub "];

/// What is most often left out after an expression.
const FORGOTTEN_ENDINGS: [&str; 8] = [
    ".take()",
    ".as_ref()",
    ".as_mut()",
    ".unwrap()",
    ".clone()",
    ".iter()",
    ".chars()",
    " Ok(())",
];

/// Tokens that are often typed where they do not belong.
const STRAYS: [&str; 5] = [";", ",", "&", "*", "mut"];

/// Characters that may have been meant to be doubled, such as `=` for `==`.
const HALVES: [&str; 4] = ["=", "&", "|", ":"];

/// How many tokens are tried from the start of each place that an error points at.
const TOKENS_OF_A_PLACE: usize = 5;

/// The code of the error for a struct that is made without one of its fields.
const MISSING_FIELD: &str = "E0063";

/// One token more or less, at either end of a place.
pub fn token_edits(path: &str, text: &str, bytes: &Range<usize>) -> Vec<Fix> {
    let tokens = source::tokens(text);
    let first = tokens.partition_point(|token| token.range.end <= bytes.start);
    let after = tokens.partition_point(|token| token.range.start < bytes.end);
    let mut near: Vec<&Token> = Vec::new();
    near.extend(
        tokens
            .iter()
            .skip(first.saturating_sub(1))
            .take(TOKENS_OF_A_PLACE),
    );
    near.extend(tokens.iter().skip(after.saturating_sub(1)).take(2));
    // A `;` after a function's last value is reported at its return type.
    for function in source::functions(text) {
        if function.signature.contains(&bytes.start) {
            near.extend(
                tokens
                    .iter()
                    .rfind(|token| token.range.end < function.body.end),
            );
        }
    }

    let mut fixes = Vec::new();
    for token in &near {
        if STRAYS.contains(&token.text) {
            fixes.push(Fix::replace(path, token.range.clone(), ""));
        }
        if HALVES.contains(&token.text) {
            fixes.push(Fix::insert(path, token.range.end, token.text));
        }
    }
    for token in &near {
        fixes.extend(FORGOTTEN_AFTER.map(|sign| Fix::insert(path, token.range.end, sign)));
        if token.is_word {
            fixes.extend(FORGOTTEN_BEFORE.map(|sign| Fix::insert(path, token.range.start, sign)));
        }
    }
    fixes
}

/// A call or a cast more, for the expression at a place.
pub fn endings(path: &str, text: &str, bytes: &Range<usize>) -> Vec<Fix> {
    // If the place is a method's name, then what it is called on has the wrong type.
    let receiver = text[..bytes.start].strip_suffix('.');
    let end = receiver.map_or(bytes.end, str::len);
    let mut fixes = Vec::from(FORGOTTEN_ENDINGS.map(|ending| Fix::insert(path, end, ending)));

    let mut cast = Fix::insert(path, bytes.start, "((");
    cast.edits
        .push((bytes.end..bytes.end, ") as _)".to_owned()));
    fixes.push(cast);
    fixes
}

/// Gives a field that was left out its default value. The place is the struct's name.
pub fn missing_field(path: &str, text: &str, error: &CompileError) -> Option<Fix> {
    if error.code != MISSING_FIELD {
        return None;
    }
    // The message begins "missing field `NAME`".
    let field = error.text.split('`').nth(1)?;
    let name_end = error.places[0].bytes.end;
    let brace = name_end + text.get(name_end..)?.find('{')?;
    let value = format!(" {field}: Default::default(),");
    Some(Fix::insert(path, brace + 1, &value))
}
