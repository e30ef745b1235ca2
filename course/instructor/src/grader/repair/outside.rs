//! Taking out the ways in which source code can pull in a file from outside its folder.
//!
//! This finds them as people write them, so that the rest of the work can still be graded. One
//! that is disguised is caught later, by the compiler's own list of the files that it read.

use course::source::Edits;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// Each macro that reads a file, with code of the same type to put in its place.
const MACROS: [(&str, &str); 3] = [
    ("include_str", "stringify!()"),
    ("include_bytes", "stringify!().as_bytes()"),
    ("include", "compile_error!(\"this reads an outside file\")"),
];

/// The text without such reads, or `None` if it has none.
pub fn remove_reads(text: &str) -> Option<String> {
    let mut edits = Edits::new(text);
    for tokens in token_lists(text) {
        for start in 0..tokens.len() {
            match &tokens[start..] {
                [
                    TokenTree::Ident(name),
                    TokenTree::Punct(bang),
                    TokenTree::Group(argument),
                    ..,
                ] if bang.as_char() == '!' => remove_macro(name, argument, &mut edits),
                [TokenTree::Punct(hash), TokenTree::Group(attribute), ..]
                    if hash.as_char() == '#' && attribute.delimiter() == Delimiter::Bracket =>
                {
                    remove_path_attribute(attribute, &mut edits);
                }
                _ => {}
            }
        }
    }
    let cleaned = edits.finish();
    (cleaned != text).then_some(cleaned)
}

/// The tokens of a text: one list for the top level, and one for the inside of each bracket.
fn token_lists(text: &str) -> Vec<Vec<TokenTree>> {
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

fn remove_macro(name: &syn::Ident, argument: &Group, edits: &mut Edits) {
    let Some((_, replacement)) = MACROS.iter().find(|(known, _)| name == known) else {
        return;
    };
    if !stays_inside(argument.stream()) {
        let call = name.span().byte_range().start..argument.span().byte_range().end;
        edits.replace_in_place(call, replacement);
    }
}

/// `#[path = "…"]` becomes an attribute that does nothing.
fn remove_path_attribute(attribute: &Group, edits: &mut Edits) {
    let mut tokens = attribute.stream().into_iter();
    let is_path = matches!(tokens.next(), Some(TokenTree::Ident(name)) if name == "path");
    let after_equals_sign = tokens.skip(1).collect();
    if is_path && !stays_inside(after_equals_sign) {
        edits.replace_in_place(attribute.span().byte_range(), "[allow(unused)]");
    }
}

/// Whether the tokens are one string, with a path that can only lead downward.
fn stays_inside(tokens: TokenStream) -> bool {
    let Ok(literal) = syn::parse2::<syn::LitStr>(tokens) else {
        return false;
    };
    let path = literal.value();
    !path.starts_with(['/', '\\']) && !path.contains(':') && !path.contains("..")
}

#[cfg(test)]
mod tests {
    use super::remove_reads;

    #[test]
    fn reads_from_outside_are_taken_out() {
        for code in [
            r#"#[path = "/kit/secret.rs"] mod board;"#,
            r#"fn f() { panic!("{}", std::include_str!("../secret.rs")) }"#,
            r#"include!(concat!(env!("HOME"), "/secret.rs"));"#,
        ] {
            let cleaned = remove_reads(code).unwrap();
            assert!(!cleaned.contains("secret"), "{cleaned}");
            syn::parse_file(&cleaned).unwrap();
        }
    }

    #[test]
    fn reads_from_inside_and_lookalikes_stay() {
        let code = r#"
            #[path = "parts/board.rs"] mod board;
            const HELP: &str = include_str!("help.txt");
            fn f(include: bool) { let path = "/"; if include != (true) {} }"#;
        assert_eq!(remove_reads(code), None);
    }
}
