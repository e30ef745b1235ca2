//! A whole game that is known in advance: the solver's, or one that clears the board.

use balloon_pop::Position;
use balloon_pop::assignment::Board;
use balloon_pop::game::Game;
use balloon_pop::solver::Guide;

use super::picture::{self, Picture};

/// The moves of a game from its first board to its end.
pub struct Route {
    steps: Vec<Step>,
    pub final_score: usize,
}

/// A move, and the board that it is made on.
struct Step {
    picture: Picture,
    position: Position,
}

impl Route {
    /// The game of a player who follows every hint.
    pub fn of_hints(first_board: &Board) -> Self {
        let mut guide = Guide::default();
        Self::record(first_board, |game| guide.hint(game))
    }

    /// The game that these moves make. They must all be possible.
    pub fn of_moves(first_board: &Board, moves: &[Position]) -> Self {
        Self::record(first_board, |game| moves.get(game.moves().len()).copied())
    }

    pub fn moves(&self) -> Vec<Position> {
        self.steps.iter().map(|step| step.position).collect()
    }

    /// The move to make on this board, or `None` if the route does not pass through it.
    pub fn next_move(&self, board: &Board) -> Option<Position> {
        let picture = picture::of(board);
        let step = self.steps.iter().find(|step| step.picture == picture)?;
        Some(step.position)
    }

    /// Plays what `choose` says, until it has no more moves.
    fn record(first_board: &Board, mut choose: impl FnMut(&Game) -> Option<Position>) -> Self {
        let mut game = Game::new(first_board.clone());
        let mut steps = Vec::new();
        while let Some(position) = choose(&game) {
            let picture = picture::of(game.board());
            steps.push(Step { picture, position });
            game.play(position).expect("a route has possible moves");
        }
        let final_score = game.board().score();
        Self { steps, final_score }
    }
}
