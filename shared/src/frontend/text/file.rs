//! Reading a whole file, or all of standard input.
//!
//! ```text
//! bytes ──▶ unpack gzip ──▶ decode ──▶ one kind of line end ──▶ text
//! ```

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use flate2::read::MultiGzDecoder;
use memchr::memchr;

use super::encoding::{Decoded, decode, is_unicode};
use super::error::{FileError, ParseError};
use super::show::note;
use crate::progress::Progress;

/// The largest file that any of the programs reads: 1 GiB.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// 64 KiB: as much as a pipe holds on Linux, so that one read can empty it.
pub const BUFFER_BYTES: usize = 64 << 10;

/// How much of a file is enough to tell that it is not text.
const SAMPLE_BYTES: usize = 1024;

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

const NOT_TEXT: &str = "this is binary data, not text; if it is meant as text, save it as UTF-8";

/// Whether redirected standard input has been read as the file `-`. If so, nothing is left in it
/// for a prompt to read, and the console warns of that.
pub static STDIN_IS_USED_UP: AtomicBool = AtomicBool::new(false);

/// Reads a file with [`read`] and parses it, naming the file in any error.
pub fn parse_file<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, ParseError>,
) -> Result<T, FileError> {
    let text = read(path)?;
    let _progress = Progress::spinner("Reading");
    parse(&text).map_err(|cause| FileError::new(path, cause))
}

/// The text of a file, or of standard input if the path is `-`, with `\n` for every line end.
///
/// The file may be packed with gzip. If it is not Unicode, a note says how it was read. Binary
/// data, a folder and anything over [`MAX_FILE_BYTES`] are refused.
pub fn read(path: &Path) -> Result<String, FileError> {
    let (text, _encoding) = read_with_encoding(path)?;
    Ok(text)
}

/// Like [`read`], and also gives the encoding that the file was read in.
pub fn read_with_encoding(path: &Path) -> Result<(String, &'static Encoding), FileError> {
    let name_the_file = |cause| FileError::new(path, cause);
    let decoded = read_decoded(path).map_err(name_the_file)?;
    note_guess(path, &decoded);
    let encoding = decoded.encoding;
    Ok((plain_text(decoded).map_err(name_the_file)?, encoding))
}

/// Says how a text was read, if any of that was a guess. Returns whether it was.
pub fn note_guess(path: &Path, decoded: &Decoded) -> bool {
    let guess = if !is_unicode(decoded.encoding) {
        let encoding = decoded.encoding.name();
        format!("this is not Unicode, and was read as {encoding}")
    } else if decoded.encoding == UTF_8 && decoded.is_damaged {
        "some bytes here are not UTF-8, and those were read as windows-1252".to_owned()
    } else {
        return false;
    };
    let remark = FileError::new(path, guess);
    note(format_args!("note: {remark}; save it as UTF-8"));
    true
}

/// The text with `\n` for every line end, unless it is binary, or damaged UTF-16.
pub fn plain_text(decoded: Decoded) -> io::Result<String> {
    let mut text = decoded.text;
    // `contains` would do, but the `memchr` crate searches a large file much faster.
    if memchr(0, text.as_bytes()).is_some() {
        return Err(io::Error::other(NOT_TEXT));
    }
    if decoded.is_damaged && [UTF_16LE, UTF_16BE].contains(&decoded.encoding) {
        return Err(io::Error::other("this UTF-16 text is damaged or cut short"));
    }
    if memchr(b'\r', text.as_bytes()).is_some() {
        text = unify_line_ends(text);
    }
    // Where files have been joined together, each may have brought its own byte order mark.
    if !text.is_ascii() && text.contains('\u{feff}') {
        text = text.replace("\n\u{feff}", "\n");
    }
    Ok(text)
}

fn read_decoded(path: &Path) -> io::Result<Decoded> {
    // Only a regular file gets a spinner. Any other path may be the keyboard, and a spinner would
    // draw over what is being typed.
    let _progress = path.is_file().then(|| Progress::spinner("Reading"));
    let mut bytes = if path == "-" {
        read_stdin()?
    } else {
        read_file(path)?
    };
    if bytes.starts_with(GZIP_MAGIC) {
        bytes = read_bytes(MultiGzDecoder::new(&bytes[..]), 0)?;
    }
    Ok(decode(bytes))
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        note("Reading from the keyboard. End with Ctrl-D (Ctrl-Z and Enter on Windows).");
    } else {
        STDIN_IS_USED_UP.store(true, Ordering::Relaxed);
    }
    read_bytes(io::stdin(), 0)
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::Error::other("this is a folder, not a file"));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size)?;
    read_bytes(file, size as usize)
}

/// `expected_size` is how many bytes to reserve at first, and need not be right.
fn read_bytes(source: impl Read, expected_size: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected_size)?;
    let mut source = source.take(SAMPLE_BYTES as u64);
    source.read_to_end(&mut bytes)?;
    check_start(&bytes)?;
    // A shorter sample is all there is. After Ctrl-D, another read would wait for more typing.
    if bytes.len() == SAMPLE_BYTES {
        source.set_limit(MAX_FILE_BYTES);
        source.read_to_end(&mut bytes)?;
    }
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// Refuses binary data by its first bytes, since a device such as `/dev/zero` has no end. Text has
/// zero bytes only if it is packed, or in UTF-16.
fn check_start(bytes: &[u8]) -> io::Result<()> {
    if bytes.starts_with(ZIP_MAGIC) {
        let cause = "this is a zip archive, not text; unpack it, and name a file from it";
        return Err(io::Error::other(cause));
    }
    if bytes.contains(&0) && !bytes.starts_with(GZIP_MAGIC) && Encoding::for_bom(bytes).is_none() {
        return Err(io::Error::other(NOT_TEXT));
    }
    Ok(())
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_FILE_BYTES {
        return Err(io::Error::other("this is larger than the limit of 1 GiB"));
    }
    Ok(())
}

/// A line may end in LF (`\n`), in CR (`\r`), or in CR and then LF. Python's `csv` on Windows even
/// writes CR CR LF. Each becomes one LF. The text can only shrink, so this is done in place.
fn unify_line_ends(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut read = 0;
    let mut written = 0;
    while let Some(length) = memchr(b'\r', &bytes[read..]) {
        bytes.copy_within(read..read + length, written);
        read += length;
        read += match bytes[read..] {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        bytes[written + length] = b'\n';
        written += length + 1;
    }
    bytes.drain(written..read);
    String::from_utf8(bytes).expect("only whole characters were taken out")
}
