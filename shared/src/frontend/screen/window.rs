//! A board on the full screen: the part of it that fits, its border, and its score.
//!
//! The squares get the largest size that fits. If that leaves room, the score is a panel beside the
//! board. Otherwise it is one line above it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::line::fit_line;
use super::scroll::Axis;
use crate::{Direction, Position};

/// Wide enough for the longest seed, which has 20 digits.
const PANEL_WIDTH: u16 = 25;

/// The columns between the board and the panel.
const PANEL_GAP: u16 = 3;

/// Room is kept for the left and right borders only. The top and bottom ones are drawn if there are
/// lines to spare, which lets 15 rows of large balloons fit on a terminal of 48 lines.
const SIDE_BORDERS: Margin = Margin::new(1, 0);

/// A gray border on a dark background, so that a board looks the same in dark and light themes.
const BOARD_STYLE: Style = Style::new().fg(Color::Indexed(244)).bg(Color::Indexed(234));

/// A scrolling view of a grid. It says where each square is, and the game draws the squares.
#[derive(Debug)]
pub struct Window {
    /// The (width, height) that a square may have, in characters, from the largest to the smallest.
    square_sizes: Vec<(u16, u16)>,
    /// The characters that the squares cover.
    area: Rect,
    rows: Axis,
    cols: Axis,
    score_place: ScorePlace,
}

#[derive(Debug, Clone, Copy)]
enum ScorePlace {
    Panel(Rect),
    TopLine(Rect),
}

impl Window {
    /// A window on a grid. `square_sizes` lists the (width, height) that a square may have, in
    /// characters. The first at which the whole grid fits is used, or else the last.
    pub fn new(rows: usize, cols: usize, square_sizes: Vec<(u16, u16)>) -> Self {
        Self {
            square_sizes,
            area: Rect::default(),
            rows: Axis::new(rows),
            cols: Axis::new(cols),
            score_place: ScorePlace::TopLine(Rect::default()),
        }
    }

    /// Lays out the squares and the score, scrolls to `focus`, and draws the border.
    pub fn draw(&mut self, focus: Option<Position>, area: Rect, buffer: &mut Buffer) {
        let [top_line, mut board_area] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
        ]));
        let beside_panel = Rect {
            width: area.width.saturating_sub(PANEL_GAP + PANEL_WIDTH),
            ..area
        };
        self.score_place = ScorePlace::TopLine(top_line);
        if self.fit(board_area) <= beside_panel.width {
            let columns = Layout::horizontal([self.fit(beside_panel), PANEL_WIDTH]);
            let [left, right] = area.layout(&columns.flex(Flex::Center).spacing(PANEL_GAP));
            board_area = left;
            self.score_place = ScorePlace::Panel(right);
        }
        if let Some(focus) = focus {
            self.rows.scroll_to(focus.row);
            self.cols.scroll_to(focus.col);
        }
        self.draw_border(board_area, buffer);
    }

    /// Draws the score, as the `panel` if there is room for one, and otherwise as one line of
    /// `items`. The most important come first, since a small terminal leaves out the others.
    pub fn draw_score(&self, mut panel: Vec<Line>, items: &[String], buffer: &mut Buffer) {
        match self.score_place {
            ScorePlace::Panel(area) => {
                if panel.len() > area.height.into() {
                    panel.retain(|line| line.width() > 0);
                }
                let height = Constraint::Length(panel.len() as u16);
                Text::from(panel).render(area.centered_vertically(height), buffer);
            }
            ScorePlace::TopLine(area) => {
                let line = fit_line(&items.join("   "), area.width);
                line.bold().render(area, buffer);
            }
        }
    }

    /// Each square in view, with the characters to draw it in.
    pub fn squares(&self) -> Vec<(Position, Rect)> {
        let mut squares = Vec::new();
        for row in self.rows.in_view() {
            for col in self.cols.in_view() {
                let place = Rect {
                    x: self.area.x + self.cols.offset_of(col),
                    y: self.area.y + self.rows.offset_of(row),
                    width: self.cols.square_length,
                    height: self.rows.square_length,
                };
                squares.push((Position::new(row, col), place));
            }
        }
        squares
    }

    /// The square under a place on the screen.
    pub fn square_at(&self, x: u16, y: u16) -> Option<Position> {
        let mut squares = self.squares().into_iter();
        let (square, _) = squares.find(|(_, place)| place.contains((x, y).into()))?;
        Some(square)
    }

    /// Moves the view by half its size. It stays there for as long as there is no focus.
    pub fn scroll(&mut self, direction: Direction) {
        let (down, right) = direction.offset();
        self.rows.scroll(down);
        self.cols.scroll(right);
    }

    /// Whether the whole grid is in view.
    pub fn shows_all(&self) -> bool {
        self.rows.in_view().len() == self.rows.total && self.cols.in_view().len() == self.cols.total
    }

    /// A text such as `Rows 0-7, columns 2-19`, unless the whole grid is in view. The game numbers
    /// its rows and columns from `first`.
    pub fn part_shown(&self, first: usize) -> Option<String> {
        if self.shows_all() {
            return None;
        }
        let describe = |axis: &Axis| {
            let squares = axis.in_view();
            let last = squares.end.saturating_sub(1);
            format!("{}-{}", first + squares.start, first + last)
        };
        let rows = describe(&self.rows);
        let cols = describe(&self.cols);
        Some(format!("Rows {rows}, columns {cols}"))
    }

    /// Sizes the squares for `area`, and gives the width that they take with their border.
    fn fit(&mut self, area: Rect) -> u16 {
        let space = area.inner(SIDE_BORDERS);
        for &(width, height) in &self.square_sizes {
            self.rows.resize(height, space.height);
            self.cols.resize(width, space.width);
            if self.shows_all() {
                break;
            }
        }
        self.cols.length() + 2 * SIDE_BORDERS.horizontal
    }

    /// Centers the squares in `area`. A side is left open if the board continues past it.
    fn draw_border(&mut self, area: Rect, buffer: &mut Buffer) {
        self.area = area.centered(
            Constraint::Length(self.cols.length()),
            Constraint::Length(self.rows.length()),
        );
        let has_spare_lines = self.area.height + 2 <= area.height;
        let rows = self.rows.in_view();
        let cols = self.cols.in_view();
        let mut borders = Borders::NONE;
        borders.set(Borders::TOP, has_spare_lines && rows.start == 0);
        borders.set(
            Borders::BOTTOM,
            has_spare_lines && rows.end == self.rows.total,
        );
        borders.set(Borders::LEFT, cols.start == 0);
        borders.set(Borders::RIGHT, cols.end == self.cols.total);
        let margin = Margin::new(1, has_spare_lines.into());
        Block::new()
            .borders(borders)
            .border_type(BorderType::Rounded)
            .style(BOARD_STYLE)
            .render(self.area.outer(margin), buffer);
    }
}
