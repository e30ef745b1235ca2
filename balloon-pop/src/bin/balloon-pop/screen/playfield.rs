//! Drawing the board: its border, its background, and each balloon with its mark.

use balloon_pop::Position;
use balloon_pop::assignment::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Borders, Widget};
use shared::Direction;
use shared::screen::Window;

use super::balloons::{self, Balloon, Mark};
use super::palette;
use super::picture::Picture;

/// The squares that stand out. The default has none.
#[derive(Default)]
pub struct Marks {
    pub cursor: Option<Position>,
    pub aimed: Vec<Position>,
    pub hinted: Vec<Position>,
}

impl Marks {
    fn at(&self, position: Position) -> Mark {
        if self.cursor == Some(position) {
            Mark::Cursor
        } else if self.hinted.contains(&position) {
            Mark::Hinted
        } else if self.aimed.contains(&position) {
            Mark::Aimed
        } else {
            Mark::None
        }
    }
}

/// Draws as much of a border around the window as fits in `area`. A side is left open if the board
/// continues past it.
pub fn draw_border(window: &Window, area: Rect, buffer: &mut Buffer) {
    let has_spare_lines = window.area().height + 2 <= area.height;
    let (mut borders, margin) = if has_spare_lines {
        (Borders::ALL, Margin::new(1, 1))
    } else {
        (Borders::LEFT | Borders::RIGHT, Margin::new(1, 0))
    };
    for (side, border) in [
        (Direction::Up, Borders::TOP),
        (Direction::Down, Borders::BOTTOM),
        (Direction::Left, Borders::LEFT),
        (Direction::Right, Borders::RIGHT),
    ] {
        if window.has_more(side) {
            borders.remove(border);
        }
    }
    Block::new()
        .borders(borders)
        .border_type(BorderType::Rounded)
        .style(Style::new().fg(palette::GRAY).bg(palette::BACKGROUND))
        .render(window.area().outer(margin), buffer);
}

/// Draws the squares that are in the window.
pub fn draw(
    picture: &Picture,
    marks: &Marks,
    has_color: bool,
    window: &Window,
    buffer: &mut Buffer,
) {
    for (position, area) in window.squares() {
        let mark = marks.at(position);
        if let Square::Balloon(color) = picture[position] {
            let balloon = Balloon {
                color,
                mark,
                has_color,
            };
            balloon.draw(area, buffer);
        } else if mark == Mark::Cursor {
            balloons::draw_cursor_on_air(area, buffer);
        }
    }
}
