//! The state of the full screen, and what each key and click does to it.
//!
//! `shared::screen` runs a loop that calls the methods of [`App`]. Its `tick` lets time pass, and
//! returns whether something is moving, so that the loop calls it again soon.

use std::io::{self, Write};
use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, MouseEvent};
use ratatui::layout::Rect;
use shared::screen::{self, App, Key, OtherGames, Window};

use super::round::Round;
use super::tiles::Hint;
use super::timing::Playback;
use super::{scoreboard, tiles};
use crate::extras::frontend::args::Size;
use crate::extras::frontend::deal::deal;
use crate::game::Game;
use crate::solver::Guide;
use crate::{Direction, Position, Random, format};

/// A game, and all that the full screen shows around it.
pub struct PuzzleApp {
    pub round: Round,
    others: OtherGames<Round>,
    /// The value of `--scramble`, which new games use too.
    scramble: Option<u32>,
    has_color: bool,
    /// The part of the board that is in view.
    pub window: Window,
    /// Whether the player has scrolled. Otherwise the window follows the gap.
    is_looking_around: bool,
    guide: Guide,
    help: Assistance,
    /// A line for the player, shown when there is no help or result to show.
    note: &'static str,
}

/// What the solver is doing for the player.
enum Assistance {
    None,
    Hint(Hint),
    Playing(Playback),
}

impl App for PuzzleApp {
    const KEYS: &[Key] = &[
        ("arrows", "slide"),
        ("u", "undo"),
        ("r", "redo"),
        ("h", "hint"),
        ("w", "watch"),
        ("n", "new"),
    ];
    const MORE_KEYS: &[Key] = &[
        ("a", "same deal again"),
        ("b", "earlier game"),
        ("click", "slide a row or column"),
        ("pgup pgdn home end", "look around"),
    ];
    const SAVE_NAME: &str = "puzzle.txt";

    fn close(&mut self) -> bool {
        let was_open = !matches!(self.help, Assistance::None) || self.is_looking_around;
        self.return_to_play();
        was_open
    }

    fn has_work(&self) -> bool {
        self.round.has_begun() || self.others.has_played_game()
    }

    fn switches(&self) -> usize {
        self.others.switches()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let hint = match self.help {
            Assistance::Hint(hint) => Some(hint),
            _ => None,
        };
        let game = &self.round.game;
        let focus = (!self.is_looking_around).then(|| game.puzzle().gap());
        self.window.draw(focus, area, buffer);
        scoreboard::draw(&self.round, &self.window, buffer);
        tiles::draw(game, hint, self.has_color, &self.window, buffer);
    }

    fn message(&self) -> String {
        if self.round.game.is_solved() {
            return scoreboard::result(&self.round);
        }
        match &self.help {
            Assistance::None => self.note.to_owned(),
            Assistance::Hint(Hint { tile, direction }) => {
                format!("Hint: slide tile {tile} {}.", direction.name())
            }
            Assistance::Playing(_) => "Solving. Press any key to take over.".to_owned(),
        }
    }

    fn key(&mut self, key: KeyCode) {
        if let Some(direction) = scrolling_key(key) {
            self.scroll(direction);
            return;
        }
        let was_watching = matches!(self.help, Assistance::Playing(_));
        self.return_to_play();
        if let Some(direction) = screen::arrow(key) {
            self.slide(direction);
            return;
        }
        match key {
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('r') => self.redo(),
            KeyCode::Char('h') => self.show_hint(),
            KeyCode::Char('w') if !was_watching => self.watch(),
            KeyCode::Char('n') => self.begin(self.new_deal()),
            KeyCode::Char('a') => self.begin(self.round.again()),
            KeyCode::Char('b') => self.go_back(),
            _ => {}
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        if let Some(direction) = screen::wheel(event) {
            self.scroll(direction);
        }
        if !event.kind.is_down() {
            return;
        }
        let Some(clicked) = self.window.square_at(event.column, event.row) else {
            return;
        };
        self.return_to_play();
        let gap = self.round.game.puzzle().gap();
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
        self.play_due_moves();
        self.round.search_if_solved();
        matches!(self.help, Assistance::Playing(_))
    }

    fn save(&mut self, _path: &Path, file: &mut dyn Write) -> io::Result<()> {
        self.return_to_play();
        self.round.game.time = self.round.stopwatch.elapsed();
        file.write_all(format::write_game(&self.round.game).as_bytes())
    }
}

impl PuzzleApp {
    pub fn new(round: Round, scramble: Option<u32>, has_color: bool) -> Self {
        let grid = round.game.puzzle().tiles();
        Self {
            window: Window::new(grid.rows(), grid.cols(), tiles::square_sizes(&round.game)),
            round,
            others: OtherGames::new(Round::has_begun),
            scramble,
            has_color,
            is_looking_around: false,
            guide: Guide::default(),
            help: Assistance::None,
            note: "An arrow slides a tile that way. A click slides all up to the gap.",
        }
    }

    /// Whatever the player does ends the last hint, note or playback, and brings the gap into view.
    fn return_to_play(&mut self) {
        self.help = Assistance::None;
        self.note = "";
        self.is_looking_around = false;
    }

    fn slide(&mut self, direction: Direction) {
        if self.round.game.is_solved() {
            return;
        }
        if !self.round.make_move(|game| game.slide(direction)) {
            self.note = "No tile can slide that way.";
        }
    }

    fn undo(&mut self) {
        if !self.round.has_begun() && !self.others.is_empty() {
            // The last thing that the player did was to leave a game.
            self.go_back();
        } else if !self.round.make_move(Game::undo) {
            self.note = "Nothing to undo.";
        }
    }

    fn redo(&mut self) {
        if !self.round.make_move(Game::redo) {
            self.note = "Nothing to redo.";
        }
    }

    /// Scrolls a board that is larger than the screen.
    fn scroll(&mut self, direction: Direction) {
        self.window.scroll(direction);
        self.is_looking_around = !self.window.shows_all();
    }

    fn show_hint(&mut self) {
        if let Some(&direction) = self.solution().first() {
            let puzzle = self.round.game.puzzle();
            let from = puzzle.tiles().neighbor(puzzle.gap(), direction.opposite());
            let tile = puzzle.tiles()[from.expect("a hint is a possible move")];
            self.help = Assistance::Hint(Hint { tile, direction });
            self.round.game.is_assisted = true;
        }
    }

    fn watch(&mut self) {
        self.help = Assistance::Playing(Playback::new(self.solution()));
    }

    /// The moves from here to the goal, which take a fraction of a second to find.
    fn solution(&mut self) -> Vec<Direction> {
        let game = &self.round.game;
        self.guide.solution_for(game.goal(), game.puzzle())
    }

    fn play_due_moves(&mut self) {
        let Assistance::Playing(playback) = &mut self.help else {
            return;
        };
        for &direction in playback.take_due_moves() {
            self.round.game.is_assisted = true;
            self.round.make_move(|game| game.slide(direction));
        }
        if self.round.game.is_solved() {
            self.help = Assistance::None;
        }
    }

    fn new_deal(&self) -> Round {
        let grid = self.round.game.puzzle().tiles();
        let size = Size {
            rows: grid.rows(),
            cols: grid.cols(),
        };
        let seed = Random::fresh_seed();
        let goal = self.round.game.goal();
        let game = deal(size, goal, self.scramble, seed).expect("a board in play has a valid size");
        Round::new(game, Some(seed))
    }

    fn begin(&mut self, round: Round) {
        self.round.stopwatch.stop();
        self.note = self.others.begin(&mut self.round, round);
    }

    fn go_back(&mut self) {
        if !self.others.is_empty() {
            self.round.stopwatch.stop();
        }
        self.note = self.others.go_back(&mut self.round);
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
    // An `Ordering` as a number is -1, 0 or 1.
    let offset = (
        to.row.cmp(&from.row) as isize,
        to.col.cmp(&from.col) as isize,
    );
    Direction::ALL
        .into_iter()
        .find(|direction| direction.offset() == offset)
}
