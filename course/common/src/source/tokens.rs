//! Splitting Rust source into tokens. Unlike parsing, this works on any text.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_lexer::TokenKind;

/// A name, a keyword, a literal, or one character of punctuation.
pub struct Token<'a> {
    /// As it is written.
    pub text: &'a str,
    /// Its bytes in the source.
    pub range: Range<usize>,
    /// Counted from 1.
    pub line: usize,
    /// Whether it is a name or a keyword.
    pub is_word: bool,
    source: &'a str,
}

impl<'a> Token<'a> {
    /// The source up to here, without the white space at its end.
    pub fn before(&self) -> &'a str {
        self.source[..self.range.start].trim_end()
    }

    /// The rest of the source, without the white space at its start.
    pub fn after(&self) -> &'a str {
        self.source[self.range.end..].trim_start()
    }
}

/// All but comments and white space. A comment that is left open is a token, since it is a mistake.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    for token in rustc_lexer::tokenize(source) {
        let range = start..start + token.len;
        let text = &source[range.clone()];
        match token.kind {
            TokenKind::Whitespace | TokenKind::LineComment => {}
            TokenKind::BlockComment { terminated: true } => {}
            kind => tokens.push(Token {
                text: text.trim_start_matches("r#"),
                range,
                line,
                is_word: matches!(kind, TokenKind::Ident | TokenKind::RawIdent),
                source,
            }),
        }
        start += token.len;
        line += text.matches('\n').count();
    }
    tokens
}

/// The bytes of each comment that is not a doc comment.
pub fn plain_comments(source: &str) -> Vec<Range<usize>> {
    let mut comments = Vec::new();
    let mut start = 0;
    for token in rustc_lexer::tokenize(source) {
        let range = start..start + token.len;
        start = range.end;
        let text = &source[range.clone()];
        let has_start = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
        let is_doc = has_start(&["///", "//!", "/**", "/*!"]) && !has_start(&["////", "/***"]);
        if has_start(&["//", "/*"]) && !is_doc {
            comments.push(range);
        }
    }
    comments
}

/// Every name and keyword in the code. Comments and strings do not count.
pub fn names(source: &str) -> BTreeSet<String> {
    let words = tokens(source).into_iter().filter(|token| token.is_word);
    words.map(|word| word.text.to_owned()).collect()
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
    fn broken_code_has_tokens_too() {
        let tokens = tokens("f(\"//)\" // )\n'}' /* open");
        let found: Vec<_> = tokens
            .iter()
            .map(|token| (token.text, token.line))
            .collect();
        let expected = [
            ("f", 1),
            ("(", 1),
            ("\"//)\"", 1),
            ("'}'", 2),
            ("/* open", 2),
        ];
        assert_eq!(found, expected);
    }
}
