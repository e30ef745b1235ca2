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
use shared::text::numbered_lines;

use crate::world::{Pattern, Rule};
use draft::Draft;
use fields::strip_tag;
pub(crate) use plaintext::generation_in_heading;
pub use plaintext::write_cells;
pub use rle::write_rle;

/// Other files that Golly opens: the tag that each begins with, and why it is refused.
const OTHER_FORMATS: [(&str, &str); 2] = [
    (
        "#MCell",
        "the MCell format is not supported; Golly can save it as RLE",
    ),
    ("@RULE", "this is a rule table for Golly, not a pattern"),
];

enum Format {
    Life105,
    Life106,
    Macrocell,
    Plaintext,
    Rle,
}

/// Reads a pattern in any of the formats, which it detects from the text.
pub fn parse(text: &str) -> Result<Pattern, ParseError> {
    read(text, Draft::default())
}

/// Like [`parse`], but if the file names a rule that cannot be read, the pattern gets `fallback`.
pub fn parse_with_fallback(text: &str, fallback: Rule) -> Result<Pattern, ParseError> {
    let draft = Draft {
        fallback_rule: Some(fallback),
        ..Draft::default()
    };
    read(text, draft)
}

fn read(text: &str, mut draft: Draft) -> Result<Pattern, ParseError> {
    let outcome = match detect_format(text)? {
        Format::Life105 => lif::read_105(text, &mut draft),
        Format::Life106 => lif::read_106(text, &mut draft),
        Format::Macrocell => macrocell::read(text, &mut draft),
        Format::Plaintext => plaintext::read(text, &mut draft),
        Format::Rle => rle::read(text, &mut draft),
    };
    match outcome {
        Ok(()) => draft.finish(text).map_err(ParseError::new),
        Err(cause) => Err(ParseError::at(draft.line_number, cause)),
    }
}

fn detect_format(text: &str) -> Result<Format, ParseError> {
    let first_line = numbered_lines(text).find(|(_, line)| !line.is_empty());
    let Some((number, first_line)) = first_line else {
        return Err(ParseError::new("there is no pattern here"));
    };

    // Some formats name themselves on the first line. But `#Life is fun` is only a comment.
    match strip_tag(first_line, "#Life") {
        Some("1.05") => return Ok(Format::Life105),
        Some("1.06") => return Ok(Format::Life106),
        Some(version) if version.starts_with(|c: char| c.is_ascii_digit()) => {
            let cause = "of the Life formats, only 1.05 and 1.06 are supported";
            return Err(ParseError::at(number, cause));
        }
        _ => {}
    }

    for (tag, cause) in OTHER_FORMATS {
        if strip_tag(first_line, tag).is_some() {
            return Err(ParseError::at(number, cause));
        }
    }

    if is_script(text) {
        return Err(ParseError::new("this is a script for Golly, not a pattern"));
    }

    if first_line.starts_with(macrocell::SIGNATURE) {
        Ok(Format::Macrocell)
    } else if rle::is_rle(text) {
        Ok(Format::Rle)
    } else if numbered_lines(text).any(|(_, line)| lif::is_block_start(line)) {
        Ok(Format::Life105)
    } else {
        Ok(Format::Plaintext)
    }
}

/// Golly keeps Lua and Python scripts among its patterns. Each loads Golly's module near its top.
fn is_script(text: &str) -> bool {
    const LINES_AT_TOP: usize = 100;
    let mut top = numbered_lines(text).take(LINES_AT_TOP);
    top.any(|(_, line)| line == "local g = golly()" || line.starts_with("import golly"))
}
