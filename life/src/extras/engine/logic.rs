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
//! Each rule needs the number of a cell's live neighbors, in the 3x3 *block* around it. That is
//! added up as in hardware. A *half adder* adds two bits, and a *full adder* three. Each gives a
//! sum bit, and a carry bit that is worth twice as much. Below, "2s" means a bit that is worth 2,
//! and so on.
//!
//! ```text
//! west + cell + east ─ full adder ─ (1s, 2s)       for the rows above and below
//! west + east ──────── half adder ─ (1s, 2s)       for the cell's own row
//!
//! the three 1s ─ full adder ─┬────────────────────────────────────────── ones
//!                            └─ 2s ─┬ half adder ─┬───────────────────── twos
//! the three 2s ─ full adder ─┬─ 2s ─┘             └─ 4s ─┬ half adder ─┬ fours
//!                            └─ 4s ──────────────────────┘             └ eights
//! ```
//!
//! `rows.rs` applies these formulas to a square of cells. They are `inline(always)`, so that they
//! become part of its loop, and the compiler drops each gate whose result a rule does not use.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::world::Rule;

/// A row of cells: `u64` in the bits engine, and `u32` in the hash engine.
pub trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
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

/// Any birth/survival rule. For each number of neighbors, it says whether a cell is live in the
/// next generation. Each answer is a whole word, `ALL_ZEROS` or `ALL_ONES`, so that it applies to
/// every cell of a row.
pub struct Table<W> {
    /// The answers for a cell that is empty now.
    birth: [W; 9],
    /// The answers for a cell that is live now.
    survival: [W; 9],
}

/// The 3x3 block around a cell, with each of its rows added up already.
#[derive(Clone, Copy)]
pub struct Block<W> {
    pub above: Row<W>,
    pub own: Row<W>,
    pub below: Row<W>,
}

/// A cell, and the two beside it.
#[derive(Clone, Copy)]
pub struct Row<W> {
    cell: W,
    /// How many of the two beside it are live.
    sides: Sum<W>,
    /// How many of all three are live.
    all: Sum<W>,
}

/// What an adder gives: a number from 0 to 3.
#[derive(Clone, Copy)]
struct Sum<W> {
    low: W,
    carry: W,
}

/// How many neighbors of a cell are live, from 0 to 8.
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
            Rule::BirthSurvival { birth, survival } => {
                let word = |is_live| if is_live { W::ALL_ONES } else { W::ALL_ZEROS };
                Self::Table(Table {
                    birth: birth.map(word),
                    survival: survival.map(word),
                })
            }
        }
    }
}

/// Whether a cell is live in the next generation of Conway's game.
#[inline(always)]
pub fn conway<W: Word>(block: Block<W>) -> W {
    // With 3 neighbors it is live in any case, and with 2 if it is live now. Of the two numbers,
    // only 3 has its ones digit set.
    block.has_two_or_three() & (block.count().ones | block.own.cell)
}

/// What a cell is in the next generation of the extrovert game. `block` has the cells of both
/// kinds.
#[inline(always)]
pub fn extrovert<W: Word>(
    block: Block<W>,
    is_extrovert: W,
    has_extrovert_parents: W,
) -> NextCells<W> {
    let is_empty = !block.own.cell;
    let count = block.count();
    // 4 and 5 are 100 and 101 in binary.
    let extrovert_survives = is_extrovert & count.fours & !count.twos;
    // Any other cell lives or dies as in Conway's game.
    let other_is_live = !is_extrovert & conway(block);
    let is_born_extrovert = is_empty & other_is_live & has_extrovert_parents;
    NextCells {
        live: other_is_live | extrovert_survives,
        extrovert: is_born_extrovert | extrovert_survives,
    }
}

impl<W: Word> Table<W> {
    /// Whether a cell is live in the next generation.
    ///
    /// For a single cell this would be `table[count]`. But each cell of a word has its own count,
    /// so there is no one index. Instead all nine answers enter a knockout tournament. In each
    /// round one digit of the count picks the winners, and the answer for the cell's own count is
    /// left:
    ///
    /// ```text
    /// the answer for count   0   1   2   3   4   5   6   7   8
    /// `ones` picks           └─┬─┘   └─┬─┘   └─┬─┘   └─┬─┘   │
    /// `twos` picks             └───┬───┘       └───┬───┘     │
    /// `fours` picks                └───────┬───────┘         │
    /// `eights` picks                       └────────┬────────┘
    /// ```
    ///
    /// A digit of 0 picks the left side, and 1 the right. Take a count of 6, or 0110 in binary.
    /// `ones` is 0, which leaves 0, 2, 4, 6 and 8. `twos` is 1, which leaves 2, 6 and 8. `fours` is
    /// 1, which leaves 6 and 8. `eights` is 0, so 6 wins.
    #[inline(always)]
    pub fn next(&self, block: Block<W>) -> W {
        let count = block.count();
        let answer = |n: usize| select(block.own.cell, self.birth[n], self.survival[n]);

        let for_0_or_1 = select(count.ones, answer(0), answer(1));
        let for_2_or_3 = select(count.ones, answer(2), answer(3));
        let for_4_or_5 = select(count.ones, answer(4), answer(5));
        let for_6_or_7 = select(count.ones, answer(6), answer(7));

        let for_0_to_3 = select(count.twos, for_0_or_1, for_2_or_3);
        let for_4_to_7 = select(count.twos, for_4_or_5, for_6_or_7);

        let for_0_to_7 = select(count.fours, for_0_to_3, for_4_to_7);

        select(count.eights, for_0_to_7, answer(8))
    }
}

impl<W: Word> Block<W> {
    /// Whether the cell has 2 or 3 neighbors. That is so if the twos digit is set and the fours
    /// digit is not. With the twos digit set, nothing was carried out of it, so this need not add
    /// that.
    #[inline(always)]
    pub fn has_two_or_three(self) -> W {
        self.count().twos & !self.sum_of_twos().carry
    }

    /// Adds up the three rows, as in the diagram at the top of this file.
    #[inline(always)]
    fn count(self) -> Count<W> {
        let ones = full_adder(self.above.all.low, self.below.all.low, self.own.sides.low);
        let twos = half_adder(self.sum_of_twos().low, ones.carry);
        let fours = half_adder(self.sum_of_twos().carry, twos.carry);
        Count {
            ones: ones.low,
            twos: twos.low,
            fours: fours.low,
            eights: fours.carry,
        }
    }

    #[inline(always)]
    fn sum_of_twos(self) -> Sum<W> {
        full_adder(
            self.above.all.carry,
            self.below.all.carry,
            self.own.sides.carry,
        )
    }
}

impl<W: Word> Row<W> {
    /// Bit 0 is on the left, so `<< 1` lines each cell up with its west neighbor, and `>> 1` with
    /// its east neighbor.
    #[inline(always)]
    pub fn of(cell: W) -> Self {
        let west = cell << 1;
        let east = cell >> 1;
        Self {
            cell,
            sides: half_adder(west, east),
            all: full_adder(west, east, cell),
        }
    }
}

#[inline(always)]
fn half_adder<W: Word>(a: W, b: W) -> Sum<W> {
    Sum {
        low: a ^ b,
        carry: a & b,
    }
}

#[inline(always)]
fn full_adder<W: Word>(a: W, b: W, c: W) -> Sum<W> {
    let first = half_adder(a, b);
    let second = half_adder(first.low, c);
    Sum {
        low: second.low,
        // Three bits add up to 3 at most, so only one of the two can carry.
        carry: first.carry | second.carry,
    }
}

/// An `if` for each bit, which hardware calls a *multiplexer*: the result has the bit of `if_zero`
/// where `condition` has a 0, and the bit of `if_one` where it has a 1.
#[inline(always)]
fn select<W: Word>(condition: W, if_zero: W, if_one: W) -> W {
    // Flipping the bits in which the two differ turns `if_zero` into `if_one`.
    let differences = if_zero ^ if_one;
    if_zero ^ (condition & differences)
}
