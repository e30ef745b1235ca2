//! What the full screen shows of a game: the board with its marks, and the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use shared::screen::Window;

use super::attempt::Attempt;
use super::balloons::{self, Balloon, Mark, SQUARE_SIZES};
use super::picture::{self, Preview};
use super::scoreboard;
use super::timing::Rise;
use crate::Position;
use crate::assignment::{Board, Square};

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
    pub fn new(board: &Board, has_color: bool) -> Self {
        Self {
            has_color,
            window: Window::new(board.rows(), board.cols(), SQUARE_SIZES.to_vec()),
            cursor: Position::new(0, 0),
            scrolls_to_cursor: true,
            hint: None,
            rise: Rise::default(),
        }
    }

    pub fn draw(&mut self, attempt: &Attempt, area: Rect, buffer: &mut Buffer) {
        let focus = self.scrolls_to_cursor.then_some(self.cursor);
        self.window.draw(focus, area, buffer);
        scoreboard::draw(attempt, &self.window, buffer);

        let board = attempt.game.board();
        let aimed = picture::preview(board, self.cursor).cluster;
        let hinted = self.hinted(board).cluster;
        let is_over = attempt.is_over();
        let rising = self.rise.picture();
        for (position, area) in self.window.squares() {
            let mark = if position == self.cursor && !is_over {
                Mark::Cursor
            } else if hinted.contains(&position) {
                Mark::Hinted
            } else if aimed.contains(&position) && rising.is_none() {
                Mark::Aimed
            } else {
                Mark::None
            };
            let square = rising.map_or(board.balloon(position), |picture| picture[position]);
            if let Square::Balloon(color) = square {
                let has_color = self.has_color;
                Balloon {
                    color,
                    mark,
                    has_color,
                }
                .draw(area, buffer);
            } else if mark == Mark::Cursor {
                balloons::draw_cursor_on_air(area, buffer);
            }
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

    fn hinted(&self, board: &Board) -> Preview {
        match self.hint {
            Some(position) => picture::preview(board, position),
            None => Preview::default(),
        }
    }
}
