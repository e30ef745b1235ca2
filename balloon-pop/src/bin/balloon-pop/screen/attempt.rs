//! One attempt at a deal: the game in play, and what the computer knows about that deal.
//!
//! The hints and the solver's score come from the same [`Route`]. So a player who follows every
//! hint, or watches the solver play, ends with exactly the score that the result shows for it.

use std::sync::{Arc, OnceLock};

use balloon_pop::assignment::Board;
use balloon_pop::game::Game;
use balloon_pop::solver::Guide;
use balloon_pop::{Position, format};

use super::picture::{self, Picture};
use crate::start::Start;

/// A game, with its hints.
pub struct Attempt {
    pub game: Game,
    /// The seed, if the board was dealt.
    pub seed: Option<u64>,
    /// Whether anything has been popped, even if it was undone since.
    pub has_begun: bool,
    /// Only a `--clearable` deal, or a save of one, has this.
    clearing_route: Option<Arc<Route>>,
    /// `Arc` shares this with a thread. With `OnceLock`, whichever needs it first computes it.
    solver_route: Arc<OnceLock<Route>>,
    has_started_thread: bool,
    /// Gives the hints once the player has left the solver's route.
    guide: Guide,
}

impl Attempt {
    pub fn new(start: Start) -> Self {
        let mut clearing_route = None;
        if let Some(moves) = &start.clearing_moves {
            let route = Route::of_moves(start.game.first_board(), moves);
            clearing_route = Some(Arc::new(route));
        }
        Self {
            has_begun: !start.game.moves().is_empty(),
            game: start.game,
            seed: start.seed,
            clearing_route,
            solver_route: Arc::default(),
            has_started_thread: false,
            guide: Guide::default(),
        }
    }

    /// A fresh attempt at the same deal.
    pub fn again(&self) -> Self {
        Self {
            game: Game::new(self.game.first_board().clone()),
            seed: self.seed,
            has_begun: false,
            clearing_route: self.clearing_route.clone(),
            solver_route: Arc::clone(&self.solver_route),
            has_started_thread: self.has_started_thread,
            guide: Guide::default(),
        }
    }

    /// The text of a file that resumes this game.
    pub fn saved_game(&self) -> String {
        let clearing_moves = self.clearing_route.as_ref().map(|route| route.moves());
        format::write_with_clearing_moves(&self.game, clearing_moves.as_deref())
    }

    pub fn score(&self) -> usize {
        self.game.board().score()
    }

    pub fn is_over(&self) -> bool {
        !self.game.board().can_pop()
    }

    /// The solver's move, unless the game is over.
    pub fn hint(&mut self) -> Option<Position> {
        let first_board = self.game.first_board();
        let route = self
            .solver_route
            .get_or_init(|| Route::of_hints(first_board));
        let on_route = route.next_move(self.game.board());
        on_route.or_else(|| self.guide.hint(&self.game))
    }

    /// Whether a solution that clears the first board is known.
    pub fn is_clearable(&self) -> bool {
        self.clearing_route.is_some()
    }

    /// The next move of that solution, if the game is still on its route.
    pub fn clearing_move(&self) -> Option<Position> {
        self.clearing_route.as_ref()?.next_move(self.game.board())
    }

    /// Has a thread work out the solver's score, so that the screen does not freeze.
    pub fn ask_for_solver_score(&mut self) {
        if self.has_started_thread {
            return;
        }
        self.has_started_thread = true;
        // A learner's own `Board` may hold an `Rc`, which cannot be sent to another thread. So the
        // game is sent as a `String`.
        let text = format::write(&self.game);
        let solver_route = Arc::clone(&self.solver_route);
        std::thread::spawn(move || {
            let loaded = format::parse(&text).expect("a game that was just written can be read");
            solver_route.get_or_init(|| Route::of_hints(loaded.game.first_board()));
        });
    }

    /// The solver's score for this deal, or `None` until it is known.
    pub fn solver_score(&self) -> Option<usize> {
        self.solver_route.get().map(|route| route.final_score)
    }
}

/// A whole game that is known in advance: the solver's, or one that clears the board.
struct Route {
    steps: Vec<Step>,
    final_score: usize,
}

/// A move, and the board that it is made on.
struct Step {
    picture: Picture,
    position: Position,
}

impl Route {
    /// The game of a player who follows every hint.
    fn of_hints(first_board: &Board) -> Self {
        let mut guide = Guide::default();
        Self::record(first_board, |game| guide.hint(game))
    }

    /// The game that these moves make. They must all be possible.
    fn of_moves(first_board: &Board, moves: &[Position]) -> Self {
        Self::record(first_board, |game| moves.get(game.moves().len()).copied())
    }

    fn moves(&self) -> Vec<Position> {
        self.steps.iter().map(|step| step.position).collect()
    }

    /// The move to make on this board, or `None` if the route does not pass through it.
    fn next_move(&self, board: &Board) -> Option<Position> {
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
