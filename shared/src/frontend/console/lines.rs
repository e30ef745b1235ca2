//! Reading a pipe one line at a time, since the program at its other end may send no more until
//! that line is answered. The lines are decoded just as a file is, all in one encoding. The first
//! line that is not plain ASCII decides which, together with whatever has arrived behind it.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::text::encoding::{decode_as, detect, is_unicode};
use crate::text::file::{BUFFER_BYTES, note_guess, plain_text};
use crate::text::{self, MAX_FILE_BYTES};

/// The longest line that a prompt takes: 16 MiB.
const MAX_LINE_BYTES: usize = 16 << 20;

pub struct LineReader<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    /// Lines that are decoded already. One read gives several if they end in a bare CR.
    waiting: VecDeque<String>,
    encoding: Option<&'static Encoding>,
    /// If this is an older encoding, lines that are not Unicode are taken to be in it too.
    pub expected_encoding: &'static Encoding,
    has_noted_guess: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: BufReader::with_capacity(BUFFER_BYTES, Box::new(source)),
            waiting: VecDeque::new(),
            encoding: None,
            expected_encoding: UTF_8,
            has_noted_guess: false,
        }
    }

    /// The next line without its end, or `None` after the last.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        if self.waiting.is_empty() {
            let bytes = self.read_bytes()?;
            if self.encoding.is_none() && !bytes.is_ascii() {
                self.encoding = Some(self.choose_encoding(&bytes));
            }
            let decoded = decode_as(bytes, self.encoding.unwrap_or(UTF_8));
            if !self.has_noted_guess {
                self.has_noted_guess = note_guess(Path::new("-"), &decoded);
            }
            let text = plain_text(decoded)?;
            self.waiting.extend(text::lines(&text).map(String::from));
        }
        Ok(self.waiting.pop_front())
    }

    /// Whether [`LineReader::read_line`] is sure to return without waiting for more input.
    pub fn has_line_ready(&self) -> bool {
        !self.waiting.is_empty() || self.source.buffer().contains(&b'\n')
    }

    fn choose_encoding(&self, line: &[u8]) -> &'static Encoding {
        let detected = detect(&[line, self.source.buffer()].concat());
        if is_unicode(detected) || is_unicode(self.expected_encoding) {
            detected
        } else {
            self.expected_encoding
        }
    }

    fn read_bytes(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut source = self.source.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        source.read_until(b'\n', &mut bytes)?;
        check_line_length(bytes.strip_suffix(b"\n").unwrap_or(&bytes).len())?;
        // UTF-16 cannot be cut at the byte `\n`. It comes from a saved file, so all of it is there.
        if Encoding::for_bom(&bytes).is_some_and(|(encoding, _)| encoding != UTF_8) {
            source.set_limit(MAX_FILE_BYTES);
            source.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}

pub fn check_line_length(bytes: usize) -> io::Result<()> {
    if bytes > MAX_LINE_BYTES {
        let cause = "a line is longer than the limit of 16 MiB";
        return Err(io::Error::other(cause));
    }
    Ok(())
}
