//! From bytes to text, in whichever encoding they were saved.
//!
//! The encoding is decided once, for the whole text. A file may name it with a *byte order mark*
//! (BOM): the invisible character U+FEFF at its start. Without one, text that is mostly valid UTF-8
//! is UTF-8. For the rest, the chardetng crate picks the encoding in which the bytes look most like
//! some language.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// How much of a text decides its encoding. The detector is too slow for all of a large file.
const SAMPLE_BYTES: usize = 256 << 10;

/// The detector takes a country's domain as a hint. A Western one keeps it from reading `naïve` or
/// `£5` as Polish, but it also rules out real Polish. So it is given only for a text with so few
/// bytes beyond ASCII that they tell nothing.
const WESTERN_DOMAIN: &[u8] = b"fr";
const MAX_BYTES_FOR_HINT: usize = 2;

/// A text, and how it was saved.
#[derive(Debug)]
pub struct Decoded {
    /// The text without its byte order mark. Its line ends are as they were.
    pub text: String,
    /// The encoding that it was read in.
    pub encoding: &'static Encoding,
    /// Whether some bytes meant nothing in that encoding.
    pub is_damaged: bool,
}

/// Reads bytes as text. It prints nothing, and does not copy plain UTF-8.
pub fn decode(bytes: Vec<u8>) -> Decoded {
    let encoding = detect(&bytes);
    decode_as(bytes, encoding)
}

/// Whether the encoding is UTF-8 or UTF-16. Any other is only ever a guess.
pub fn is_unicode(encoding: &'static Encoding) -> bool {
    encoding.output_encoding() == UTF_8
}

/// The encoding that a text is most likely in.
pub fn detect(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let telling_lines = lines.filter(|line| !line.is_ascii());
    let votes: isize = telling_lines.clone().map(vote_for_utf8).sum();
    if votes >= 0 {
        return UTF_8;
    }

    let sample: Vec<u8> = telling_lines
        .flatten()
        .copied()
        .take(SAMPLE_BYTES)
        .collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may end in mid-character, so the detector is not told that the text ends there.
    detector.feed(&sample, false);
    let telling_bytes = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let hint = (telling_bytes <= MAX_BYTES_FOR_HINT).then_some(WESTERN_DOMAIN);
    detector.guess(hint, Utf8Detection::Deny)
}

/// 1 if most of a line's characters beyond ASCII are valid UTF-8, and otherwise -1. Each line has
/// one vote, so a single bad line never outweighs a good one.
fn vote_for_utf8(line: &[u8]) -> isize {
    let mut valid = 0;
    let mut invalid = 0;
    for chunk in line.utf8_chunks() {
        valid += chunk.valid().matches(|c: char| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    if valid > invalid { 1 } else { -1 }
}

/// Reads bytes in a given encoding. Stray bytes in UTF-8 most often come from an editor that saved
/// a line as Windows-1252, so they are read as that.
pub fn decode_as(mut bytes: Vec<u8>, encoding: &'static Encoding) -> Decoded {
    if let Some((_, length)) = Encoding::for_bom(&bytes) {
        bytes.drain(..length);
    }
    let (text, is_damaged) = if encoding == UTF_8 {
        match String::from_utf8(bytes) {
            Ok(text) => (text, false),
            Err(error) => (with_stray_bytes(error.as_bytes()), true),
        }
    } else {
        let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes);
        (text.into_owned(), is_damaged)
    };
    Decoded {
        text,
        encoding,
        is_damaged,
    }
}

fn with_stray_bytes(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}
