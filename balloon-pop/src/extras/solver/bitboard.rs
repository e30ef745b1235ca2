//! The solver's own board. A *bitboard* stores the squares of a game as the bits of integers.
//!
//! It follows the same rules as the assignment's [`Board`], which the test below checks.
//! But it has no score and no undo history, and a move makes a new board.

use super::clusters::{ClusterFinder, Move};
use super::column::Column;
use crate::assignment::{Board, Color, Square};
use crate::game::squares;

/// A compact board.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Bitboard {
    /// From left to right, with an extra, empty column at each end. `clusters.rs` explains why.
    columns: Box<[Column]>,
}

impl Bitboard {
    /// The balloons of a board, which must be compact.
    pub fn new(board: &Board) -> Self {
        let mut columns = vec![Column::default(); board.cols() + 2];
        for position in squares(board).positions() {
            if let Square::Balloon(color) = board.balloon(position) {
                columns[position.col + 1].add(1 << position.row, color);
            }
        }
        let columns = columns.into_boxed_slice();
        Self { columns }
    }

    /// The columns, with the empty one at each end that a [`ClusterFinder`] needs.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// How many balloons are left.
    pub fn balloon_count(&self) -> u32 {
        let columns = self.columns.iter();
        columns.map(|column| column.balloons().count_ones()).sum()
    }

    /// How many balloons of one color are left.
    pub fn count_of(&self, color: Color) -> u32 {
        let filled = Column::filled(color);
        let columns = self.columns.iter();
        columns
            .map(|column| column.matches(filled).count_ones())
            .sum()
    }

    /// Whether some two neighbors have one color.
    pub fn can_pop(&self) -> bool {
        self.columns
            .windows(2)
            .any(|pair| pair[0].matches_below() != 0 || pair[0].matches(pair[1]) != 0)
    }

    /// The board after the pop and the rise, and the points for the pop.
    pub fn play(&self, chosen: Move) -> (Self, i32) {
        let mut finder = ClusterFinder::new(&self.columns);
        let cluster = finder.cluster_of(chosen);
        let mut after = self.clone();
        for col in cluster.left..=cluster.right {
            after.columns[col] = self.columns[col].without(cluster.rows[col]);
        }
        (after, cluster.points())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shared::{Position, Random};

    use super::*;
    use crate::game::Game;

    fn all_moves(board: &Bitboard) -> Vec<Move> {
        let mut finder = ClusterFinder::new(board.columns());
        let mut moves = Vec::new();
        while let Some(cluster) = finder.next_cluster() {
            moves.push(cluster.to_move());
        }
        moves
    }

    /// Popping does not float, so one pass over the board pops each cluster once.
    fn count_clusters(mut board: Board) -> usize {
        let mut count = 0;
        for row in 0..board.rows() {
            for col in 0..board.cols() {
                let popped = board.pop(Position::new(row, col));
                count += usize::from(popped > 0);
            }
        }
        count
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(40))]

        #[test]
        fn it_plays_like_the_assignments_board(
            rows in 1..=40usize,
            cols in 1..=40usize,
            colors in 2..=6usize,
            seed: u64,
        ) {
            let mut random = Random::new(seed);
            let mut game = Game::new(Board::random(rows, cols, colors, &mut random).unwrap());
            let mut bitboard = Bitboard::new(game.board());
            prop_assert_eq!(all_moves(&bitboard).len(), count_clusters(game.board().clone()));

            while game.board().can_pop() {
                prop_assert!(bitboard.can_pop());
                let moves = all_moves(&bitboard);
                let chosen = moves[random.below(moves.len())];
                let score_before = game.board().score();
                game.play(chosen.position()).unwrap();
                let (after, points) = bitboard.play(chosen);
                prop_assert_eq!(points as usize, game.board().score() - score_before);
                prop_assert_eq!(&after, &Bitboard::new(game.board()));
                bitboard = after;
            }
            prop_assert!(!bitboard.can_pop());
            prop_assert!(all_moves(&bitboard).is_empty());
        }
    }
}
