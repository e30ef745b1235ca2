//! The state of the full screen, and what each key and click does to it.
//!
//! `shared::screen` runs a loop that calls the methods of [`App`]: `tick` to let time pass, `draw`
//! and `message` to show the state, and `key` or `mouse` for each thing that the player does.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, MouseEvent};
use ratatui::layout::Rect;
use shared::Direction;
use shared::screen::{self, App, Key, OtherGames};

use super::attempt::Attempt;
use super::scoreboard;
use super::timing::{Autoplay, Goal, Rise};
use super::view::View;
use crate::extras::frontend::args::DealOptions;
use crate::extras::frontend::start::{self, Start};
use crate::game::squares;
use crate::{Position, format};

/// A game on the full screen.
pub struct BalloonApp {
    pub attempt: Attempt,
    others: OtherGames<Attempt>,
    /// How to deal the next game.
    deal_options: DealOptions,
    pub view: View,
    /// `None` while the player is in control.
    autoplay: Option<Autoplay>,
    /// A message that stays until the player's next action.
    note: Option<String>,
}

impl App for BalloonApp {
    const KEYS: &[Key] = &[
        ("arrows", "aim"),
        ("enter", "pop"),
        ("u", "undo"),
        ("h", "hint"),
        ("w", "watch"),
        ("n", "new"),
    ];
    const MORE_KEYS: &[Key] = &[
        ("space, click", "pop"),
        ("wheel", "aim"),
        ("r", "redo"),
        ("a", "same deal again"),
        ("b", "earlier game"),
        ("c", "see it cleared"),
    ];
    const SAVE_NAME: &str = "balloons.txt";

    fn tick(&mut self) -> bool {
        self.advance(Instant::now());
        self.view.rise.picture().is_some() || self.autoplay.is_some()
    }

    fn close(&mut self) -> bool {
        let was_open = self.autoplay.is_some() || self.view.hint.is_some();
        self.interrupt();
        self.view.hint = None;
        was_open
    }

    fn has_work(&self) -> bool {
        self.attempt.has_begun || self.others.has_played_game()
    }

    fn switches(&self) -> usize {
        self.others.switches()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        self.view.draw(&self.attempt, area, buffer);
    }

    fn message(&self) -> String {
        if let Some(note) = &self.note {
            return note.clone();
        }
        if self.attempt.is_over() {
            return scoreboard::result(&self.attempt);
        }
        if let Some(autoplay) = self.autoplay {
            let activity = match autoplay.goal {
                Goal::HighScore => "The solver is playing.",
                Goal::ClearBoard => "This solution clears the board.",
            };
            return format!("{activity} Press any key to take over.");
        }
        self.view.describe_aim(self.attempt.game.board())
    }

    fn key(&mut self, key: KeyCode) {
        let goal = self.autoplay.map(|autoplay| autoplay.goal);
        self.interrupt();
        if let Some(direction) = screen::arrow(key) {
            self.move_cursor(direction);
            return;
        }
        match key {
            KeyCode::Enter | KeyCode::Char(' ') => self.pop(),
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('r') => self.redo(),
            KeyCode::Char('h') => self.show_hint(),
            KeyCode::Char('w') if goal.is_none() => self.watch(Goal::HighScore),
            KeyCode::Char('c') if goal != Some(Goal::ClearBoard) => self.watch_clearing(),
            KeyCode::Char('n') => self.deal_new_board(),
            KeyCode::Char('a') => self.begin(self.attempt.again()),
            KeyCode::Char('b') => self.go_back(),
            _ => {}
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        if let Some(direction) = screen::wheel(event) {
            self.interrupt();
            self.move_cursor(direction);
            return;
        }
        let Some(square) = self.view.window.square_at(event.column, event.row) else {
            return;
        };
        if event.kind.is_down() {
            self.interrupt();
            self.point_at(square);
            self.pop();
        } else if self.autoplay.is_none() && square != self.view.cursor {
            self.note = None;
            self.point_at(square);
        }
    }

    fn save(&mut self, _path: &Path, file: &mut dyn Write) -> io::Result<()> {
        self.interrupt();
        file.write_all(format::write(&self.attempt.game).as_bytes())
    }
}

impl BalloonApp {
    pub fn new(start: Start, deal_options: DealOptions, has_color: bool) -> Self {
        Self {
            view: View::new(start.game.board(), has_color),
            attempt: Attempt::new(start),
            others: OtherGames::new(|attempt| attempt.has_begun),
            deal_options,
            autoplay: None,
            note: None,
        }
    }

    // Playing a game.

    /// Any action by the player ends the animation, clears the note, and stops autoplay.
    fn interrupt(&mut self) {
        self.view.rise = Rise::default();
        self.note = None;
        self.autoplay = None;
        self.view.scrolls_to_cursor = true;
    }

    fn say(&mut self, note: &str) {
        self.note = Some(note.to_owned());
    }

    fn move_cursor(&mut self, direction: Direction) {
        let grid = squares(self.attempt.game.board());
        if let Some(next) = grid.neighbor(self.view.cursor, direction) {
            self.view.cursor = next;
        }
    }

    fn point_at(&mut self, square: Position) {
        self.view.cursor = square;
        self.view.scrolls_to_cursor = false;
    }

    fn pop(&mut self) {
        if self.attempt.is_over() {
            return;
        }
        let mut pictures = Vec::new();
        let result = self.attempt.game.play_watched(self.view.cursor, |board| {
            pictures.push(squares(board));
        });
        match result {
            Ok(_) => {
                self.attempt.has_begun = true;
                self.view.hint = None;
                self.view.rise = Rise::start(pictures);
            }
            Err(reason) => self.say(&format!("Nothing popped: {reason}.")),
        }
    }

    fn undo(&mut self) {
        if self.attempt.game.undo() {
            self.view.hint = None;
        } else if !self.attempt.has_begun && !self.others.is_empty() {
            // Nothing has happened since the deal, so the deal is what there is to undo.
            self.go_back();
        } else {
            self.say("Nothing to undo.");
        }
    }

    fn redo(&mut self) {
        if self.attempt.game.redo() {
            self.view.hint = None;
        } else {
            self.say("Nothing to redo.");
        }
    }

    fn show_hint(&mut self) {
        self.view.hint = self.attempt.hint();
        if let Some(position) = self.view.hint {
            self.view.cursor = position;
        }
    }

    // Going from one game to another.

    /// Deals a random board of the same size, which can be cleared if this one can.
    fn deal_new_board(&mut self) {
        let options = DealOptions {
            rows: Some(self.attempt.game.board().rows()),
            cols: Some(self.attempt.game.board().cols()),
            seed: None,
            clearable: self.attempt.is_clearable(),
            ..self.deal_options
        };
        match start::deal(options) {
            Ok(start) => self.begin(Attempt::new(start)),
            Err(error) => self.say(&error.to_string()),
        }
    }

    fn begin(&mut self, attempt: Attempt) {
        let note = self.others.begin(&mut self.attempt, attempt);
        self.view.cursor = Position::new(0, 0);
        self.view.hint = None;
        self.say(note);
    }

    fn go_back(&mut self) {
        let note = self.others.go_back(&mut self.attempt);
        self.view.hint = None;
        self.say(note);
    }

    // Watching the computer play.

    fn watch(&mut self, goal: Goal) {
        self.view.hint = None;
        self.note = None;
        self.autoplay = Some(Autoplay::start(goal));
    }

    fn watch_clearing(&mut self) {
        if !self.attempt.is_clearable() {
            self.say("No solution that clears it is known. A --clearable deal comes with one.");
            return;
        }
        if self.attempt.clearing_move().is_none() {
            self.begin(self.attempt.again());
        }
        self.watch(Goal::ClearBoard);
    }

    /// Does what is due by this time. Tests pass a later time, so that they need not wait.
    pub fn advance(&mut self, now: Instant) {
        self.view.rise.advance(now);
        if self.attempt.is_over() {
            self.autoplay = None;
        }
        if let Some(autoplay) = self.autoplay
            && autoplay.due <= now
        {
            if autoplay.has_aimed {
                self.pop();
            } else {
                self.aim_for(autoplay.goal);
            }
            self.autoplay = Some(autoplay.next());
        }
    }

    fn aim_for(&mut self, goal: Goal) {
        let next_move = match goal {
            Goal::HighScore => self.attempt.hint(),
            Goal::ClearBoard => self.attempt.clearing_move(),
        };
        self.view.cursor = next_move.unwrap_or(self.view.cursor);
    }
}
