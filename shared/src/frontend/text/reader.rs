//! From bytes to text. Files and prompts both read through [`TextReader`], so they always agree.
//!
//! ```text
//! bytes ──▶ unpack gzip ──▶ UTF-16 to UTF-8 ──▶ cut at line ends ──▶ decode each line ──▶ text
//! ```
//!
//! The first two steps are added only if the first bytes call for them. Gzip data begins with two
//! fixed bytes. UTF-16 begins with a *byte order mark* (BOM), the invisible character U+FEFF, which
//! some editors put before UTF-8 as well.
//!
//! A line may end in LF (`\n`), in CR (`\r`), or in CR and then LF. Python's `csv` on Windows even
//! writes CR CR LF. A line that is not valid UTF-8 is decoded as Windows-1252, the single-byte
//! encoding of older Western European and American files.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

/// The largest file that any of the programs reads: 1 GiB.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// The longest line that a prompt takes: 16 MiB.
pub const MAX_LINE_BYTES: usize = 16 << 20;

/// 64 KiB: as much as a pipe holds on Linux, so that one read can empty it.
pub const BUFFER_BYTES: usize = 64 << 10;

/// How much of the first line is enough to tell what a stream holds.
const SAMPLE_BYTES: u64 = 1024;

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The reader is boxed, so the type stays the same however many decoders are wrapped around it.
type Stream<'a> = BufReader<Box<dyn Read + 'a>>;

/// Reads a stream as text, all at once or line by line.
pub struct TextReader<'a> {
    stream: Stream<'a>,
    /// `None` until the first read. Finding it out means waiting for input, which `new` must not
    /// do: the prompt has not been shown yet.
    encoding: Option<&'static Encoding>,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    is_after_cr: bool,
}

impl<'a> TextReader<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            stream: buffered(source),
            encoding: None,
            is_after_cr: false,
        }
    }

    /// All of the text, with `\n` for every line end. `expected_size` is how many bytes to reserve
    /// at first, and need not be right.
    pub fn read_all(mut self, expected_size: usize) -> io::Result<String> {
        self.start()?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(expected_size)?;
        // One byte more than the limit is enough to tell that the text is too long.
        let mut limited = self.stream.by_ref().take(MAX_FILE_BYTES + 1);
        limited.read_to_end(&mut bytes)?;
        check_file_size(bytes.len() as u64)?;
        self.check_last_character(&bytes)?;
        unify_line_ends(&mut bytes);
        decode(bytes)
    }

    /// The next line without its end, or `None` after the last.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        self.start()?;
        // The LF of a CRLF is skipped here, a call late. Looking for it right after the CR could
        // mean waiting for a byte that never comes.
        if self.is_after_cr {
            let has_second_cr = self.skip(b'\r')?;
            if !self.skip(b'\n')? && has_second_cr {
                return Ok(Some(String::new()));
            }
        }
        let mut line = read_through_line_end(&mut self.stream, MAX_LINE_BYTES as u64 + 1)?;
        if line.is_empty() {
            return Ok(None);
        }
        self.is_after_cr = line.ends_with(b"\r");
        self.check_last_character(&line)?;
        line.pop_if(|last| matches!(last, b'\r' | b'\n'));
        check_line_length(line.len())?;
        decode(line).map(Some)
    }

    /// Whether [`TextReader::read_line`] is sure to return without waiting for more input.
    pub fn has_line_ready(&self) -> bool {
        let waiting = self.stream.buffer();
        find_line_end(&waiting[rest_of_line_end(waiting)..]).is_some()
    }

    /// Passes over the next byte if it is this one, and says whether it was.
    fn skip(&mut self, byte: u8) -> io::Result<bool> {
        let is_next = self.stream.fill_buf()?.first() == Some(&byte);
        self.stream.consume(is_next.into());
        Ok(is_next)
    }

    /// Looks at the first bytes, and wraps the stream in the decoders that they call for. Only the
    /// first call does anything.
    fn start(&mut self) -> io::Result<()> {
        if self.encoding.is_some() {
            return Ok(());
        }
        let mut sample = self.peek()?;
        if sample.starts_with(GZIP_MAGIC) {
            self.wrap(MultiGzDecoder::new);
            sample = self.peek()?;
        }
        if sample.starts_with(ZIP_MAGIC) {
            let cause = "this is a zip archive, not text; unpack it, and name a file from it";
            return Err(io::Error::other(cause));
        }
        if content_inspector::inspect(&sample).is_binary() {
            return Err(not_text());
        }
        let encoding = Encoding::for_bom(&sample).map_or(UTF_8, |(encoding, _)| encoding);
        if encoding != UTF_8 {
            let mut decoder = DecodeReaderBytesBuilder::new();
            self.wrap(|utf16| decoder.encoding(Some(encoding)).build(utf16));
        }
        self.encoding = Some(encoding);
        Ok(())
    }

    /// Reads the start of the stream, and puts a copy back in front so that it is read again.
    ///
    /// It stops at the first line end, because the program at the other end of a pipe may send no
    /// more until that line is answered.
    fn peek(&mut self) -> io::Result<Vec<u8>> {
        let sample = read_through_line_end(&mut self.stream, SAMPLE_BYTES)?;
        let again = Cursor::new(sample.clone());
        if sample.is_empty() {
            // The input has ended, so the source is dropped. After Ctrl-D, another read from a
            // keyboard would wait for more typing.
            self.stream = buffered(again);
        } else {
            self.wrap(|rest| again.chain(rest));
        }
        Ok(sample)
    }

    /// Replaces the stream with `outer(stream)`: a new reader, such as a decoder, that owns the old
    /// one and reads from it.
    fn wrap<Outer: Read + 'a>(&mut self, outer: impl FnOnce(Stream<'a>) -> Outer) {
        // A field cannot be moved out of `&mut self`, so an empty stream stands in for a moment.
        let inner = std::mem::replace(&mut self.stream, buffered(io::empty()));
        self.stream = buffered(outer(inner));
    }

    /// Fails if UTF-16 input stops in the middle of a character. The decoder reports no error for
    /// that. It only ends its output with U+FFFD, the replacement character.
    fn check_last_character(&self, bytes: &[u8]) -> io::Result<()> {
        let is_utf16 = self.encoding != Some(UTF_8);
        if is_utf16 && bytes.ends_with("\u{fffd}".as_bytes()) {
            return Err(io::Error::other("this UTF-16 text is cut short"));
        }
        Ok(())
    }
}

pub fn check_file_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_FILE_BYTES {
        return Err(io::Error::other("this is larger than the limit of 1 GiB"));
    }
    Ok(())
}

pub fn check_line_length(bytes: usize) -> io::Result<()> {
    if bytes > MAX_LINE_BYTES {
        let cause = "a line is longer than the limit of 16 MiB";
        return Err(io::Error::other(cause));
    }
    Ok(())
}

fn buffered<'a>(source: impl Read + 'a) -> Stream<'a> {
    BufReader::with_capacity(BUFFER_BYTES, Box::new(source))
}

/// The bytes up to and including the first CR or LF, but no more than `max_bytes`. The result is
/// empty only at the end of the input.
fn read_through_line_end(stream: &mut Stream, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut stream = stream.take(max_bytes);
    let mut line = Vec::new();
    loop {
        // `fill_buf` shows the buffered bytes, and `consume` removes those that belong to the line.
        let waiting = stream.fill_buf()?;
        let end = find_line_end(waiting);
        let length = end.map_or(waiting.len(), |end| end + 1);
        line.extend_from_slice(&waiting[..length]);
        stream.consume(length);
        if end.is_some() || length == 0 {
            return Ok(line);
        }
    }
}

fn find_line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\r', b'\n', bytes)
}

/// If a CR came just before these bytes, how many of them are the rest of its line end.
fn rest_of_line_end(bytes: &[u8]) -> usize {
    match bytes {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => 0,
    }
}

/// Turns each line end into one LF. The text can only shrink, so this is done in place.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    let mut read = 0;
    let mut written = 0;
    while let Some(length) = memchr::memchr(b'\r', &bytes[read..]) {
        bytes.copy_within(read..read + length, written);
        read += length + 1;
        read += rest_of_line_end(&bytes[read..]);
        bytes[written + length] = b'\n';
        written += length + 1;
    }
    bytes.drain(written..read);
}

/// One line or many as a `String`. A zero byte is taken as a sign of binary data.
fn decode(bytes: Vec<u8>) -> io::Result<String> {
    if memchr::memchr(0, &bytes).is_some() {
        return Err(not_text());
    }
    // Nearly all text is plain UTF-8, and becomes a `String` without being copied.
    let bytes = match String::from_utf8(bytes) {
        Ok(text) if !text.contains(BYTE_ORDER_MARK) => return Ok(text),
        Ok(text) => text.into_bytes(),
        Err(error) => error.into_bytes(),
    };
    let mut text = String::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        push_line(&mut text, line)?;
    }
    Ok(text)
}

/// Adds a line as UTF-8 if it can be, and otherwise as Windows-1252, where every byte has a meaning.
///
/// Files get joined together, so any line may have its own encoding or its own byte order mark.
fn push_line(text: &mut String, mut line: &[u8]) -> io::Result<()> {
    while let Some(rest) = line.strip_prefix(BYTE_ORDER_MARK.as_bytes()) {
        line = rest;
    }
    // With `try_reserve`, a lack of memory is an error. Without it, the program would be aborted.
    if let Ok(line) = str::from_utf8(line) {
        text.try_reserve(line.len())?;
        text.push_str(line);
        return Ok(());
    }
    for piece in line.chunks(BUFFER_BYTES) {
        let piece = WINDOWS_1252.decode_without_bom_handling(piece).0;
        text.try_reserve(piece.len())?;
        text.push_str(&piece);
    }
    Ok(())
}

fn not_text() -> io::Error {
    io::Error::other("this is binary data, not text; if it is meant as text, save it as UTF-8")
}
