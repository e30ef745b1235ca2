//! The rules as logic gates, which step a whole word of cells at once: *bit slicing*.
//!
//! A *word* is an integer that holds a row of cells, one in each bit. The *gates* are `&` (and),
//! `|` (or), `^` (exclusive or) and `!` (not). They work on all bits side by side, so a formula
//! that is made of them runs for every cell of the word in the time of one. To read this file,
//! pretend that each word is a single bit that belongs to a single cell.
//!
//! A number does not fit in a bit, so it takes one word for each of its binary digits:
//!
//! ```text
//! the number, for each of six cells    0 1 2 3 2 0
//! the word `ones`                      0 1 0 1 0 0
//! the word `twos`                      0 0 1 1 1 0
//! ```
//!
//! Each rule needs the number of live cells in the 3x3 *block* around a cell. That count includes
//! the cell itself, so for a live cell it is one more than its neighbors. It is added up as in
//! hardware. A *half adder* adds two bits, and a *full adder* three. Each gives a sum bit, and a
//! carry bit that is worth twice as much. Below, "2s" means a bit that is worth 2, and so on.
//!
//! ```text
//! west + cell + east ─ full adder ─ (1s, 2s)       for each of the three rows
//!
//! the three 1s ─ full adder ─┬────────────────────────────────────────── ones
//!                            └─ 2s ─┬ half adder ─┬───────────────────── twos
//! the three 2s ─ full adder ─┬─ 2s ─┘             └─ 4s ─┬ half adder ─┬ fours
//!                            └─ 4s ──────────────────────┘             └ eights
//! ```
//!
//! The engines work out each row's sum once and use it three times: for the row itself, the row
//! above and the row below.
//!
//! *Vector instructions* let the processor work on several words at once. The functions here are
//! `inline(always)`, so that they become part of the engines' loops, and are compiled with the same
//! vector instructions as those loops.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::world::Rule;

/// A row of cells: `u64` in the bits engine, and `u32` in the hash engine.
pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// "No" for every cell.
    const ALL_ZEROS: Self;
    /// "Yes" for every cell.
    const ALL_ONES: Self;
}

impl Word for u32 {
    const ALL_ZEROS: Self = 0;
    const ALL_ONES: Self = Self::MAX;
}

impl Word for u64 {
    const ALL_ZEROS: Self = 0;
    const ALL_ONES: Self = Self::MAX;
}

/// Which of this file's functions computes a rule. An engine matches on it outside its inner loop.
pub enum Circuit<W> {
    /// Use [`conway`]. A table would give the same answer with several times the gates.
    Conway,
    /// Use [`extrovert`].
    Extrovert,
    /// Use [`Table::next`].
    Table(Table<W>),
}

/// Any birth/survival rule. For each count of a block, from 0 to 9, it says whether the cell in the
/// center is live in the next generation. Each answer is a whole word, `ALL_ZEROS` or `ALL_ONES`,
/// so that it applies to every cell of a row.
pub struct Table<W> {
    /// The answers for a center that is empty now.
    if_empty: [W; 10],
    /// The answers for a center that is live now.
    if_live: [W; 10],
}

/// The 3x3 block around a cell, with each of its rows added up already.
#[derive(Clone, Copy)]
pub struct Block<W> {
    /// Whether the cell in the center is live.
    pub center: W,
    /// The row above, the cell's own row, and the row below.
    pub rows: [RowSum<W>; 3],
}

/// How many of three cells in a row are live, from 0 to 3.
#[derive(Clone, Copy)]
pub struct RowSum<W> {
    pub ones: W,
    pub twos: W,
}

/// How many cells of a block are live, from 0 to 9.
struct Count<W> {
    ones: W,
    twos: W,
    fours: W,
    eights: W,
}

/// The next generation under the extrovert rule.
pub struct NextCells<W> {
    /// The live cells of both kinds.
    pub live: W,
    /// Those of them that are extroverts.
    pub extrovert: W,
}

impl<W: Word> Circuit<W> {
    #[inline(always)]
    pub fn for_rule(rule: Rule) -> Self {
        match rule {
            Rule::CONWAY => Self::Conway,
            Rule::Extrovert => Self::Extrovert,
            Rule::BirthSurvival { birth, survival } => Self::Table(Table::new(birth, survival)),
        }
    }
}

/// Whether a cell is live in the next generation of Conway's game.
#[inline(always)]
pub fn conway<W: Word>(block: Block<W>) -> W {
    // count   empty center          live center
    // 3       3 neighbors: born     2 neighbors: survives
    // 4       4 neighbors: empty    3 neighbors: survives
    //
    // So a count of 3 always gives a live cell, and 4 does if the center is live. Of the two
    // counts, only 3 has its ones digit set.
    let count = block.count();
    count.is_three_or_four() & (count.ones | block.center)
}

/// What a cell is in the next generation of the extrovert game. `live` is its block with both kinds
/// counted, and `extroverts` is the same block with only the extroverts.
#[inline(always)]
pub fn extrovert<W: Word>(live: Block<W>, extroverts: Block<W>) -> NextCells<W> {
    let is_empty = !live.center;
    let is_extrovert = extroverts.center;
    let is_normal = live.center & !is_extrovert;

    // A live cell counts itself, so 2 or 3 neighbors make a block of 3 or 4, and 4 or 5 neighbors
    // make a block of 5 or 6.
    let count = live.count();
    let normal_survives = is_normal & count.is_three_or_four();
    let extrovert_survives = is_extrovert & count.is_five_or_six();
    let is_born = is_empty & count.is_three();

    // A newborn has 0 to 3 extrovert parents. Of those numbers, 2 and 3 have their twos digit set.
    let is_born_extrovert = is_born & extroverts.count().twos;
    NextCells {
        live: is_born | normal_survives | extrovert_survives,
        extrovert: is_born_extrovert | extrovert_survives,
    }
}

impl<W: Word> Table<W> {
    /// `birth` and `survival` are indexed by the number of neighbors, as in [`Rule`].
    fn new(birth: [bool; 9], survival: [bool; 9]) -> Self {
        let mut if_empty = [W::ALL_ZEROS; 10];
        let mut if_live = [W::ALL_ZEROS; 10];
        for neighbors in 0..=8 {
            if birth[neighbors] {
                if_empty[neighbors] = W::ALL_ONES;
            }
            if survival[neighbors] {
                // The block of a live cell counts the cell too.
                if_live[neighbors + 1] = W::ALL_ONES;
            }
        }
        Self { if_empty, if_live }
    }

    /// Whether a cell is live in the next generation.
    ///
    /// For a single cell this would be `table[count]`. But each cell of a word has its own count,
    /// so there is no one index. Instead all ten answers enter a knockout tournament. In each round
    /// one digit of the count picks the winners, and the answer for the cell's own count is left:
    ///
    /// ```text
    /// the answer for count   0   1   2   3   4   5   6   7   8   9
    /// `ones` picks           └─┬─┘   └─┬─┘   └─┬─┘   └─┬─┘   └─┬─┘
    /// `twos` picks             └───┬───┘       └───┬───┘       │
    /// `fours` picks                └───────┬───────┘           │
    /// `eights` picks                       └─────────┬─────────┘
    /// ```
    ///
    /// A digit of 0 picks the left side, and 1 the right. Take a count of 6, or 0110 in binary.
    /// `ones` is 0, which leaves 0, 2, 4, 6 and 8. `twos` is 1, which leaves 2, 6 and 8. `fours` is
    /// 1, which leaves 6 and 8. `eights` is 0, so 6 wins.
    #[inline(always)]
    pub fn next(&self, block: Block<W>) -> W {
        let count = block.count();
        let answer = |n: usize| select(block.center, self.if_empty[n], self.if_live[n]);
        // The center of a block of 0 can only be empty, and that of a block of 9 only live.
        let answer_for_0 = self.if_empty[0];
        let answer_for_9 = self.if_live[9];

        let for_0_or_1 = select(count.ones, answer_for_0, answer(1));
        let for_2_or_3 = select(count.ones, answer(2), answer(3));
        let for_4_or_5 = select(count.ones, answer(4), answer(5));
        let for_6_or_7 = select(count.ones, answer(6), answer(7));
        let for_8_or_9 = select(count.ones, answer(8), answer_for_9);

        let for_0_to_3 = select(count.twos, for_0_or_1, for_2_or_3);
        let for_4_to_7 = select(count.twos, for_4_or_5, for_6_or_7);

        let for_0_to_7 = select(count.fours, for_0_to_3, for_4_to_7);

        select(count.eights, for_0_to_7, for_8_or_9)
    }
}

impl<W: Word> Block<W> {
    /// Adds up the three rows, as in the diagram at the top of this file.
    #[inline(always)]
    fn count(self) -> Count<W> {
        let [above, own, below] = self.rows;
        let (ones, carried_twos) = full_adder(above.ones, own.ones, below.ones);
        let (row_twos, row_fours) = full_adder(above.twos, own.twos, below.twos);
        let (twos, carried_fours) = half_adder(row_twos, carried_twos);
        let (fours, eights) = half_adder(row_fours, carried_fours);
        Count {
            ones,
            twos,
            fours,
            eights,
        }
    }
}

impl<W: Word> RowSum<W> {
    #[inline(always)]
    pub fn of(west: W, cell: W, east: W) -> Self {
        let (ones, twos) = full_adder(west, cell, east);
        Self { ones, twos }
    }
}

// None of these needs `eights`. Without it, 8 and 9 look like 0 and 1, and the answer for all four
// is no.
impl<W: Word> Count<W> {
    /// 011 or 100 in binary: both low digits differ from the fours digit.
    #[inline(always)]
    fn is_three_or_four(&self) -> W {
        (self.ones ^ self.fours) & (self.twos ^ self.fours)
    }

    /// Of 3 and 4, the odd one.
    #[inline(always)]
    fn is_three(&self) -> W {
        self.is_three_or_four() & self.ones
    }

    /// 101 or 110 in binary: the fours digit, and exactly one of the low digits.
    #[inline(always)]
    fn is_five_or_six(&self) -> W {
        self.fours & (self.ones ^ self.twos)
    }
}

/// Adds two bits, and gives the sum and the carry.
#[inline(always)]
fn half_adder<W: Word>(a: W, b: W) -> (W, W) {
    (a ^ b, a & b)
}

/// Adds three bits, and gives the sum and the carry.
#[inline(always)]
fn full_adder<W: Word>(a: W, b: W, c: W) -> (W, W) {
    let (partial_sum, first_carry) = half_adder(a, b);
    let (sum, second_carry) = half_adder(partial_sum, c);
    // Three bits add up to 3 at most, so only one of the two can carry.
    (sum, first_carry | second_carry)
}

/// An `if` for each bit, which hardware calls a *multiplexer*: the result has the bit of `if_zero`
/// where `condition` has a 0, and the bit of `if_one` where it has a 1.
#[inline(always)]
fn select<W: Word>(condition: W, if_zero: W, if_one: W) -> W {
    // Flipping the bits in which the two differ turns `if_zero` into `if_one`.
    let differences = if_zero ^ if_one;
    if_zero ^ (condition & differences)
}
