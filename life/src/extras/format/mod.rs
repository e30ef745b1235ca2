//! Pattern files. RLE and plaintext (`.cells`) are read and written. Life 1.05, Life 1.06 and
//! macrocell are only read.
//!
//! [`parse`] recognizes the format by the content, and hands the text to that format's reader.
//! Each reader goes through the lines and notes what they say in a `Draft`, which then becomes a
//! [`Pattern`]. Where a reader has to guess, it says so in [`Pattern::assumptions`].
//!
//! Several details follow Golly, the best-known Life program, so that files work in both.
//!
//! ```
//! let glider = life::format::parse(".O.\n..O\nOOO\n")?.into_world()?;
//! let mut rle = Vec::new();
//! life::format::write_rle(&glider, &mut rle)?;
//! assert!(rle.ends_with(b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_suffix;
mod draft;
mod fields;
mod lif;
mod macrocell;
mod plaintext;
mod rle;

pub use shared::text::ParseError;
use shared::text::{numbered_lines, without_quotes};

use crate::world::{Pattern, Rule};
use draft::Draft;
use fields::{COMMENT_MARKS, LineError, strip_tag};
pub use plaintext::write_cells;
pub(crate) use plaintext::{parse_rows, write_rows};
pub use rle::write_rle;

/// Other files that Golly opens: the tag that each begins with, and why it is refused.
const OTHER_FORMATS: [(&str, &str); 2] = [
    (
        "#MCell",
        "the MCell format is not supported; Golly can save it as RLE",
    ),
    ("@RULE", "this is a rule table for Golly, not a pattern"),
];

/// A format's reader, which notes what a text says in a draft.
type Reader = fn(&str, &mut Draft) -> Result<(), LineError>;

/// Reads a pattern in any of the formats, which it detects from the text.
pub fn parse(text: &str) -> Result<Pattern, ParseError> {
    parse_with_fallback(text, None)
}

/// Like [`parse`], but if the file names a rule that cannot be read, the pattern gets `fallback`.
pub(crate) fn parse_with_fallback(
    text: &str,
    fallback: Option<Rule>,
) -> Result<Pattern, ParseError> {
    let text = &without_quotes(text);
    let pasted = rle::restore_line_ends(text);
    let text = pasted.as_deref().unwrap_or(text);
    let read = choose_reader(text)?;
    let mut draft = Draft {
        fallback_rule: fallback,
        ..Draft::default()
    };
    match read(text, &mut draft) {
        Ok(()) => draft.finish(text).map_err(ParseError::new),
        // The file itself has only one line.
        Err(cause) if pasted.is_some() => Err(ParseError::at(1, cause)),
        Err(cause) => Err(ParseError::at(draft.line_number, cause)),
    }
}

fn choose_reader(text: &str) -> Result<Reader, ParseError> {
    if text.trim().is_empty() {
        return Err(ParseError::new("there is no pattern here"));
    }

    // Some formats name themselves at the top, where only comments may come before the name.
    for (number, line) in numbered_lines(text) {
        match strip_tag(line, "#Life") {
            Some("1.05") => return Ok(lif::read_105),
            Some("1.06") => return Ok(lif::read_106),
            // `#Life is fun` is only a comment.
            Some(version) if version.starts_with(|c: char| c.is_ascii_digit()) => {
                let cause = "of the Life formats, only 1.05 and 1.06 are supported";
                return Err(ParseError::at(number, cause));
            }
            _ => {}
        }
        for (tag, cause) in OTHER_FORMATS {
            if strip_tag(line, tag).is_some() {
                return Err(ParseError::at(number, cause));
            }
        }
        if line.starts_with(macrocell::SIGNATURE) {
            return Ok(macrocell::read);
        }
        if !line.is_empty() && !line.starts_with(COMMENT_MARKS) {
            break;
        }
    }

    if is_script(text) {
        Err(ParseError::new("this is a script for Golly, not a pattern"))
    } else if rle::is_rle(text) {
        Ok(rle::read)
    } else if lif::first_block(text).is_some() {
        Ok(lif::read_105)
    } else {
        Ok(plaintext::read)
    }
}

/// Golly keeps Lua and Python scripts among its patterns. Each loads Golly's module near its top.
fn is_script(text: &str) -> bool {
    const LINES_AT_TOP: usize = 100;
    let mut top = numbered_lines(text).take(LINES_AT_TOP);
    top.any(|(_, line)| line == "local g = golly()" || line.starts_with("import golly"))
}
