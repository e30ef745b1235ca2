//! The size that courses write above a picture: `3 5` or `3x5` on one line, `3` and `5` on two, or
//! one number for a square. Some put the rows first and some the columns, so the picture decides.
//!
//! `0` and `1` are also cells, so `10` may be a size or a row. It is a size only if the picture
//! below it shows that.

use shared::text::is_separator;

use super::lines::{is_only_hashes, is_table_row, rows, width_of};
use crate::format::fields::LineError;
use crate::world::Area;

pub struct DeclaredSize {
    /// The number of the size's last line.
    pub last_line: usize,
    /// In the file's order.
    sides: [u32; 2],
}

impl DeclaredSize {
    /// The size at the top of a text, if it begins with one.
    pub fn find(text: &str) -> Option<Self> {
        // A banner of `#` may come before the size.
        let rows = rows(text).skip_while(|(_, line)| is_only_hashes(line));
        let mut size = None;
        let mut numbers = Vec::new();
        for (index, (line_number, line)) in rows.clone().take(2).enumerate() {
            let Some(more) = parse_sides(line) else {
                break;
            };
            numbers.extend(more);
            let sides = match numbers[..] {
                [side] => [side, side],
                [first, second] => [first, second],
                _ => break,
            };
            let below = rows.clone().skip(index + 1).map(|(_, row)| row);
            let could_be_row = is_table_row(line) || width_of(line) == line.len();
            if !could_be_row || has_side(below, sides, line) {
                size = Some(Self {
                    last_line: line_number,
                    sides,
                });
            }
        }
        size
    }

    /// The box of a picture that was `drawn` under this size. Its rows may be short, but all of
    /// them must be there.
    pub fn frame_for(&self, drawn: Area) -> Result<Area, LineError> {
        let [first, second] = self.sides.map(i64::from);
        for (height, width) in [(first, second), (second, first)] {
            if drawn.height == height && drawn.width <= width {
                return Ok(Area::new(0, 0, width, height));
            }
        }
        Err(format!(
            "the size is {first} by {second}, but the picture is {}",
            drawn.size()
        )
        .into())
    }
}

/// The numbers on a line that holds nothing else. No side begins with a 0.
fn parse_sides(line: &str) -> Option<Vec<u32>> {
    let words = line.split(|c| is_separator(c) || c == 'x' || c == '×');
    let mut sides = Vec::new();
    // A third number is enough to show that there are too many.
    for word in words.filter(|word| !word.is_empty()).take(3) {
        if word.starts_with('0') {
            return None;
        }
        sides.push(word.parse().ok()?);
    }
    if sides.is_empty() { None } else { Some(sides) }
}

/// Whether the picture is wider than `line`, and has one of the `sides` as its width or height.
fn has_side<'a>(picture: impl Iterator<Item = &'a str>, sides: [u32; 2], line: &str) -> bool {
    let mut width = 0;
    let mut height = 0;
    for row in picture {
        width = width.max(width_of(row));
        height += 1;
    }
    // A side of 1 is no evidence: `1` is also how a small picture with short rows begins.
    let is_side = |length: usize| length > 1 && sides.iter().any(|&side| side as usize == length);
    width > width_of(line) && (is_side(width) || is_side(height))
}
