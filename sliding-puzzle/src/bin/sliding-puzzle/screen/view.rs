//! Where things go on the screen.
//!
//! The scoreboard is a panel beside the tray. If the tiles need that space, it shrinks to one line
//! above them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;
use shared::screen::{self, Status, Window};
use sliding_puzzle::{Direction, Position};

use super::palette::Palette;
use super::round::Round;
use super::scoreboard::{self, PANEL_HEIGHT, PANEL_WIDTH};
use super::tiles::Hint;
use super::tray;

/// Draws a round, and remembers where its tiles went.
pub struct View {
    palette: Palette,
    /// The part of the board that is in view.
    window: Window,
    /// Whether the player has scrolled. Otherwise the window follows the gap.
    pub is_looking_around: bool,
}

impl View {
    pub fn new(palette: Palette) -> Self {
        Self {
            palette,
            window: Window::default(),
            is_looking_around: false,
        }
    }

    pub fn draw(&mut self, round: &Round, hint: Option<Hint>, area: Rect, buffer: &mut Buffer) {
        let game = round.game();
        let tray_width =
            |space| tray::width_in(game, space).filter(|_| area.height >= PANEL_HEIGHT);
        let (tray_area, status) = screen::split(area, PANEL_WIDTH, tray_width);
        let focus = (!self.is_looking_around).then(|| game.puzzle().gap());
        tray::fit(game, &mut self.window, tray_area, focus);
        tray::draw(game, hint, self.palette, &self.window, buffer);
        match status {
            Status::Panel(area) => {
                let area = area.centered_vertically(Constraint::Length(PANEL_HEIGHT));
                scoreboard::panel(round).render(area, buffer);
            }
            Status::Line(area) => {
                // Players count rows and columns from 1.
                let line = scoreboard::status_line(round, self.window.part_shown(1));
                screen::fit_line(&line, area.width)
                    .bold()
                    .render(area, buffer);
            }
        }
    }

    /// Scrolls a board that is larger than the screen.
    pub fn scroll(&mut self, direction: Direction) {
        self.window.scroll(direction);
        self.is_looking_around |= self.window.part_shown(1).is_some();
    }

    /// The square under a place on the screen.
    pub fn square_at(&self, x: u16, y: u16) -> Option<Position> {
        self.window.square_at(x, y)
    }
}
