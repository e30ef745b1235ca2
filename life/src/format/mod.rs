//! Pattern files: RLE, plaintext, Life 1.05, Life 1.06 and macrocell.
//!
//! ```
//! let glider = life::format::parse(".O.\n..O\nOOO\n")?.into_world()?;
//! let mut rle = Vec::new();
//! life::format::write_rle(&glider, &mut rle)?;
//! assert!(rle.ends_with(b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod life1;
mod macrocell;
mod plaintext;
mod rle;
mod write;

pub use shared::text::ParseError;
use shared::text::numbered_lines;

use crate::world::Pattern;
use draft::{Draft, tagged};
pub use write::{write_cells, write_rle};

/// Reads a pattern. The format is told by the content.
pub fn parse(text: &str) -> Result<Pattern, ParseError> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.is_empty());
    let Some((number, first)) = lines.clone().next() else {
        return Err(ParseError::new("there is no pattern here"));
    };
    let read = match tagged(first, "#Life") {
        Some("1.05") => life1::read_blocks,
        Some("1.06") => life1::read_coordinates,
        Some(version) if version.starts_with(|c: char| c.is_ascii_digit()) => {
            let cause = "of the Life formats, only 1.05 and 1.06 are supported";
            return Err(ParseError::at(number, cause));
        }
        _ if first.starts_with("[M2]") => macrocell::read,
        _ if lines.clone().any(|(_, line)| rle::gives_away(line)) => rle::read,
        _ if lines.any(|(_, line)| life1::is_block_start(line)) => life1::read_blocks,
        _ => plaintext::read,
    };
    let mut draft = Draft::default();
    match read(text, &mut draft) {
        Ok(()) => draft.finish().map_err(ParseError::new),
        Err(cause) => Err(ParseError::at(draft.line, cause)),
    }
}
