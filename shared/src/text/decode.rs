//! From bytes to text: encodings and line ends.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::ParseError;

/// Refuses what is plainly not text. The first few bytes of a file are enough to call it on.
pub fn check_is_text(bytes: &[u8]) -> Result<(), ParseError> {
    let cause = match bytes {
        [0x1f, 0x8b, ..] => "this is a gzip file; unpack it first, with gunzip",
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => "this is UTF-32; save it as UTF-8",
        // UTF-16 is full of zero bytes. It is checked again once it is decoded.
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return Ok(()),
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
            "this is binary data, or UTF-16 without a byte order mark; save it as UTF-8"
        }
        _ if memchr::memchr(0, bytes).is_some() => "this is binary data, not text",
        _ => return Ok(()),
    };
    Err(ParseError::new(cause))
}

/// A whole file as UTF-8, with no byte order mark and with `\n` for every line end.
pub fn decode(mut bytes: Vec<u8>) -> Result<String, ParseError> {
    check_is_text(&bytes)?;
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes)
        && encoding != UTF_8
    {
        let text = encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(|| ParseError::new("this UTF-16 text is damaged or cut short"))?;
        bytes = text.into_owned().into_bytes();
        check_is_text(&bytes)?;
    }
    if memchr::memchr(b'\r', &bytes).is_some() {
        unify_line_ends(&mut bytes);
    }
    // Nearly every file is plain UTF-8, and becomes a `String` without being copied.
    let bytes = match String::from_utf8(bytes) {
        Ok(text) if !text.contains(BYTE_ORDER_MARK) => return Ok(text),
        Ok(text) => text.into_bytes(),
        Err(error) => error.into_bytes(),
    };
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    Ok(lines.map(decode_line).collect())
}

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One line as UTF-8 if it can be, and otherwise as Windows-1252, where every byte has a meaning.
///
/// Files get joined together, so any line may have its own encoding or its own byte order mark.
pub fn decode_line(mut line: &[u8]) -> Cow<'_, str> {
    while let Some(rest) = line.strip_prefix(BYTE_ORDER_MARK.as_bytes()) {
        line = rest;
    }
    match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    }
}

fn unify_line_ends(bytes: &mut Vec<u8>) {
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let ends_crlf = previous == b'\r' && *byte == b'\n';
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !ends_crlf
    });
}
