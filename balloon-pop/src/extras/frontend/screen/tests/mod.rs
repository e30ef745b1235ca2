//! The full screen, driven by keys and the mouse on ratatui's `TestBackend`.
//!
//! `looks.rs` tests how it is drawn, and `playing.rs` what the keys do. This file has their helpers.

mod looks;
mod playing;

use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use shared::save::Saver;
use shared::screen::Screen;

use super::app::BalloonApp;
use crate::extras::frontend::args::DealOptions;
use crate::extras::frontend::start::{self, Start};
use crate::{Position, format};

const SMALL_BOARD: &str = "
    ^ ^ + +
    = . + o";

/// From the top down, this scores 2 + 2 + 2. Popping the middle first scores 2 + 12.
const SANDWICH: &str = "
    ^ ^
    = =
    ^ ^";

/// Long enough for a busy machine. A passing test takes a second or two.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// A game and its player, on a terminal of 80x24 unless it is resized.
struct Session {
    screen: Screen<BalloonApp>,
    terminal: Terminal<TestBackend>,
}

impl Session {
    fn open(board: &str) -> Self {
        let start = Start {
            game: format::parse(board).unwrap().game,
            seed: None,
        };
        Self::new(start, DealOptions::default())
    }

    fn deal(options: DealOptions) -> Self {
        Self::new(start::deal(options).unwrap(), options)
    }

    fn new(start: Start, options: DealOptions) -> Self {
        let has_color = true;
        let app = BalloonApp::new(start, options, has_color);
        Self {
            screen: Screen::new(app, Saver::default()),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        }
    }

    fn resize(&mut self, cols: u16, rows: u16) {
        self.terminal.backend_mut().resize(cols, rows);
    }

    /// Draws the screen, and returns it with each line in quotes.
    fn text(&mut self) -> String {
        let screen = &mut self.screen;
        self.terminal
            .draw(|frame| screen.draw(frame.buffer_mut()))
            .unwrap();
        self.terminal.backend().to_string()
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.screen.handle(Event::Key(key.into()));
        }
    }

    fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(&[KeyCode::Char(key)]);
        }
    }

    /// Where a square is drawn.
    fn area_of(&mut self, row: usize, col: usize) -> Rect {
        // The squares have no place on the screen until it has been drawn.
        self.text();
        let square = Position::new(row, col);
        let mut squares = self.screen.app.view.window.squares().into_iter();
        let (_, area) = squares.find(|&(at, _)| at == square).unwrap();
        area
    }

    fn hover(&mut self, row: usize, col: usize) {
        self.use_mouse(MouseEventKind::Moved, row, col);
    }

    fn click(&mut self, row: usize, col: usize) {
        self.use_mouse(MouseEventKind::Down(MouseButton::Left), row, col);
    }

    fn use_mouse(&mut self, kind: MouseEventKind, row: usize, col: usize) {
        let area = self.area_of(row, col);
        self.screen.handle(Event::Mouse(MouseEvent {
            kind,
            column: area.x,
            row: area.y,
            modifiers: KeyModifiers::NONE,
        }));
    }

    #[track_caller]
    fn assert_shows(&mut self, expected: &str) {
        let shown = self.text();
        assert!(shown.contains(expected), "no {expected:?} in\n{shown}");
    }

    #[track_caller]
    fn assert_hides(&mut self, unwanted: &str) {
        let shown = self.text();
        assert!(!shown.contains(unwanted), "{unwanted:?} in\n{shown}");
    }

    /// Lets time pass, with no pauses between the computer's moves, until the result shows.
    #[track_caller]
    fn wait_for_result(&mut self) {
        let started = Instant::now();
        while started.elapsed() < TIME_LIMIT {
            self.screen.app.advance(Instant::now() + TIME_LIMIT);
            let shown = self.text();
            if shown.contains("FINAL SCORE") {
                return;
            }
        }
        panic!("no result in\n{}", self.text());
    }
}

/// The options of `--seed N`.
fn seeded(seed: u64) -> DealOptions {
    DealOptions {
        seed: Some(seed),
        ..DealOptions::default()
    }
}
