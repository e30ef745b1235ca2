//! The cells of an RLE file.
//!
//! `b` is an empty square, `o` a live one, `$` the end of a row, and `!` the end. A count before a
//! letter or a `$` repeats it, which makes a "run". Empty squares at the end of a row are left out.
//!
//! ```text
//! bo$      .O.
//! 2bo$     ..O
//! 3o!      OOO
//! ```

use shared::text::quoted;

use super::alphabet::Alphabet;
use crate::Error;
use crate::assignment::{Cell, EMPTY, EXTROVERT};
use crate::format::draft::Draft;
use crate::format::fields::LineError;
use crate::world::{Area, MAX_COORDINATE, Strip};

/// A [`Strip`] has one bit of a `u64` for each square.
const STRIP_WIDTH: usize = 64;

/// The reader's place in the cells. A line may end anywhere, even inside a count.
pub struct Body {
    alphabet: Alphabet,
    /// Where the next cell goes.
    x: i64,
    y: i64,
    /// The length of the longest row above this one.
    width: i64,
    /// The number that has been read since the last letter or `$`, if any. It repeats the next one.
    count: Option<i64>,
    // These two are for `check_letters_are_unambiguous`.
    has_seen_lowercase_o: bool,
    has_seen_uppercase_b: bool,
    /// Whether the closing `!` has been read.
    pub has_ended: bool,
}

impl Body {
    pub fn new(draft: &Draft) -> Self {
        Self {
            alphabet: Alphabet::for_draft(draft),
            x: 0,
            y: 0,
            width: 0,
            count: None,
            has_seen_lowercase_o: false,
            has_seen_uppercase_b: false,
            has_ended: false,
        }
    }

    /// Reads a line to its end, or to the closing `!`.
    pub fn read_line(&mut self, line: &str, draft: &mut Draft) -> Result<(), LineError> {
        if draft.rule.is_none() {
            self.check_letters_are_unambiguous(line)?;
        }
        // Everything in RLE is ASCII, and bytes are faster to go through than characters.
        let bytes = line.as_bytes();
        let mut index = 0;
        while index < bytes.len() {
            let byte = bytes[index];
            let mut bytes_read = 1;
            if let Some(cell) = self.alphabet.cell_for(byte) {
                if self.count.is_some() {
                    self.read_run(cell, draft)?;
                } else {
                    bytes_read = self.read_single_cells(&bytes[index..], draft)?;
                }
            } else if byte.is_ascii_digit() {
                self.read_digit(byte)?;
            } else if byte == b'$' {
                self.end_row()?;
            } else if byte == b'!' {
                self.has_ended = true;
                break;
            } else {
                bytes_read = skip_space(&line[index..], draft)?;
            }
            index += bytes_read;
        }
        Ok(())
    }

    pub fn finish(&self, draft: &mut Draft) -> Result<(), LineError> {
        if self.count.is_some() && !self.has_ended {
            return Err("the pattern is cut short: it ends with a number".into());
        }
        // Without a header, the box is what was drawn, empty squares included.
        if draft.frame.is_none() {
            let width = self.width.max(self.x);
            // The current row counts only if something has been drawn in it.
            let height = if self.x > 0 { self.y + 1 } else { self.y };
            draft.frame = Some(Area::new(0, 0, width, height));
        }
        Ok(())
    }

    /// Without a rule, `B` is read as an extrovert. But extrovert files write a normal cell as `A`.
    /// So in a file that uses `o`, a `B` may be a mistyped `b`, and is an error.
    fn check_letters_are_unambiguous(&mut self, line: &str) -> Result<(), LineError> {
        let (cells, _comment) = line.split_once('!').unwrap_or((line, ""));
        self.has_seen_lowercase_o |= cells.contains('o');
        self.has_seen_uppercase_b |= cells.contains('B');
        if self.has_seen_lowercase_o && self.has_seen_uppercase_b {
            let advice = "write b, or name the rule";
            let cause = format!("B could be an empty square or an extrovert here; {advice}");
            return Err(cause.into());
        }
        Ok(())
    }

    fn read_run(&mut self, cell: Cell, draft: &mut Draft) -> Result<(), LineError> {
        let start = self.x;
        let length = self.take_count()?;
        self.x = check_coordinate(start + length)?;
        draft.cells.put_run(start, self.y, length, cell)?;
        Ok(())
    }

    /// Reads up to 64 letters in a row that have no count, such as `obbob`, into one strip, and
    /// returns how many it read. `bytes` must begin with a letter.
    ///
    /// A random pattern is mostly such letters. A processor guesses which way each `if` will go,
    /// and a wrong guess is slow. So the loop has no `if` for the kind of cell. It appends each
    /// cell to a number as a binary digit, and reverses the digits at the end. For `oob`:
    ///
    /// ```text
    /// after the loop       000…000110
    /// reversed             011000…000
    /// shifted by 64 - 3    000…000011     the first cell is in bit 0
    /// ```
    fn read_single_cells(&mut self, bytes: &[u8], draft: &mut Draft) -> Result<usize, Error> {
        let mut live: u64 = 0;
        let mut extrovert: u64 = 0;
        let mut length = 0;
        for &byte in bytes.iter().take(STRIP_WIDTH) {
            let Some(cell) = self.alphabet.cell_for(byte) else {
                break;
            };
            live = 2 * live + u64::from(cell != EMPTY);
            extrovert = 2 * extrovert + u64::from(cell == EXTROVERT);
            length += 1;
        }
        // Now bit 0 is the last cell, but in a strip it is the first.
        let unused_bits = STRIP_WIDTH - length;
        draft.cells.put_strip(Strip {
            x: self.x,
            y: self.y,
            live: live.reverse_bits() >> unused_bits,
            extrovert: extrovert.reverse_bits() >> unused_bits,
        })?;
        self.x += length as i64;
        Ok(length)
    }

    fn read_digit(&mut self, byte: u8) -> Result<(), Error> {
        let digit = i64::from(byte - b'0');
        let so_far = self.count.unwrap_or(0);
        let count = so_far.saturating_mul(10).saturating_add(digit);
        self.count = Some(check_coordinate(count)?);
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), LineError> {
        let rows = self.take_count()?;
        self.y = check_coordinate(self.y + rows)?;
        self.width = self.width.max(self.x);
        self.x = 0;
        Ok(())
    }

    /// Uses up the count. Without one, a run has the length 1.
    fn take_count(&mut self) -> Result<i64, LineError> {
        match self.count.take() {
            None => Ok(1),
            Some(0) => Err("a run cannot have the length 0".into()),
            Some(count) => Ok(count),
        }
    }
}

fn check_coordinate(coordinate: i64) -> Result<i64, Error> {
    if coordinate <= MAX_COORDINATE {
        Ok(coordinate)
    } else {
        Err(Error::TooFar)
    }
}

/// Returns the length in bytes of the white space character that `rest` begins with. Any other
/// character is an error, since it is neither a letter of the rule nor part of RLE.
fn skip_space(rest: &str, draft: &Draft) -> Result<usize, LineError> {
    let symbol = rest.chars().next().unwrap_or_default();
    if symbol.is_whitespace() {
        return Ok(symbol.len_utf8());
    }
    let cause = match (symbol, draft.rule) {
        ('F', _) if draft.is_life_history => "LifeHistory's state F is not supported".to_owned(),
        ('O' | 'X' | 'Y', _) => format!("RLE has no {symbol}; a live cell is o, in lower case"),
        ('B'..='X', Some(rule)) => format!("the rule {rule} has no state {symbol}"),
        _ => format!("{} is not RLE; put # before a comment", quoted(rest)),
    };
    Err(cause.into())
}
