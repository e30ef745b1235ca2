//! When a line counts as the text that was asked for.
//!
//! Both are first turned into a *key*: the text without the differences that do not matter. Then
//! they can be compared, or hashed, as plain strings.
//!
//! One such difference is the Unicode form. `é` can be one code point, or an `e` and an accent.
//! The form NFC joins such pairs wherever it can, and the form NFD splits them.

use std::borrow::Cow;

use caseless::Caseless;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The options of a search. By default a match is a whole line, and case matters. Spaces at either
/// end do not, and neither does whether `é` is one code point or two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Matching {
    /// Spaces at the ends and the Unicode form matter too.
    pub exact: bool,
    /// Upper and lower case are the same, by Unicode's rules. These hold for every script, but do
    /// not pair Turkish `I` with `ı`, or `İ` with `i`.
    pub ignore_case: bool,
    /// The text may be any part of a line.
    pub contains: bool,
}

impl Matching {
    /// Whether a line matches the query that has this key.
    #[inline]
    pub(crate) fn accepts(self, line: &str, key: &str) -> bool {
        if self.contains {
            self.key(line).contains(key)
        } else {
            self.key(line) == key
        }
    }

    /// The key of a line or a query. Most are their own key, and a `Cow` saves copying those.
    #[inline]
    pub(crate) fn key(self, text: &str) -> Cow<'_, str> {
        if !self.ignore_case && is_trimmed_ascii(text) {
            Cow::Borrowed(text)
        } else {
            self.normalize(text)
        }
    }

    fn normalize(self, text: &str) -> Cow<'_, str> {
        let text = if self.exact { text } else { text.trim() };
        if self.ignore_case {
            self.fold_case(text)
        } else if self.exact || text.is_ascii() || is_nfc(text) {
            Cow::Borrowed(text)
        } else {
            Cow::Owned(text.nfc().collect())
        }
    }

    /// Case folding does more than lowercasing: ß becomes ss, and ς becomes σ.
    fn fold_case(self, text: &str) -> Cow<'_, str> {
        if text.is_ascii() {
            if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
                Cow::Owned(text.to_ascii_lowercase())
            } else {
                Cow::Borrowed(text)
            }
        } else if self.exact {
            Cow::Owned(text.chars().default_case_fold().collect())
        } else {
            // Folding can give different results for two forms of the same text, so the text is put
            // in one form first. Unicode specifies NFD for that.
            Cow::Owned(text.nfd().default_case_fold().nfc().collect())
        }
    }
}

/// Whether the text is ASCII, with a visible character at each end. Neither trimming nor NFC would
/// change such a text.
#[inline]
fn is_trimmed_ascii(text: &str) -> bool {
    let bytes = text.as_bytes();
    bytes.first().is_some_and(u8::is_ascii_graphic)
        && bytes.last().is_some_and(u8::is_ascii_graphic)
        && bytes.is_ascii()
}
