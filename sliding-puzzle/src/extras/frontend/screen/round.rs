//! One deal in play: the game, its clock, and what is known about its shortest solution.

use std::sync::{Arc, OnceLock};
use std::thread;

use super::timing::Stopwatch;
use crate::assignment::Puzzle;
use crate::game::Game;
use crate::solver::{self, Effort};

/// A game on the full screen.
pub struct Round {
    /// Every move goes through [`Round::make_move`], so that the clock sees it.
    pub game: Game,
    /// The seed, if the board was dealt.
    pub seed: Option<u64>,
    /// Runs from the first move to the goal.
    pub stopwatch: Stopwatch,
    /// Once the goal is reached, a thread puts the length of the shortest solution here, if it can
    /// prove that length. `Arc` shares the place with that thread.
    shortest: Option<Arc<OnceLock<usize>>>,
}

impl Round {
    /// The clock starts from the time that the game was saved with, at the next move.
    pub fn new(game: Game, seed: Option<u64>) -> Self {
        Self {
            stopwatch: Stopwatch::stopped_at(game.time),
            game,
            seed,
            shortest: None,
        }
    }

    /// The same deal, from its start.
    pub fn again(&self) -> Self {
        let game = Game::new(self.game.first_puzzle().clone());
        Self::new(game.with_goal(self.game.goal()), self.seed)
    }

    /// Whether anything has been played, even a move that was undone.
    pub fn has_begun(&self) -> bool {
        let has_timed = self.stopwatch.is_running() || !self.stopwatch.elapsed().is_zero();
        has_timed || !self.game.moves().is_empty()
    }

    /// The length of the shortest solution of the deal, once that is known.
    pub fn shortest(&self) -> Option<&usize> {
        self.shortest.as_ref()?.get()
    }

    /// Slides, undoes or redoes, and says whether that was possible.
    pub fn make_move(&mut self, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let has_moved = change(&mut self.game);
        if self.game.is_solved() {
            self.stopwatch.stop();
        } else if has_moved {
            self.stopwatch.start();
        }
        has_moved
    }

    /// Starts the search for the shortest solution, the first time that the game is solved.
    pub fn search_if_solved(&mut self) {
        if !self.game.is_solved() || self.shortest.is_some() {
            return;
        }
        // A full search of a random 4x4 takes seconds at most. A board that the player brought may
        // be one of the hardest, which take hours.
        let effort = match self.seed {
            Some(_) => Effort::Full,
            None => Effort::Fast,
        };
        // The assignment does not promise that a `Puzzle` can be sent to a thread. Its tiles can.
        let board = self.game.goal().translate(self.game.first_puzzle());
        let tiles = board.tiles().clone();
        let shortest = Arc::clone(self.shortest.insert(Arc::default()));
        thread::spawn(move || {
            let rows: Vec<_> = tiles.each_row().collect();
            let board = Puzzle::from_rows(&rows);
            if let Some(solution) = solver::solve(&board.expect("it was a puzzle"), effort)
                && solution.is_shortest
            {
                shortest.get_or_init(|| solution.moves.len());
            }
        });
    }
}
