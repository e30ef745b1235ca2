//! Building a clearable board by playing a game in reverse.
//!
//! A pop removes a cluster, and the balloons below it rise. The reverse is to insert a cluster, and
//! push the balloons below it down. Start with an empty board, and do that until it is full:
//!
//! ```text
//! empty      insert ^     insert =     insert o     insert +
//! . . .       ^ ^ .        ^ = =        o = =        o = =
//! . . .       . . .        . ^ .        o ^ .        o + +
//! . . .       . . .        . . .        ^ . .        ^ ^ +
//! ```
//!
//! A new cluster must touch no other balloon of its color. Then popping it removes exactly what was
//! inserted, and restores the board from before. So popping the clusters from the last to the first
//! clears the board.
//!
//! Clusters are chosen by trial and error. When none seems to fit, the search *backtracks*: it
//! takes out the last few clusters, and goes on from there.

use shared::{Position, Random};

use super::columns::Columns;
use crate::assignment::Color;
use crate::game::Game;

/// After this many random clusters in a row that do not fit, the board counts as a dead end.
const MAX_ATTEMPTS: usize = 300;

/// After this many dead ends, the next one makes the search give up.
const MAX_DEAD_ENDS: usize = 300;

/// The most clusters that are taken out at a dead end. The last one may not be the one at fault.
const MAX_BACKTRACK: usize = 4;

/// A cluster's width is drawn from this list. Most are wide, because later insertions tear a wide
/// cluster apart, and that mixes the board.
const WIDTHS: [usize; 6] = [1, 2, 2, 2, 3, 3];

/// How often a column of a cluster gets one more balloon, so that the shapes vary.
const EXTRA_BALLOON_CHANCE: f64 = 0.15;

/// The squares of a cluster: column by column, each from the top down.
type Cluster = Vec<Position>;

/// A full board and its solution, or `None` after too many dead ends.
pub fn build(rows: usize, cols: usize, colors: usize, random: &mut Random) -> Option<Game> {
    let mut board = Columns::empty(rows, cols);
    let mut inserted: Vec<Cluster> = Vec::new();
    let mut dead_ends = 0;
    while board.air() > 0 {
        if let Some(cluster) = insert_cluster(&mut board, colors, random) {
            inserted.push(cluster);
        } else if dead_ends < MAX_DEAD_ENDS {
            dead_ends += 1;
            backtrack(&mut board, &mut inserted, random);
        } else {
            return None;
        }
    }
    let mut game = Game::new(board.to_board());
    // Any balloon of a cluster pops all of it.
    game.clearing_moves = Some(inserted.iter().rev().map(|cluster| cluster[0]).collect());
    Some(game)
}

/// Tries random clusters until one fits, and returns it. At a dead end, the board is unchanged.
fn insert_cluster(board: &mut Columns, colors: usize, random: &mut Random) -> Option<Cluster> {
    for _ in 0..MAX_ATTEMPTS {
        let color = Color::ALL[random.below(colors)];
        let Some(cluster) = random_cluster(board, random) else {
            continue;
        };
        board.insert(&cluster, color);
        if !touches_own_color(board, &cluster, color) && !has_unfillable_gap(board) {
            return Some(cluster);
        }
        board.remove(&cluster);
    }
    None
}

/// Takes out the last few clusters.
fn backtrack(board: &mut Columns, inserted: &mut Vec<Cluster>, random: &mut Random) {
    let count = 1 + random.below(MAX_BACKTRACK);
    for _ in 0..count {
        if let Some(cluster) = inserted.pop() {
            board.remove(&cluster);
        }
    }
}

/// A random shape in a random place, or `None` if it sticks out of the board or overfills a column.
///
/// Its columns all start in one row, which joins them, and hang down from there:
///
/// ```text
/// o      o o      o o o
/// o                 o
/// ```
fn random_cluster(board: &Columns, random: &mut Random) -> Option<Cluster> {
    let covered_col = random_column_with_air(board, random);
    let width = WIDTHS[random.below(WIDTHS.len())];
    // `covered_col` may be any of the cluster's columns, so start up to `width - 1` to its left.
    let left = covered_col.checked_sub(random.below(width))?;
    if left + width > board.cols() {
        return None;
    }
    let cols = left..left + width;

    // Starting any lower than the end of the shortest column would leave air above a balloon.
    let shortest = cols.clone().map(|col| board.balloons_in(col)).min()?;
    let top = random.below(shortest + 1);

    // A cluster has at least two balloons.
    let least_height = if width == 1 { 2 } else { 1 };
    let mut cluster = Vec::new();
    for col in cols {
        let mut height = least_height;
        if random.chance(EXTRA_BALLOON_CHANCE) {
            height += 1;
        }
        if height > board.air_in(col) {
            return None;
        }
        for row in top..top + height {
            cluster.push(Position::new(row, col));
        }
    }
    Some(cluster)
}

/// The column of a random square of air. Emptier columns are likelier, so all fill up together.
fn random_column_with_air(board: &Columns, random: &mut Random) -> usize {
    let mut squares_to_skip = random.below(board.air());
    let mut col = 0;
    while squares_to_skip >= board.air_in(col) {
        squares_to_skip -= board.air_in(col);
        col += 1;
    }
    col
}

/// Whether a balloon outside the cluster would pop along with it.
fn touches_own_color(board: &Columns, cluster: &[Position], color: Color) -> bool {
    for &Position { row, col } in cluster {
        // One less than 0 wraps around to a huge number, which is off the board as it should be.
        let neighbors = [
            Position::new(row + 1, col),
            Position::new(row, col + 1),
            Position::new(row.wrapping_sub(1), col),
            Position::new(row, col.wrapping_sub(1)),
        ];
        for neighbor in neighbors {
            if board.color(neighbor) == Some(color) && !cluster.contains(&neighbor) {
                return true;
            }
        }
    }
    false
}

/// Whether some column has room for just one balloon, and the columns beside it are full.
/// A cluster has at least two balloons, so none can fill that square.
fn has_unfillable_gap(board: &Columns) -> bool {
    for col in 0..board.cols() {
        if board.air_in(col) == 1 {
            let air_on_left = col > 0 && board.air_in(col - 1) > 0;
            let air_on_right = col + 1 < board.cols() && board.air_in(col + 1) > 0;
            if !air_on_left && !air_on_right {
                return true;
            }
        }
    }
    false
}
