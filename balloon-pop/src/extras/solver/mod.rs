//! A strong player: a beam search that saves one color for last.
//!
//! # Beam search
//!
//! A board has dozens of moves, and a game is dozens of moves long, so there are far too many games
//! to try them all. A greedy player goes to the other extreme: it keeps one board, always makes the
//! move that looks best, and never finds out what another would have led to.
//!
//! A beam search lies between the two. It keeps a fixed number of boards, called the *beam*. That
//! number is its *width*. In each round it does this:
//!
//! 1. Try every move on every board of the beam.
//! 2. *Rank* the results: estimate how well a game from each would end.
//! 3. Keep the `width` best as the new beam, and drop the rest.
//!
//! ```text
//! width 2              start
//!                    /   |   \
//! round 1         [9]    4    [7]         The numbers are ranks.
//!                /   \       /   \        The boards in [ ] are kept.
//! round 2      10    [12]  [15]   8
//! ```
//!
//! A greedy player would have gone from 9 to 12, and missed the 15. The search ends when no board
//! has a move left, and its answer is the finished game with the highest score. A dropped board may
//! have led to a better one, so the answer is known to be optimal only if none was dropped.
//!
//! # Saving a color
//!
//! One cluster of 40 scores 1,560, and twenty pairs score 40. So the best games leave one color
//! alone until it has merged into a huge cluster. That is the *saved* color. The rank rewards
//! saving it, and the solver tries each color in that role, in a search of its own.
//!
//! [`solve`] plays a whole game, and [`Guide`] gives hints. Start reading at `beam.rs`, the search,
//! and go on to `rank.rs` and `strategy.rs`. The search runs on the faster board of `bitboard.rs`.
//!
//! ```
//! use balloon_pop::{format, solver};
//!
//! // The two pairs of `^` join once the `=` between them have popped.
//! let game = format::parse("^^\n==\n^^")?.game;
//! let solution = solver::solve(&game, solver::default_width(&game))?;
//! assert_eq!(solution.score, 2 + 12);
//! assert!(solution.is_optimal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod bitboard;
mod clusters;
mod column;
mod rank;
mod scoring;
mod strategy;
mod width;

use foldhash::HashMap;
use shared::Position;

use crate::game::Game;
use bitboard::Bitboard;
pub use width::{WidthError, default_width};

/// How many times narrower a hint's beam is than the default, since the player is waiting.
const HINT_DIVISOR: usize = 8;

/// A game played to its end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    /// The moves that are still to be made.
    pub moves: Vec<Position>,
    /// The final score, with the points that the game already had.
    pub score: usize,
    /// Whether every game was tried, so that none scores more.
    pub is_optimal: bool,
}

/// Gives quick hints.
///
/// A hint is the first move of a quick search. The rest of that game is kept as a plan, so a player
/// who follows the hints gets the next ones at once, and ends with the score that the search found.
/// Where a later plan meets an earlier one, the earlier one holds.
#[derive(Debug, Default)]
pub struct Guide {
    /// The move to make on each board that a search has planned for.
    plan: HashMap<Bitboard, Position>,
}

/// The best game that a beam search of this width finds. The result depends on the board and the
/// width alone.
///
/// # Errors
///
/// [`WidthError`] if the width is 0 or too large.
pub fn solve(game: &Game, width: usize) -> Result<Solution, WidthError> {
    solve_watched(game, width, |_| {})
}

/// Like [`solve`], and calls `watch` with its progress, from 0 to 1.
pub fn solve_watched(
    game: &Game,
    width: usize,
    watch: impl Fn(f64) + Sync,
) -> Result<Solution, WidthError> {
    let start = Bitboard::new(game.board());
    width::check(&start, width)?;
    let outcome = strategy::best_game(&start, width, &watch);
    Ok(Solution {
        moves: outcome.moves.iter().map(|next| next.position()).collect(),
        score: game.board().score() + outcome.score as usize,
        is_optimal: outcome.is_exhaustive,
    })
}

impl Guide {
    /// A good move, unless the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<Position> {
        let board = Bitboard::new(game.board());
        if !self.plan.contains_key(&board) {
            self.plan_from(&board, default_width(game) / HINT_DIVISOR);
        }
        self.plan.get(&board).copied()
    }

    fn plan_from(&mut self, start: &Bitboard, width: usize) {
        let outcome = strategy::best_game(start, width, &|_| {});
        let mut board = start.clone();
        for chosen in outcome.moves {
            let (next_board, _points) = board.play(chosen);
            self.plan.entry(board).or_insert(chosen.position());
            board = next_board;
        }
    }
}
