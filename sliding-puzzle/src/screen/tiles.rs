//! Where the tiles stand on the screen, and how they look.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};
use shared::screen::scroll;
use sliding_puzzle::Position;
use sliding_puzzle::assignment::{GAP, Puzzle};

/// The part of the board that is in view. It follows the gap.
#[derive(Default)]
pub struct Tiles {
    /// The characters that the tiles cover.
    area: Rect,
    /// The characters of one tile.
    width: u16,
    height: u16,
    top: usize,
    left: usize,
}

impl Tiles {
    /// Takes the largest tiles with which the whole board fits, or else the smallest.
    pub fn fit(&mut self, puzzle: &Puzzle, room: Rect) {
        let (rows, cols) = (puzzle.tiles().rows(), puzzle.tiles().cols());
        let digits = (rows * cols - 1).ilog10() as u16 + 1;
        let fits = |&(width, height): &(u16, u16)| {
            cols as u16 * width <= room.width && rows as u16 * height <= room.height
        };
        let sizes = [(digits + 10, 5), (digits + 4, 3), (digits + 2, 3)];
        (self.width, self.height) = sizes.into_iter().find(fits).unwrap_or((digits + 2, 1));
        let shown_rows = (room.height / self.height).min(rows as u16);
        let shown_cols = (room.width / self.width).min(cols as u16);
        self.top = scroll(self.top, puzzle.gap().row, shown_rows.into(), rows);
        self.left = scroll(self.left, puzzle.gap().col, shown_cols.into(), cols);
        let [width, height] =
            [shown_cols * self.width, shown_rows * self.height].map(Constraint::Length);
        self.area = room.centered(width, height);
    }

    /// The square under a place on the screen.
    pub fn square_at(&self, x: u16, y: u16) -> Option<Position> {
        self.area.contains((x, y).into()).then(|| {
            let (row, col) = ((y - self.area.y) / self.height, (x - self.area.x) / self.width);
            Position::new(self.top + usize::from(row), self.left + usize::from(col))
        })
    }

    /// Which rows and columns are in view, counted from 1, unless all are.
    pub fn part_shown(&self, puzzle: &Puzzle) -> Option<String> {
        let (rows, cols) = (
            usize::from(self.area.height / self.height),
            usize::from(self.area.width / self.width),
        );
        let span = |first: usize, count| format!("{}-{}", first + 1, first + count);
        let is_part = rows * cols < puzzle.tiles().cells().len();
        is_part.then(|| format!("Rows {}, columns {}", span(self.top, rows), span(self.left, cols)))
    }

    /// A tile in place is green, with a double frame or in brackets. The hinted one is reversed.
    pub fn draw(&self, puzzle: &Puzzle, hinted: Option<Position>, buffer: &mut Buffer) {
        let grid = puzzle.tiles();
        for y in (self.area.top()..self.area.bottom()).step_by(self.height.into()) {
            for x in (self.area.left()..self.area.right()).step_by(self.width.into()) {
                let Some(at) = self.square_at(x, y).filter(|&at| grid[at] != GAP) else { continue };
                let (tile, place) = (grid[at], Rect::new(x, y, self.width, self.height));
                let is_home = usize::from(tile) == at.row * grid.cols() + at.col + 1;
                let mut style = if is_home { Style::new().green().bold() } else { Style::new() };
                if hinted == Some(at) {
                    style = style.yellow().reversed();
                }
                let digits = usize::from(self.width - 2);
                let label = match self.height {
                    1 if is_home => format!("[{tile:digits$}]"),
                    1 => format!(" {tile:digits$} "),
                    _ => {
                        let frame = if is_home { BorderType::Double } else { BorderType::Rounded };
                        Block::bordered().border_type(frame).render(place, buffer);
                        tile.to_string()
                    }
                };
                Line::from(label)
                    .centered()
                    .render(Rect { y: y + self.height / 2, height: 1, ..place }, buffer);
                buffer.set_style(place, style);
            }
        }
    }
}
