//! One attempt at a deal: the game in play, and what the computer knows about that deal.

use std::cell::OnceCell;

use crate::Position;
use crate::extras::frontend::start::Start;
use crate::game::Game;
use crate::solver::Guide;

/// A game, with its hints.
pub struct Attempt {
    pub game: Game,
    /// The seed, if the board was dealt.
    pub seed: Option<u64>,
    /// Whether anything has been popped, even if it was undone since.
    pub has_begun: bool,
    guide: Guide,
    /// A `OnceCell` is filled the first time that its value is needed.
    solver_score: OnceCell<usize>,
}

impl Attempt {
    pub fn new(start: Start) -> Self {
        Self {
            has_begun: !start.game.moves().is_empty(),
            game: start.game,
            seed: start.seed,
            guide: Guide::default(),
            solver_score: OnceCell::new(),
        }
    }

    /// A fresh attempt at the same deal.
    pub fn again(&self) -> Self {
        Self::new(Start {
            game: self.game.again(),
            seed: self.seed,
        })
    }

    pub fn score(&self) -> usize {
        self.game.board().score()
    }

    pub fn is_over(&self) -> bool {
        !self.game.board().can_pop()
    }

    /// The solver's move, unless the game is over.
    pub fn hint(&mut self) -> Option<Position> {
        // The guide plans from the first board before any other. So a player who goes back there,
        // and then follows every hint, still ends with the solver's score.
        self.guide.hint(&self.game.again());
        self.guide.hint(&self.game)
    }

    /// Whether a solution that clears the first board is known.
    pub fn is_clearable(&self) -> bool {
        self.game.clearing_moves.is_some()
    }

    /// The next move of that solution, if the game has followed it so far.
    pub fn clearing_move(&self) -> Option<Position> {
        let moves = self.game.clearing_moves.as_ref()?;
        moves.strip_prefix(self.game.moves())?.first().copied()
    }

    /// The score of a player who follows every hint.
    pub fn solver_score(&self) -> usize {
        *self.solver_score.get_or_init(|| {
            let mut game = self.game.again();
            let mut guide = Guide::default();
            while let Some(position) = guide.hint(&game) {
                game.play(position).expect("a hint is a possible move");
            }
            game.board().score()
        })
    }
}
