//! What the full screen shows of a game: the board with its marks, the score, and the result.

use balloon_pop::Position;
use balloon_pop::assignment::Board;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use shared::screen::{self, Status, Window};

use super::attempt::Attempt;
use super::balloons::SQUARE_SIZES;
use super::picture::{self, Preview};
use super::playfield::{self, Marks};
use super::timing::Rise;
use super::{result, status};

/// Room is kept for the board's left and right borders only. The top and bottom ones are drawn if
/// there are lines to spare, which lets 15 rows of large balloons fit on a terminal of 48 lines.
const SIDE_BORDERS: Margin = Margin::new(1, 0);

pub struct View {
    pub has_color: bool,
    /// The part of the board that is in view.
    pub window: Window,
    pub cursor: Position,
    /// Whether the view follows the cursor. It does not after the mouse has moved the cursor, since
    /// scrolling would then put a different square under the mouse.
    pub scrolls_to_cursor: bool,
    /// The hint stays until the board changes, wherever the cursor goes.
    pub hint: Option<Position>,
    pub rise: Rise,
}

impl View {
    pub fn new(has_color: bool) -> Self {
        Self {
            has_color,
            window: Window::default(),
            cursor: Position::new(0, 0),
            scrolls_to_cursor: true,
            hint: None,
            rise: Rise::default(),
        }
    }

    /// The balloons get the largest size that fits. If that leaves room, the score gets a panel.
    pub fn draw(&mut self, attempt: &Attempt, area: Rect, buffer: &mut Buffer) {
        let board = attempt.game.board();
        let (board_area, status_area) = screen::split(area, status::PANEL_WIDTH, |beside_panel| {
            let below_line = Rect {
                height: area.height - 1,
                ..area
            };
            let has_room = width_needed(board, below_line) <= beside_panel.width;
            has_room.then(|| width_needed(board, beside_panel))
        });
        let focus = self.scrolls_to_cursor.then_some(self.cursor);
        fit(&mut self.window, board, board_area, focus);

        playfield::draw_border(&self.window, board_area, buffer);
        self.draw_balloons(attempt, buffer);
        match status_area {
            Status::Panel(area) => status::draw_panel(attempt, &self.window, area, buffer),
            Status::Line(area) => status::draw_line(attempt, &self.window, area, buffer),
        }
        if attempt.is_over() && self.rise.picture().is_none() {
            result::draw(attempt, board_area, buffer);
        }
    }

    /// What the hint and the cluster under the cursor would score.
    pub fn describe_aim(&self, board: &Board) -> String {
        let aimed = picture::preview(board, self.cursor);
        let hinted = self.hinted(board);
        let aim = format!("{} balloons: +{} points", aimed.cluster.len(), aimed.points);
        if hinted.cluster.is_empty() && aimed.cluster.is_empty() {
            return "Aim at joined balloons of one color.".to_owned();
        }
        if hinted.cluster.is_empty() {
            return aim;
        }
        let count = hinted.cluster.len();
        let hint = format!("Hint: pop the {count} marked ! for +{}.", hinted.points);
        if aimed.cluster.is_empty() || aimed.cluster == hinted.cluster {
            hint
        } else {
            format!("{hint} You are aiming at {aim}.")
        }
    }

    fn draw_balloons(&self, attempt: &Attempt, buffer: &mut Buffer) {
        let board = attempt.game.board();
        let mut marks = Marks::default();
        if !attempt.is_over() {
            marks.cursor = Some(self.cursor);
        }
        if let Some(picture) = self.rise.picture() {
            playfield::draw(picture, &marks, self.has_color, &self.window, buffer);
        } else {
            marks.aimed = picture::preview(board, self.cursor).cluster;
            marks.hinted = self.hinted(board).cluster;
            playfield::draw(
                &picture::of(board),
                &marks,
                self.has_color,
                &self.window,
                buffer,
            );
        }
    }

    fn hinted(&self, board: &Board) -> Preview {
        match self.hint {
            Some(position) => picture::preview(board, position),
            None => Preview::default(),
        }
    }
}

/// Lays out the squares in the board's area, and scrolls to `focus`.
fn fit(window: &mut Window, board: &Board, area: Rect, focus: Option<Position>) {
    let space = area.inner(SIDE_BORDERS);
    window.fit(board.rows(), board.cols(), &SQUARE_SIZES, space, focus);
}

/// The width that the board would take in `area`, or the width of the result box if that is more.
fn width_needed(board: &Board, area: Rect) -> u16 {
    let mut window = Window::default();
    fit(&mut window, board, area, None);
    let with_borders = window.area().width + 2 * SIDE_BORDERS.horizontal;
    with_borders.max(result::WIDTH)
}
