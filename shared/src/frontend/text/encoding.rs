//! From bytes to text, in whichever encoding they were saved.
//!
//! A file may name its encoding with a *byte order mark* (BOM): the invisible character U+FEFF at
//! its start. Without one, text that is valid UTF-8 nearly always is UTF-8. For the rest, the
//! chardetng crate picks the encoding in which the bytes look most like some language.
//!
//! Files get joined together, and edited by several programs. So a file in an older encoding may
//! have lines of UTF-8 too, and those are read as UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much the detector reads. It is too slow for all of a large file.
const SAMPLE_BYTES: usize = 256 << 10;

/// The detector was made for browsers, and takes a country's domain as its hint. A Western one
/// makes it prefer Windows-1252 where a short text could be several things.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// A text, and how it was saved.
#[derive(Debug)]
pub struct Decoded {
    /// The text without its byte order mark. Its line ends are as they were.
    pub text: String,
    /// The encoding that it was read in.
    pub encoding: &'static Encoding,
    /// Whether it began with a byte order mark.
    pub has_bom: bool,
    /// Whether some bytes meant nothing in that encoding. The text has U+FFFD in their place.
    pub is_damaged: bool,
}

impl Decoded {
    /// Whether the encoding is only a guess, since the bytes were neither UTF-8 nor UTF-16.
    pub fn is_guess(&self) -> bool {
        !self.has_bom && self.encoding != UTF_8
    }
}

/// Reads bytes as text. It prints nothing, and does not copy plain UTF-8.
pub fn decode(bytes: Vec<u8>) -> Decoded {
    if let Some((encoding, _)) = Encoding::for_bom(&bytes) {
        let (text, is_damaged) = encoding.decode_with_bom_removal(&bytes);
        return Decoded {
            text: text.into_owned(),
            encoding,
            has_bom: true,
            is_damaged,
        };
    }
    match String::from_utf8(bytes) {
        Ok(text) => Decoded {
            text,
            encoding: UTF_8,
            has_bom: false,
            is_damaged: false,
        },
        Err(error) => decode_by_guess(error.as_bytes()),
    }
}

fn decode_by_guess(bytes: &[u8]) -> Decoded {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let other_lines = lines.clone().filter(|line| str::from_utf8(line).is_err());
    let sample: Vec<u8> = other_lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole = sample.len() < SAMPLE_BYTES;
    detector.feed(&sample, is_whole);
    let encoding = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny);

    let mut text = String::new();
    let mut is_damaged = false;
    for line in lines {
        match str::from_utf8(line) {
            // With two bytes a character, as in Chinese, a short line may be valid UTF-8 by chance.
            Ok(line) if encoding.is_single_byte() => text += line,
            _ => {
                let (line, has_errors) = encoding.decode_without_bom_handling(line);
                text += &line;
                is_damaged |= has_errors;
            }
        }
    }
    Decoded {
        text,
        encoding,
        has_bom: false,
        is_damaged,
    }
}
