//! Writing run-length encoding. `rle/mod.rs` and `rle/body.rs` describe the format.

use std::io::{self, Write};

use crate::assignment::EMPTY;
use crate::format::board_suffix::rule_and_board;
use crate::world::{Area, Rule, World};

/// The longest line of cells in an RLE file, by custom.
const MAX_LINE_LENGTH: usize = 70;

/// The letters for an empty square, a normal cell and an extrovert.
const EXTROVERT_LETTERS: [u8; 3] = *b".AB";
/// The same for every other rule, under which any live cell is `o`.
const TWO_STATE_LETTERS: [u8; 3] = *b"boo";

/// Joins equal symbols into runs, and runs into lines.
struct RunWriter<'a> {
    output: &'a mut dyn Write,
    /// The finished runs that have yet to be written.
    line: Vec<u8>,
    /// The run that may still grow. Its length is 0 if there is none.
    run_symbol: u8,
    run_length: i64,
}

/// Writes RLE that keeps everything: cells, rule, board, position and generation.
pub fn write_rle(world: &World, output: &mut dyn Write) -> io::Result<()> {
    let area = world.cells.area().unwrap_or_default();
    let Area {
        left,
        top,
        width,
        height,
    } = area;
    let rule = rule_and_board(world);
    writeln!(output, "#CXRLE Pos={left},{top} Gen={}", world.generation)?;
    writeln!(output, "x = {width}, y = {height}, rule = {rule}")?;
    write_body(world, area, output)
}

/// A world lists only its live cells. The gap before each one becomes row ends and empty squares.
fn write_body(world: &World, area: Area, output: &mut dyn Write) -> io::Result<()> {
    let letters = if world.rule == Rule::Extrovert {
        EXTROVERT_LETTERS
    } else {
        TWO_STATE_LETTERS
    };
    let mut writer = RunWriter {
        output,
        line: Vec::new(),
        run_symbol: 0,
        run_length: 0,
    };
    // The first square that has not been written yet.
    let mut next_x = area.left;
    let mut next_y = area.top;
    for (x, y, cell) in world.cells.iter() {
        if y > next_y {
            writer.push(b'$', y - next_y)?;
            next_x = area.left;
            next_y = y;
        }
        writer.push(letters[usize::from(EMPTY)], x - next_x)?;
        writer.push(letters[usize::from(cell)], 1)?;
        next_x = x + 1;
    }
    writer.push(b'!', 1)?;
    writer.end_run()?;
    writer.end_line(writer.line.len())
}

impl RunWriter<'_> {
    /// Adds a symbol `count` times, which may be 0.
    fn push(&mut self, symbol: u8, count: i64) -> io::Result<()> {
        if count > 0 && symbol != self.run_symbol {
            self.end_run()?;
            self.run_symbol = symbol;
        }
        self.run_length += count;
        Ok(())
    }

    fn end_run(&mut self) -> io::Result<()> {
        let start = self.line.len();
        if self.run_length > 1 {
            write!(self.line, "{}", self.run_length)?;
        }
        if self.run_length > 0 {
            self.line.push(self.run_symbol);
        }
        self.run_length = 0;
        // A run that does not fit begins the next line.
        if self.line.len() > MAX_LINE_LENGTH {
            self.end_line(start)?;
        }
        Ok(())
    }

    /// Writes the first `length` characters as a line, and keeps the rest.
    fn end_line(&mut self, length: usize) -> io::Result<()> {
        self.output.write_all(&self.line[..length])?;
        self.line.drain(..length);
        writeln!(self.output)
    }
}
