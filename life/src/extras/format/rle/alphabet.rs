//! Which cell each letter of an RLE file stands for.
//!
//! A rule with two states writes them as `b` and `o`. A rule with more writes `.`, `A`, `B` and so
//! on. Real files mix the two, so `b`, `o`, `.` and `A` are accepted under every rule. What the
//! letters from `B` on mean depends on the rule.

use crate::assignment::{Cell, EMPTY, EXTROVERT, NORMAL};
use crate::format::draft::Draft;
use crate::world::Rule;

pub struct Alphabet {
    /// The cell for each byte, or `None` if it is not one of the letters. On random cells, a table
    /// is faster than a `match`.
    cells: [Option<Cell>; 256],
}

impl Alphabet {
    /// The letters of the rule that the file has named so far.
    pub fn for_draft(draft: &Draft) -> Self {
        let mut alphabet = Self { cells: [None; 256] };
        alphabet.define("b.", EMPTY);
        // Some old files mark special live cells with `x` and `y`.
        alphabet.define("oAxy", NORMAL);
        if draft.is_life_history {
            // These are empty squares and live cells with marks on them. The marks are dropped.
            alphabet.define("BD", EMPTY);
            alphabet.define("CE", NORMAL);
        } else if matches!(draft.rule, None | Some(Rule::Extrovert)) {
            alphabet.define("B", EXTROVERT);
        }
        alphabet
    }

    /// The cell that a byte of the file stands for, if it is one of the letters.
    pub fn cell_for(&self, byte: u8) -> Option<Cell> {
        self.cells[usize::from(byte)]
    }

    fn define(&mut self, letters: &str, cell: Cell) {
        for letter in letters.bytes() {
            self.cells[usize::from(letter)] = Some(cell);
        }
    }
}
