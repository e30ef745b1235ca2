//! Where things go on the screen.
//!
//! The scoreboard is a panel beside the tray. If the tiles need that space, it shrinks to one line
//! above them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;
use shared::screen::{Window, fit_line};
use sliding_puzzle::{Direction, Position};

use super::palette::Palette;
use super::round::Round;
use super::scoreboard::{self, PANEL_HEIGHT, PANEL_WIDTH};
use super::tiles::Hint;
use super::tray;

/// The columns between the tray and the panel.
const SPACING: u16 = 3;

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
        let beside_panel = Rect {
            width: area.width.saturating_sub(PANEL_WIDTH + SPACING),
            ..area
        };
        match tray::width_in(round.game(), beside_panel) {
            Some(width) if area.height >= PANEL_HEIGHT => {
                self.draw_panel(round, width, area, buffer)
            }
            _ => self.draw_status_line(round, area, buffer),
        }
        tray::draw(round.game(), hint, self.palette, &self.window, buffer);
    }

    /// Scrolls a board that is larger than the screen.
    pub fn look(&mut self, direction: Direction) {
        self.window.scroll(direction);
        self.is_looking_around |= self.window.part_shown(1).is_some();
    }

    /// The square under a place on the screen.
    pub fn square_at(&self, x: u16, y: u16) -> Option<Position> {
        self.window.square_at(x, y)
    }

    /// Draws the panel, and fits the tray beside it.
    fn draw_panel(&mut self, round: &Round, tray_width: u16, area: Rect, buffer: &mut Buffer) {
        let widths = [
            Constraint::Length(tray_width),
            Constraint::Length(PANEL_WIDTH),
        ];
        let layout = Layout::horizontal(widths)
            .flex(Flex::Center)
            .spacing(SPACING);
        let [tray_area, panel_area] = area.layout(&layout);
        tray::fit(round.game(), &mut self.window, tray_area, None);
        let panel_area = panel_area.centered_vertically(Constraint::Length(PANEL_HEIGHT));
        scoreboard::panel(round).render(panel_area, buffer);
    }

    /// Draws the status line, and fits the tray under it.
    fn draw_status_line(&mut self, round: &Round, area: Rect, buffer: &mut Buffer) {
        let layout = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]);
        let [status_area, tray_area] = area.layout(&layout);
        // Fitting goes first: it scrolls the window, which the status line describes.
        let focus = (!self.is_looking_around).then(|| round.game().puzzle().gap());
        tray::fit(round.game(), &mut self.window, tray_area, focus);
        // Players count rows and columns from 1.
        let part_shown = self.window.part_shown(1);
        let line = fit_line(&scoreboard::status_line(round, part_shown), area.width);
        line.bold().render(status_area, buffer);
    }
}
