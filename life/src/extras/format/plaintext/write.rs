//! Writing a `.cells` picture, with one character for each square.

use std::io::{self, Write};

use shared::text::MAX_FILE_BYTES;

use crate::Error;
use crate::assignment::{Cell, EMPTY, KINDS};
use crate::format::board_suffix::rule_and_board;
use crate::world::{Area, World};

/// Writes a `.cells` picture of the whole board, or of the live cells on the open plane. A comment
/// keeps the rule and the board. The generation is lost, and on the open plane so is the position.
pub fn write_cells(world: &World, output: &mut dyn Write) -> io::Result<()> {
    let area = match world.bounds {
        Some(bounds) => bounds.area(),
        // A picture with no rows could not be read back, so an empty plane gets one square.
        None => world.cells.area().unwrap_or(Area::new(0, 0, 1, 1)),
    };
    check_file_size(area)?;
    writeln!(output, "!Rule: {}", rule_and_board(world))?;

    // The live cells come in reading order, so each row takes its own from the front.
    let mut cells = world.cells.iter().peekable();
    for row in area.top..area.bottom() {
        let mut line = vec![symbol_for(EMPTY); area.width as usize];
        while let Some((x, y, cell)) = cells.next_if(|&(_, y, _)| y <= row) {
            if !area.contains(x, y) {
                return Err(io::Error::other(Error::OffBoard));
            }
            line[(x - area.left) as usize] = symbol_for(cell);
        }
        line.push(b'\n');
        output.write_all(&line)?;
    }
    if cells.next().is_some() {
        return Err(io::Error::other(Error::OffBoard));
    }
    Ok(())
}

/// Refuses a picture that would be too large to read back.
fn check_file_size(area: Area) -> io::Result<()> {
    let Area { width, height, .. } = area;
    // Each row ends with a newline.
    let bytes = (width + 1).saturating_mul(height);
    if bytes > MAX_FILE_BYTES as i64 {
        let cause = format!("{width}x{height} squares would pass the limit of 1 GiB; use .rle");
        return Err(io::Error::other(cause));
    }
    Ok(())
}

fn symbol_for(cell: Cell) -> u8 {
    KINDS[usize::from(cell)].symbol as u8
}
