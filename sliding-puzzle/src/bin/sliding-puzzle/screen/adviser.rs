//! The solver, on other threads, so that the screen never waits for it.
//!
//! A question is asked once. After that, each tick of the screen looks for the answer.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use sliding_puzzle::Direction;
use sliding_puzzle::assignment::Puzzle;
use sliding_puzzle::game::Game;
use sliding_puzzle::goal::Goal;
use sliding_puzzle::solver::{self, Effort, Guide};

/// Finds the moves for hints and for watching. Its thread ends when it is dropped.
pub struct Adviser {
    questions: Sender<Puzzle>,
    answers: Receiver<Answer>,
}

struct Answer {
    board: Puzzle,
    moves: Vec<Direction>,
}

/// The length of a deal's shortest solution.
pub enum Shortest {
    NotAsked,
    Searching(Receiver<usize>),
    Known(usize),
    /// The search found a solution, but could not prove that none is shorter.
    Unknown,
}

impl Adviser {
    pub fn start(goal: Goal) -> Self {
        let (questions, question_inbox) = mpsc::channel();
        let (answer_outbox, answers) = mpsc::channel();
        thread::spawn(move || answer_questions(goal, &question_inbox, &answer_outbox));
        Self { questions, answers }
    }

    /// Asks for the moves from here to the goal.
    pub fn ask(&self, game: &Game) {
        let sent = self.questions.send(game.puzzle().clone());
        sent.expect("the thread runs as long as its adviser exists");
    }

    /// The moves, if they have arrived. Answers about boards that the player has left are dropped.
    pub fn answer(&self, game: &Game) -> Option<Vec<Direction>> {
        let board = game.puzzle();
        let answer = self
            .answers
            .try_iter()
            .find(|answer| answer.board == *board)?;
        Some(answer.moves)
    }
}

fn answer_questions(goal: Goal, questions: &Receiver<Puzzle>, answers: &Sender<Answer>) {
    let mut guide = Guide::default();
    while let Ok(oldest) = questions.recv() {
        // If questions have piled up, only the newest still matters.
        let board = questions.try_iter().last().unwrap_or(oldest);
        let moves = guide.solution_for(goal, &board);
        // This fails only if the adviser is gone, and then the loop ends too.
        answers.send(Answer { board, moves }).ok();
    }
}

impl Shortest {
    /// Starts a search from the first board of the game.
    pub fn search(game: &Game, effort: Effort) -> Self {
        let board = game.goal().translate(game.first_puzzle());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            if let Some(solution) = solver::solve(&board, effort)
                && solution.is_shortest
            {
                // The player may have gone on to another deal, and then no one is listening.
                sender.send(solution.moves.len()).ok();
            }
        });
        Self::Searching(receiver)
    }

    /// Takes the result of the search, if it has ended.
    pub fn update(&mut self) {
        let Self::Searching(receiver) = self else {
            return;
        };
        match receiver.try_recv() {
            Ok(length) => *self = Self::Known(length),
            Err(mpsc::TryRecvError::Disconnected) => *self = Self::Unknown,
            Err(mpsc::TryRecvError::Empty) => {}
        }
    }
}
