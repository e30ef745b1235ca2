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
        let has_extroverts = matches!(draft.rule, None | Some(Rule::Extrovert));
        let cells = std::array::from_fn(|byte| match byte as u8 {
            b'b' | b'.' => Some(EMPTY),
            // Some old files mark special live cells with `x` and `y`.
            b'o' | b'A' | b'x' | b'y' => Some(NORMAL),
            // These are empty squares and live cells with marks on them. The marks are dropped.
            b'B' | b'D' if draft.is_life_history => Some(EMPTY),
            b'C' | b'E' if draft.is_life_history => Some(NORMAL),
            b'B' if has_extroverts => Some(EXTROVERT),
            _ => None,
        });
        Self { cells }
    }

    /// The cell that a byte of the file stands for, if it is one of the letters.
    pub fn cell_for(&self, byte: u8) -> Option<Cell> {
        self.cells[usize::from(byte)]
    }
}
