//! Writing a `.cells` picture, with one character for each square.

use std::io::{self, Write};

use shared::text::MAX_FILE_BYTES;

use crate::Error;
use crate::assignment::{Cell, EMPTY, KINDS};
use crate::format::board_suffix::rule_and_board;
use crate::world::{Area, Cells, World};

/// Writes a `.cells` picture of the whole board, or of the live cells on the open plane. A comment
/// keeps the rule and the board. The generation is lost, and on the open plane so is the position.
pub fn write_cells(world: &World, output: &mut dyn Write) -> io::Result<()> {
    // A picture with no rows could not be read back, so an empty plane gets one square.
    let live = world.cells.area().unwrap_or(Area::new(0, 0, 1, 1));
    let area = world.bounds.map_or(live, |bounds| bounds.area());
    if !area.covers(live) {
        return Err(io::Error::other(Error::OffBoard));
    }
    // Each row ends with a newline. A larger file could not be read back.
    if (area.width + 1).saturating_mul(area.height) > MAX_FILE_BYTES as i64 {
        let cause = format!(
            "{} squares would pass the limit of 1 GiB; use .rle",
            area.size()
        );
        return Err(io::Error::other(cause));
    }
    writeln!(output, "!Rule: {}", rule_and_board(world))?;
    write_rows(&world.cells, area, output)
}

/// Writes the rows of an area that has all the cells in it.
pub fn write_rows(cells: &Cells, area: Area, output: &mut dyn Write) -> io::Result<()> {
    // The live cells come in reading order, so each row takes its own from the front.
    let mut cells = cells.iter().peekable();
    for row in area.top..area.bottom() {
        let mut line = vec![symbol_for(EMPTY); area.width as usize];
        while let Some((x, _, cell)) = cells.next_if(|&(_, y, _)| y == row) {
            line[(x - area.left) as usize] = symbol_for(cell);
        }
        line.push(b'\n');
        output.write_all(&line)?;
    }
    Ok(())
}

fn symbol_for(cell: Cell) -> u8 {
    KINDS[usize::from(cell)].symbol as u8
}
