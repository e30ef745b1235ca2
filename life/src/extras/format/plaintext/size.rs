//! The size that courses write above a picture: `3 5` or `3x5` on one line, `3` and `5` on two, or
//! one number for a square. Some put the rows first and some the columns, so the picture decides.
//!
//! `0` and `1` are also cells, so `10` may be a size or a row. It is a size only if the picture
//! below it shows that.

use shared::text::{counted, is_separator};

use super::lines::{Row, is_table_row, width_of};
use crate::format::fields::LineError;
use crate::world::Area;

pub struct DeclaredSize {
    /// The number of the size's last line.
    pub last_line: usize,
    /// In the file's order.
    sides: [u32; 2],
}

impl DeclaredSize {
    /// The size at the top of these lines, if they begin with one.
    pub fn find<'a>(mut rows: impl Iterator<Item = Row<'a>> + Clone) -> Option<Self> {
        let first_row = rows.next()?;
        match parse_sides(first_row.1)?[..] {
            [first, second] => Self::ending_at(first_row, [first, second], rows),
            [side] => Self::on_two_lines(side, rows.clone())
                .or_else(|| Self::ending_at(first_row, [side, side], rows)),
            _ => None,
        }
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
        let rows = counted(drawn.height as usize, "row");
        let columns = counted(drawn.width as usize, "column");
        let cause =
            format!("the size is {first} by {second}, but the picture has {rows} and {columns}");
        Err(cause.into())
    }

    fn on_two_lines<'a>(
        first: u32,
        mut rows: impl Iterator<Item = Row<'a>> + Clone,
    ) -> Option<Self> {
        let second_row = rows.next()?;
        match parse_sides(second_row.1)?[..] {
            [second] => Self::ending_at(second_row, [first, second], rows),
            _ => None,
        }
    }

    /// The size whose last line is this one, unless that line belongs to the picture `below`.
    fn ending_at<'a>(
        (number, line): Row,
        sides: [u32; 2],
        below: impl Iterator<Item = Row<'a>> + Clone,
    ) -> Option<Self> {
        let could_be_row = is_table_row(line) || line.chars().all(|c| c == '0' || c == '1');
        if could_be_row && !is_drawn_without_ones(below.clone()) && !has_side(below, sides, line) {
            return None;
        }
        Some(Self {
            last_line: number,
            sides,
        })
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
    Some(sides)
}

/// Whether the picture has live cells, and none of them is a `1`.
fn is_drawn_without_ones<'a>(mut picture: impl Iterator<Item = Row<'a>> + Clone) -> bool {
    let has_ones = picture.clone().any(|(_, row)| row.contains('1'));
    !has_ones && picture.any(|(_, row)| row.contains(['O', 'o', '*', 'X', '#']))
}

/// Whether the picture is wider than `line`, and has one of the `sides` as its width or height.
fn has_side<'a>(picture: impl Iterator<Item = Row<'a>>, sides: [u32; 2], line: &str) -> bool {
    let mut width = 0;
    let mut height = 0;
    for (_, row) in picture {
        width = width.max(width_of(row));
        height += 1;
    }
    // A side of 1 is no evidence: `1` is also how a small picture with short rows begins.
    let is_side = |length: usize| length > 1 && sides.iter().any(|&side| side as usize == length);
    width > width_of(line) && (is_side(width) || is_side(height))
}
