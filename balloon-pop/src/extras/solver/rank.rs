//! How promising a board is, to a player who saves one color for last.
//!
//! The score alone is a poor guide, since it favors popping a large cluster now over letting it
//! grow. So a board's rank is a weighted sum of three parts:
//!
//! | Part | Meaning |
//! |---|---|
//! | Score | The points so far |
//! | Potential | The points that the saved color would bring if all other balloons vanished |
//! | Tidiness | A reward for neighbors that match, less penalties for lone balloons and blockers |
//!
//! A *lone* balloon matches none of its neighbors, so it may never pop. A *blocker* is a balloon of
//! another color above a saved one.
//!
//! A search ranks millions of moves, so only what a move changes is worked out again. The potential
//! changes only when the saved color pops. Tidiness is a sum over the columns, and changes only in
//! the columns of the popped cluster and the one on each side.

use multiversion::multiversion;

use super::bitboard::Bitboard;
use super::clusters::{ClusterFinder, MAX_COLUMNS, Move};
use super::column::{Column, Rows};
use super::scoring;

// The weights are in twentieths of a point, so that a rank is an integer: a weight of 200 is worth
// 10 points. They were tuned on random 15x15 boards of five colors.

/// A point that has been scored.
const SCORE_WEIGHT: i32 = 20;
/// A point of potential counts for less, since it may never be scored.
const POTENTIAL_WEIGHT: i32 = 13;
/// A blocker must pop before the saved balloons below it can rise to the top.
const BLOCKER_WEIGHT: i32 = -40;

/// What a balloon adds to the tidiness, by which of its neighbors it matches.
struct Weights {
    matches_below: i32,
    matches_right: i32,
    lone: i32,
}

const SAVED_COLOR: Weights = Weights {
    matches_below: 200,
    matches_right: 280,
    lone: -100,
};

const OTHER_COLORS: Weights = Weights {
    matches_below: 200,
    matches_right: 120,
    lone: -560,
};

/// Calls `found` with each move, and with the rank of the board that it leads to. `saved_color` is
/// a column filled with that color.
///
/// All but the oldest processors can count bits in one instruction, but by default the compiler
/// does not rely on that. So `multiversion` compiles this function twice, with and without such
/// instructions, and picks one version when the program runs. A function that it calls would be
/// compiled only once, without them. So its helpers are `#[inline(always)]`, which copies their
/// code into both versions.
#[multiversion(targets("x86_64+popcnt+lzcnt+bmi1+bmi2"))]
pub fn rank_moves(
    board: &Bitboard,
    score: i32,
    saved_color: Column,
    found: &mut dyn FnMut(Move, i32),
) {
    let before = board.columns();
    // The first and last columns are empty padding, so the real ones are `1..=last_col`.
    let last_col = before.len() - 2;
    // Each move is made on this copy, and then taken back.
    let mut scratch = [Column::default(); MAX_COLUMNS];
    scratch[..before.len()].copy_from_slice(before);

    // Prefix sums: entry n is the tidiness of columns 1 to n, so any range takes one subtraction.
    let mut tidiness_up_to = [0; MAX_COLUMNS];
    for col in 1..=last_col {
        tidiness_up_to[col] = tidiness_up_to[col - 1] + column_tidiness(&scratch, col, saved_color);
    }
    let potential_before = potential(before, saved_color);

    let mut finder = ClusterFinder::new(before);
    while let Some(cluster) = finder.next_cluster() {
        let left = cluster.left;
        let right = cluster.right;
        for col in left..=right {
            scratch[col] = before[col].without(cluster.rows[col]);
        }

        // A cluster has one color, so any one of its columns tells which.
        let pops_saved_color = before[left].matches(saved_color) & cluster.rows[left] != 0;
        let potential_after = if pops_saved_color {
            potential(&scratch[..before.len()], saved_color)
        } else {
            potential_before
        };

        // Subtract the old tidiness of the columns that are affected, and add the new.
        let first_changed = (left - 1).max(1);
        let last_changed = (right + 1).min(last_col);
        let outdated = tidiness_up_to[last_changed] - tidiness_up_to[first_changed - 1];
        let mut tidiness = tidiness_up_to[last_col] - outdated;
        for col in first_changed..=last_changed {
            tidiness += column_tidiness(&scratch, col, saved_color);
        }

        let score_after = score + cluster.points();
        let rank = SCORE_WEIGHT * score_after + POTENTIAL_WEIGHT * potential_after + tidiness;
        found(cluster.to_move(), rank);

        scratch[left..=right].copy_from_slice(&before[left..=right]);
    }
}

/// The points that the saved color would bring if all other balloons vanished.
///
/// It would rise to the top row. Balloons never change columns, so each unbroken run of columns
/// that have the color would then be one cluster.
#[inline(always)]
fn potential(board: &[Column], saved_color: Column) -> i32 {
    let mut points = 0;
    let mut balloons_in_run = 0;
    // The empty column at the end of the board closes the last run.
    for column in board {
        let balloons = count(column.matches(saved_color));
        if balloons == 0 {
            points += scoring::points(balloons_in_run as usize);
            balloons_in_run = 0;
        }
        balloons_in_run += balloons;
    }
    points
}

/// One column's share of the tidiness, with the weights applied.
#[inline(always)]
fn column_tidiness(board: &[Column; MAX_COLUMNS], col: usize, saved_color: Column) -> i32 {
    let column = board[col];
    let saved_rows = column.matches(saved_color);
    let other_rows = column.balloons() & !saved_rows;

    let matches_below = column.matches_below();
    let matches_above = matches_below << 1;
    let matches_left = column.matches(board[col - 1]);
    let matches_right = column.matches(board[col + 1]);
    let lone = !(matches_below | matches_above | matches_left | matches_right);

    // The rows from the top down to the lowest saved balloon: 0b0100 gives 0b0111. With no saved
    // balloon the shift is by 64, which `>>` does not allow, and `unbounded_shr` gives 0.
    let down_to_last_saved = Rows::MAX.unbounded_shr(saved_rows.leading_zeros());
    let mut tidiness = BLOCKER_WEIGHT * count(other_rows & down_to_last_saved);
    for (rows, weights) in [(saved_rows, SAVED_COLOR), (other_rows, OTHER_COLORS)] {
        tidiness += weights.matches_below * count(rows & matches_below);
        tidiness += weights.matches_right * count(rows & matches_right);
        tidiness += weights.lone * count(rows & lone);
    }
    tidiness
}

#[inline(always)]
fn count(rows: Rows) -> i32 {
    rows.count_ones() as i32
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shared::Random;

    use super::*;
    use crate::assignment::{Board, Color};

    fn rank_from_scratch(board: &Bitboard, score: i32, saved_color: Column) -> i32 {
        let columns = board.columns();
        let mut padded = [Column::default(); MAX_COLUMNS];
        padded[..columns.len()].copy_from_slice(columns);
        let mut rank = SCORE_WEIGHT * score + POTENTIAL_WEIGHT * potential(columns, saved_color);
        for col in 1..columns.len() - 1 {
            rank += column_tidiness(&padded, col, saved_color);
        }
        rank
    }

    #[test]
    fn column_without_the_saved_color_splits_the_potential() {
        let board = Board::from_symbols(&["^=o^", "^^=^"]).unwrap();
        let red = Column::filled(Color::Red);
        assert_eq!(potential(Bitboard::new(&board).columns(), red), 3 * 2 + 2);
    }

    proptest! {
        #[test]
        fn updating_a_rank_equals_working_it_out_again(
            rows in 2..12usize,
            cols in 2..12usize,
            seed: u64,
        ) {
            let board = Board::random(rows, cols, 3, &mut Random::new(seed)).unwrap();
            let board = Bitboard::new(&board);
            let red = Column::filled(Color::Red);
            rank_moves(&board, 100, red, &mut |chosen, rank| {
                let (after, points) = board.play(chosen);
                assert_eq!(rank, rank_from_scratch(&after, 100 + points, red));
            });
        }
    }
}
