//! The state of the full screen, and what each key and click does to it.
//!
//! `shared::screen` runs a loop that calls the methods of [`App`]. Its `tick` lets time pass, and
//! returns whether something is moving, so that the loop calls it again soon.

use std::io::{self, Write};
use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, MouseEvent};
use ratatui::layout::Rect;
use shared::screen::{self, App, OtherGames};
use sliding_puzzle::{Direction, Position, Random, format};

use super::adviser::Adviser;
use super::palette::Palette;
use super::round::Round;
use super::scoreboard;
use super::tiles::Hint;
use super::timing::Playback;
use super::view::View;
use crate::args::Size;
use crate::deal::deal;

/// A game, and all that the full screen shows around it.
pub struct PuzzleApp {
    round: Round,
    others: OtherGames<Round>,
    /// The value of `--scramble`, which new games use too.
    scramble: Option<u32>,
    view: View,
    adviser: Adviser,
    help: Assistance,
    /// A line for the player, shown when there is no help or result to show.
    note: &'static str,
}

/// What the solver is doing for the player.
enum Assistance {
    None,
    AwaitingHint,
    Hint(Hint),
    AwaitingPlayback,
    Playing(Playback),
}

impl App for PuzzleApp {
    const KEYS: &[(&str, &str)] = &[
        ("arrows", "slide"),
        ("u", "undo"),
        ("r", "redo"),
        ("h", "hint"),
        ("w", "watch"),
        ("n", "new"),
    ];
    const MORE_KEYS: &[(&str, &str)] = &[
        ("a", "same deal again"),
        ("b", "earlier game"),
        ("click", "slide a row or column"),
        ("pgup pgdn home end", "look around"),
    ];
    const SAVE_NAME: &str = "puzzle.txt";

    fn close(&mut self) -> bool {
        let was_open = !matches!(self.help, Assistance::None) || self.view.is_looking_around;
        self.return_to_play();
        was_open
    }

    fn has_work(&self) -> bool {
        !self.round.is_untouched() || self.others.has_played_game()
    }

    fn switches(&self) -> usize {
        self.others.switches()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let hint = match self.help {
            Assistance::Hint(hint) => Some(hint),
            _ => None,
        };
        self.view.draw(&self.round, hint, area, buffer);
    }

    fn message(&self) -> String {
        if self.round.game().is_solved() {
            return scoreboard::result_line(&self.round);
        }
        match &self.help {
            Assistance::None => self.note.to_owned(),
            Assistance::AwaitingHint | Assistance::AwaitingPlayback => "Thinking...".to_owned(),
            Assistance::Hint(hint) => {
                format!("Hint: slide tile {} {}.", hint.tile, hint.direction.name())
            }
            Assistance::Playing(_) => "Solving. Press any key to take over.".to_owned(),
        }
    }

    fn key(&mut self, key: KeyCode) {
        if let Some(direction) = scrolling_key(key) {
            self.view.scroll(direction);
            return;
        }
        let was_watching = matches!(
            self.help,
            Assistance::AwaitingPlayback | Assistance::Playing(_)
        );
        self.return_to_play();
        if let Some(direction) = screen::arrow(key) {
            self.slide(direction);
            return;
        }
        match key {
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('r') => self.redo(),
            KeyCode::Char('h') => self.ask_for(Assistance::AwaitingHint),
            KeyCode::Char('w') if !was_watching => self.ask_for(Assistance::AwaitingPlayback),
            KeyCode::Char('n') => self.begin(self.new_deal()),
            KeyCode::Char('a') => self.begin(self.round.again()),
            KeyCode::Char('b') => self.go_back(),
            _ => {}
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        if let Some(direction) = screen::wheel(event) {
            self.view.scroll(direction);
        }
        if !event.kind.is_down() {
            return;
        }
        let Some(clicked) = self.view.square_at(event.column, event.row) else {
            return;
        };
        self.return_to_play();
        let gap = self.round.game().puzzle().gap();
        if clicked == gap {
            self.note = "That is the gap. Click a tile in its row or column.";
            return;
        }
        let Some(direction) = direction_toward(clicked, gap) else {
            self.note = "Click a tile in the gap's row or column.";
            return;
        };
        for _ in 0..clicked.distance(gap) {
            self.slide(direction);
        }
    }

    fn tick(&mut self) -> bool {
        self.take_answer();
        self.play_due_moves();
        let is_searching = self.round.tick();
        let is_still = matches!(self.help, Assistance::None | Assistance::Hint(_));
        is_searching || !is_still
    }

    fn save(&mut self, _path: &Path, file: &mut dyn Write) -> io::Result<()> {
        self.return_to_play();
        file.write_all(format::write_game(self.round.game_to_save()).as_bytes())
    }
}

impl PuzzleApp {
    pub fn new(round: Round, scramble: Option<u32>, palette: Palette) -> Self {
        Self {
            adviser: Adviser::start(round.game().goal()),
            round,
            others: OtherGames::default(),
            scramble,
            view: View::new(palette),
            help: Assistance::None,
            note: "An arrow slides a tile that way. A click slides all up to the gap.",
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whatever the player does ends the last hint, note or playback, and brings the gap into view.
    fn return_to_play(&mut self) {
        self.help = Assistance::None;
        self.note = "";
        self.view.is_looking_around = false;
    }

    fn slide(&mut self, direction: Direction) {
        if self.round.game().is_solved() {
            return;
        }
        if !self.round.slide(direction) {
            self.note = "No tile can slide that way.";
        }
    }

    fn undo(&mut self) {
        if self.round.is_untouched() && !self.others.is_empty() {
            // The last thing that the player did was to leave a game.
            self.go_back();
        } else if !self.round.undo() {
            self.note = "Nothing to undo.";
        }
    }

    fn redo(&mut self) {
        if !self.round.redo() {
            self.note = "Nothing to redo.";
        }
    }

    fn ask_for(&mut self, help: Assistance) {
        if !self.round.game().is_solved() {
            self.adviser.ask(self.round.game());
            self.help = help;
        }
    }

    /// Starts the hint or the playback that is awaited, if the solver has answered.
    fn take_answer(&mut self) {
        let game = self.round.game();
        let Some(moves) = self.adviser.answer(game) else {
            return;
        };
        match self.help {
            // Only boards that are solvable and not solved are asked about, so there is a move.
            Assistance::AwaitingHint => {
                self.help = Assistance::Hint(Hint::new(game.puzzle(), moves[0]));
                self.round.mark_assisted();
            }
            Assistance::AwaitingPlayback => self.help = Assistance::Playing(Playback::new(moves)),
            _ => {}
        }
    }

    fn play_due_moves(&mut self) {
        let Assistance::Playing(playback) = &mut self.help else {
            return;
        };
        for &direction in playback.take_due_moves() {
            self.round.mark_assisted();
            self.round.slide(direction);
        }
        if self.round.game().is_solved() {
            self.help = Assistance::None;
        }
    }

    fn new_deal(&self) -> Round {
        let grid = self.round.game().puzzle().tiles();
        let size = Size {
            rows: grid.rows(),
            cols: grid.cols(),
        };
        let seed = Random::fresh_seed();
        let goal = self.round.game().goal();
        let game = deal(size, goal, self.scramble, seed).expect("a board in play has a valid size");
        Round::new(game, Some(seed))
    }

    fn begin(&mut self, round: Round) {
        self.round.pause();
        let is_played = !self.round.is_untouched();
        self.note = self.others.begin(&mut self.round, is_played, round);
    }

    fn go_back(&mut self) {
        if !self.others.is_empty() {
            self.round.pause();
        }
        let is_played = !self.round.is_untouched();
        self.note = self.others.go_back(&mut self.round, is_played);
    }
}

fn scrolling_key(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::PageUp => Some(Direction::Up),
        KeyCode::PageDown => Some(Direction::Down),
        KeyCode::Home => Some(Direction::Left),
        KeyCode::End => Some(Direction::Right),
        _ => None,
    }
}

/// The direction from one square to a different one, if they share a row or a column.
fn direction_toward(from: Position, to: Position) -> Option<Direction> {
    if from.row == to.row && from.col < to.col {
        Some(Direction::Right)
    } else if from.row == to.row {
        Some(Direction::Left)
    } else if from.col == to.col && from.row < to.row {
        Some(Direction::Down)
    } else if from.col == to.col {
        Some(Direction::Up)
    } else {
        None
    }
}
