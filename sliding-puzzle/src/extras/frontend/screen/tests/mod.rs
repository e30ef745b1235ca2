//! The full screen, driven by keys and clicks on a test terminal. This file has the helpers.

mod looks;
mod play;

use std::thread;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Modifier;
use shared::save::Saver;
use shared::screen::{App, Screen};

use super::app::PuzzleApp;
use super::round::Round;
use crate::assignment::Tile;
use crate::game::Game;
use crate::{Grid, format};

/// Two moves to the left solve it.
const NEARLY_SOLVED: &str = "
    1 2 3
    4 5 6
    0 7 8";

/// So small that a 3x3 has its numbers as text, which a test can find.
const SMALL: (u16, u16) = (80, 14);

/// A game and its player.
struct Session {
    screen: Screen<PuzzleApp>,
    terminal: Terminal<TestBackend>,
}

impl Session {
    /// `text` is a board or a saved game.
    fn open(text: &str) -> Self {
        Self::new(format::parse_game(text).unwrap(), SMALL, true)
    }

    fn new(game: Game, (cols, rows): (u16, u16), has_color: bool) -> Self {
        let app = PuzzleApp::new(Round::new(game, None), None, has_color);
        Self {
            screen: Screen::new(app, Saver::default()),
            terminal: Terminal::new(TestBackend::new(cols, rows)).unwrap(),
        }
    }

    fn tiles(&self) -> Grid<Tile> {
        self.screen.app.round.game.puzzle().tiles().clone()
    }

    fn time(&self) -> Duration {
        self.screen.app.round.stopwatch.elapsed()
    }

    /// Presses keys. `<`, `>`, `^` and `v` stand for the arrows, and `U` for Page Up.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let code = match key {
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                'v' => KeyCode::Down,
                'U' => KeyCode::PageUp,
                _ => KeyCode::Char(key),
            };
            self.screen.handle(Event::Key(code.into()));
        }
    }

    /// Lets time pass until the screen shows this text.
    fn wait_for(&mut self, expected: &str) {
        let start = Instant::now();
        while !self.text().contains(expected) {
            let is_late = start.elapsed() > Duration::from_secs(60);
            assert!(!is_late, "no {expected:?} in\n{}", self.text());
            self.screen.app.tick();
            thread::sleep(Duration::from_millis(20));
        }
    }

    fn click(&mut self, (column, row): (u16, u16)) {
        self.screen.handle(Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    /// The (x, y) of a tile's number, on a board of single digits.
    fn find(&mut self, tile: u8) -> (u16, u16) {
        let buffer = self.buffer();
        for place in buffer.area.positions() {
            let cell = &buffer[place];
            let is_on_a_tile = cell.modifier.contains(Modifier::REVERSED);
            if is_on_a_tile && cell.symbol() == tile.to_string() {
                return (place.x, place.y);
            }
        }
        panic!("tile {tile} is not in\n{}", self.text());
    }

    fn click_on(&mut self, tile: u8) {
        let place = self.find(tile);
        self.click(place);
    }

    fn buffer(&mut self) -> Buffer {
        let drawn = self
            .terminal
            .draw(|frame| self.screen.draw(frame.buffer_mut()));
        drawn.unwrap().buffer.clone()
    }

    /// The text on the screen, with each run of spaces as one.
    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let mut text = String::new();
        for row in buffer.content.chunks(buffer.area.width.into()) {
            let line: String = row.iter().map(|cell| cell.symbol()).collect();
            text += &line.split_whitespace().collect::<Vec<_>>().join(" ");
            text.push('\n');
        }
        text
    }

    fn saved(&mut self) -> String {
        let mut file = Vec::new();
        self.screen
            .app
            .save("game.txt".as_ref(), &mut file)
            .unwrap();
        String::from_utf8(file).unwrap()
    }

    #[track_caller]
    fn assert_shows(&mut self, expected: &str) {
        let text = self.text();
        assert!(text.contains(expected), "no {expected:?} in\n{text}");
    }

    #[track_caller]
    fn assert_hides(&mut self, unwanted: &str) {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in\n{text}");
    }
}
