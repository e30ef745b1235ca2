//! From bytes to text, in whichever encoding they were saved.
//!
//! A file may name its encoding with a *byte order mark* (BOM): the invisible character U+FEFF at
//! its start. Without one, text that is valid UTF-8 nearly always is UTF-8. For the rest, the
//! chardetng crate picks the encoding in which the bytes look most like some language.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much the detector reads, from the first byte that is not UTF-8. It is too slow for all of a
/// large file.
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
        return decode_as(encoding, &bytes, true);
    }
    match String::from_utf8(bytes) {
        Ok(text) => Decoded {
            text,
            encoding: UTF_8,
            has_bom: false,
            is_damaged: false,
        },
        Err(error) => {
            let bytes = error.as_bytes();
            let sample_end = error.utf8_error().valid_up_to() + SAMPLE_BYTES;
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let is_whole = bytes.len() <= sample_end;
            detector.feed(&bytes[..sample_end.min(bytes.len())], is_whole);
            let encoding = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny);
            decode_as(encoding, bytes, false)
        }
    }
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8], has_bom: bool) -> Decoded {
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    Decoded {
        text: text.into_owned(),
        encoding,
        has_bom,
        is_damaged,
    }
}
