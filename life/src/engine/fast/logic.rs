//! The rules as logic gates, applied to every bit of a word at once.
//!
//! One word holds a row of cells. Nine words hold, bit for bit, each cell and its eight neighbors.
//! Adding eight one-bit numbers then takes a few adders, as it would in hardware:
//!
//! ```text
//! above:  NW N NE ─ full adder ─┐ 1s ─ full adder ───────────────────────── ones
//! beside:  W    E ─ half adder ─┤          └ 2s ─┐
//! below:  SW S SE ─ full adder ─┘ 2s ─ full adder ─ 2s ─ half adder ─────── twos
//!                                          └ 4s ────────── └ 4s ─ half adder ─ fours, eights
//! ```
//!
//! Everything here is `inline(always)`, so that it is compiled into the engines' loops with
//! whatever vector instructions those are compiled for.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::world::Rule;

/// `u64` in the bits engine, and `u32` in the hash engine.
pub trait Word:
    Copy
    + Default
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
}

impl Word for u32 {}
impl Word for u64 {}

/// Three rows of [west, middle, east].
pub type Around<W> = [[W; 3]; 3];

/// The number of live neighbors, one word for each binary digit.
struct Count<W> {
    ones: W,
    twos: W,
    fours: W,
    eights: W,
}

/// B3/S23.
#[inline(always)]
pub fn conway<W: Word>(live: Around<W>) -> W {
    let Count { ones, twos, fours, .. } = count(live);
    twos & !fours & (ones | live[1][1])
}

/// The next (live cells, extroverts among them).
#[inline(always)]
pub fn extrovert<W: Word>(live: Around<W>, extroverts: Around<W>) -> (W, W) {
    let Count { ones, twos, fours, .. } = count(live);
    let (is_live, is_extrovert) = (live[1][1], extroverts[1][1]);
    let (two_or_three, four_or_five) = (twos & !fours, fours & !twos);
    let born = !is_live & two_or_three & ones;
    let normal_lives = is_live & !is_extrovert & two_or_three;
    let extrovert_lives = is_extrovert & four_or_five;
    // Of three parents, the count of extroverts has its twos digit set just if it is 2 or 3.
    let born_extrovert = born & count(extroverts).twos;
    (born | normal_lives | extrovert_lives, born_extrovert | extrovert_lives)
}

/// Any birth/survival rule: for each count, a word of all ones or all zeros.
#[derive(Clone, Copy)]
pub struct Table<W> {
    birth: [W; 9],
    survival: [W; 9],
}

impl<W: Word> Table<W> {
    /// `None` for the extrovert rule.
    pub fn of(rule: Rule) -> Option<Self> {
        let Rule::BirthSurvival { birth, survival } = rule else { return None };
        let word = |on| if on { !W::default() } else { W::default() };
        Some(Self { birth: birth.map(word), survival: survival.map(word) })
    }

    /// Each binary digit of the count chooses between two halves of the table.
    #[inline(always)]
    pub fn next(&self, live: Around<W>) -> W {
        let Count { ones, twos, fours, eights } = count(live);
        let fate = |n: usize| choose(live[1][1], self.birth[n], self.survival[n]);
        let pair = |n| choose(ones, fate(n), fate(n + 1));
        let (low, high) = (choose(twos, pair(0), pair(2)), choose(twos, pair(4), pair(6)));
        choose(eights, choose(fours, low, high), fate(8))
    }
}

#[inline(always)]
fn count<W: Word>([above, [west, _, east], below]: Around<W>) -> Count<W> {
    let ((above_1, above_2), (below_1, below_2)) = (full_adder(above), full_adder(below));
    let (beside_1, beside_2) = half_adder(west, east);
    let (ones, carried_2) = full_adder([above_1, beside_1, below_1]);
    let (sum_2, sum_4) = full_adder([above_2, beside_2, below_2]);
    let (twos, carried_4) = half_adder(sum_2, carried_2);
    let (fours, eights) = half_adder(sum_4, carried_4);
    Count { ones, twos, fours, eights }
}

/// (sum, carry)
#[inline(always)]
fn half_adder<W: Word>(a: W, b: W) -> (W, W) {
    (a ^ b, a & b)
}

/// (sum, carry)
#[inline(always)]
fn full_adder<W: Word>([a, b, c]: [W; 3]) -> (W, W) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

#[inline(always)]
fn choose<W: Word>(switch: W, if_zero: W, if_one: W) -> W {
    if_zero ^ (switch & (if_zero ^ if_one))
}
