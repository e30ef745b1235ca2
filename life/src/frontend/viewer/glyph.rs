//! How cells become characters. Without color, kinds are told apart by shape or weight.

use crate::assignment::{Cell, EMPTY, Kind};

/// The eight dots of a Braille character as (right, down), in the order of their bits:
///
/// ```text
/// 0 3
/// 1 4
/// 2 5
/// 6 7
/// ```
#[rustfmt::skip]
pub const BRAILLE_DOTS: [(i64, i64); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
/// The Braille character with no dots. Adding a dot's bit to it raises that dot.
const BLANK_BRAILLE: u32 = 0x2800;

/// A row for each kind of top cell, and a column for each kind of bottom cell: empty, the first
/// live kind, and any other, which is half as wide.
#[rustfmt::skip]
const HALF_BLOCKS: [[char; 3]; 3] = [
    [' ', '▄', '▖'],
    ['▀', '█', '▛'],
    ['▘', '▙', '▌'],
];

/// A part of a large cell, without color. Kinds beyond the shades have their own symbols.
pub fn large(cell: Cell, kinds: &[Kind]) -> char {
    const SHADES: [char; 3] = [' ', '█', '▒'];
    let index = usize::from(cell);
    match SHADES.get(index) {
        Some(&shade) => shade,
        None => kinds.get(index).map_or('?', |kind| kind.symbol),
    }
}

/// Two cells, one above the other, without color.
pub fn half_blocks(top: Cell, bottom: Cell) -> char {
    let shape = |cell: Cell| usize::from(cell).min(HALF_BLOCKS.len() - 1);
    HALF_BLOCKS[shape(top)][shape(bottom)]
}

/// Eight dots, in the order of [`BRAILLE_DOTS`].
pub fn braille(cells: [Cell; 8]) -> char {
    let mut bits = 0;
    for (bit, cell) in cells.into_iter().enumerate() {
        if cell != EMPTY {
            bits |= 1 << bit;
        }
    }
    if bits == 0 {
        return ' ';
    }
    char::from_u32(BLANK_BRAILLE + bits).expect("all 256 patterns are characters")
}
