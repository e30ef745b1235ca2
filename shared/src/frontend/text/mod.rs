//! Text from outside: reading it in any common encoding, and showing it safely.
//!
//! Every full program reads its files through [`parse_file`] or [`read`]. So a parser only ever
//! meets UTF-8 with `\n` line ends, and every error has the form `FILE: line N: cause`, or
//! `FILE: cause` if no one line is at fault.

mod comments;
pub(super) mod encoding;
mod error;
pub(super) mod file;
pub(super) mod show;
mod split;

pub use comments::{comment, declared, remark_on_size};
pub use encoding::{Decoded, decode};
pub use encoding_rs::Encoding;
pub use error::{FileError, ParseError};
pub use file::{MAX_FILE_BYTES, parse_file, read, read_with_encoding};
pub use show::{counted, printable, quoted};
pub use split::{
    begins_with_spreadsheet_error, content_lines, is_number, is_separator, lines, numbered_lines,
    parse_size, without_quotes, words,
};
