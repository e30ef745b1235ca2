//! One deal in play: the game, its clock, and what is known about its shortest solution.

use std::time::Duration;

use sliding_puzzle::Direction;
use sliding_puzzle::game::Game;
use sliding_puzzle::solver::Effort;

use super::adviser::Shortest;
use super::timing::Stopwatch;

/// A game on the full screen. All moves go through here, so that the clock sees them.
pub struct Round {
    game: Game,
    /// The seed, if the board was dealt.
    seed: Option<u64>,
    /// Runs from the first move to the goal.
    stopwatch: Stopwatch,
    shortest: Shortest,
}

impl Round {
    /// The clock starts from the time that the game was saved with, at the next move.
    pub fn new(game: Game, seed: Option<u64>) -> Self {
        Self {
            stopwatch: Stopwatch::stopped_at(game.time()),
            game,
            seed,
            shortest: Shortest::NotAsked,
        }
    }

    /// The same deal, from its start.
    pub fn again(&self) -> Self {
        let game = Game::new(self.game.first_puzzle().clone());
        Self::new(game.with_goal(self.game.goal()), self.seed)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn time(&self) -> Duration {
        self.stopwatch.elapsed()
    }

    /// Whether nothing has been played yet, not even a move that was undone.
    pub fn is_untouched(&self) -> bool {
        self.game.moves().is_empty() && !self.stopwatch.is_running() && self.time().is_zero()
    }

    /// The length of the shortest solution of the deal, once that is known.
    pub fn shortest(&self) -> Option<usize> {
        match self.shortest {
            Shortest::Known(length) => Some(length),
            _ => None,
        }
    }

    /// Makes a move, and says whether it was possible.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let has_moved = self.game.slide(direction);
        self.update_clock(has_moved);
        has_moved
    }

    /// Notes that the solver has given a hint, or made a move.
    pub fn mark_assisted(&mut self) {
        self.game.mark_assisted();
    }

    pub fn undo(&mut self) -> bool {
        let has_moved = self.game.undo();
        self.update_clock(has_moved);
        has_moved
    }

    pub fn redo(&mut self) -> bool {
        let has_moved = self.game.redo();
        self.update_clock(has_moved);
        has_moved
    }

    /// Stops the clock until the next move.
    pub fn pause(&mut self) {
        self.stopwatch.stop();
    }

    /// The game with the time on the clock, as it is to be saved.
    pub fn game_to_save(&mut self) -> &Game {
        self.game.set_time(self.time());
        &self.game
    }

    /// Once the goal is reached, looks for the shortest solution. Says whether that is going on.
    pub fn tick(&mut self) -> bool {
        if self.game.is_solved() && matches!(self.shortest, Shortest::NotAsked) {
            // A full search of a random 4x4 takes seconds at most. A board that the player brought
            // may be one of the hardest, which take hours.
            let effort = match self.seed {
                Some(_) => Effort::Full,
                None => Effort::Fast,
            };
            self.shortest = Shortest::search(&self.game, effort);
        }
        self.shortest.update();
        matches!(self.shortest, Shortest::Searching(_))
    }

    fn update_clock(&mut self, has_moved: bool) {
        if self.game.is_solved() {
            self.stopwatch.stop();
        } else if has_moved {
            self.stopwatch.start();
        }
    }
}
