//! How the tiles and the gap look.
//!
//! A tile fills its square but for a gutter: one column on the right, and half a line below. A
//! square of one line has no room for that, and is all tile.
//!
//! ```text
//! 5 lines high    2 lines high    1 line high
//! █████████       █8█             █8█
//! ███   ███       ▀▀▀
//! ███ 8 ███
//! ███   ███       The largest get large digits, if there is color.
//! ▀▀▀▀▀▀▀▀▀       Without color, a tile that is home has its number in brackets.
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use shared::screen::Window;

use super::palette;
use crate::Direction;
use crate::assignment::Tile;
use crate::game::Game;

/// The large digits 0 to 9, side by side.
const FONT: [&str; 3] = [
    "█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
    "█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
];

/// The columns of a large digit, with the space after it.
const DIGIT_WIDTH: u16 = 4;

/// The heights that a square with a gutter may have, in lines.
const HEIGHTS: [u16; 5] = [9, 5, 4, 3, 2];

/// The lines that a large number needs, with its margins.
const LARGE_NUMBER_HEIGHT: u16 = 5;

/// The move that the solver suggests.
#[derive(Clone, Copy)]
pub struct Hint {
    pub tile: Tile,
    pub direction: Direction,
}

/// The (width, height) that a square may have, in characters, from the largest to the smallest.
pub fn square_sizes(game: &Game) -> Vec<(u16, u16)> {
    // A number needs a space or a bracket on each side.
    let label_width = digit_count(game) + 2;
    // Twice as many columns as lines look square. One of the columns is the gutter.
    let with_gutter = HEIGHTS.map(|height| ((2 * height).max(label_width + 1), height));
    [&with_gutter[..], &[(label_width, 1)]].concat()
}

/// Draws the squares that are in the window.
pub fn draw(
    game: &Game,
    hint: Option<Hint>,
    has_color: bool,
    window: &Window,
    buffer: &mut Buffer,
) {
    let grid = game.puzzle().tiles();
    for (position, square) in window.squares() {
        let face = without_gutter(square);
        let Some(home) = game.home_of(position) else {
            write_in_middle(
                gap_mark(hint, square).fg(palette::WHITE).into(),
                face,
                buffer,
            );
            continue;
        };
        let paint = if hint.is_some_and(|hint| hint.tile == grid[position]) {
            palette::HINTED
        } else {
            palette::tile(home.row, grid.rows(), home == position)
        };
        // `reversed` swaps the text and background colors, so a tile is solid even without color.
        let style = Style::new().fg(paint.face).bg(paint.ink).bold().reversed();
        buffer.set_style(face, style);
        if square.height > 1 {
            let lower_edge = "▀".repeat(face.width.into());
            buffer.set_string(face.x, face.bottom(), lower_edge, paint.face);
        }

        let number = grid[position].to_string();
        let has_room =
            square.height >= LARGE_NUMBER_HEIGHT && face.width > digit_count(game) * DIGIT_WIDTH;
        let label = if has_color && has_room {
            large(&number)
        } else if !has_color && home == position {
            format!("[{number}]").into()
        } else {
            number.into()
        };
        write_in_middle(label, face, buffer);
    }
}

/// The hint's arrow, or else a marker if no gutters set the gap apart.
fn gap_mark(hint: Option<Hint>, square: Rect) -> &'static str {
    match hint.map(|hint| hint.direction) {
        Some(Direction::Up) => "▲",
        Some(Direction::Down) => "▼",
        Some(Direction::Left) => "◄",
        Some(Direction::Right) => "►",
        None if square.height == 1 => "<>",
        None => "",
    }
}

fn large(number: &str) -> Text<'static> {
    let width = usize::from(DIGIT_WIDTH);
    let mut text = Text::default();
    for font_line in FONT {
        let mut line = Line::default();
        for digit in number.bytes() {
            let start = usize::from(digit - b'0') * width;
            line.extend(font_line.chars().skip(start).take(width).map(without_seams));
        }
        // The last digit needs no space after it.
        line.spans.pop();
        text.push_line(line);
    }
    text
}

/// In many fonts `█` and `▄` leave seams, so their opposites are drawn with the colors swapped.
fn without_seams(block: char) -> Span<'static> {
    match block {
        '█' => " ".not_reversed(),
        '▄' => "▀".not_reversed(),
        other => other.to_string().into(),
    }
}

/// How many digits the highest tile has.
fn digit_count(game: &Game) -> u16 {
    game.tile_count().to_string().len() as u16
}

fn without_gutter(square: Rect) -> Rect {
    let gutter = u16::from(square.height > 1);
    Rect::new(
        square.x,
        square.y,
        square.width - gutter,
        square.height - gutter,
    )
}

fn write_in_middle(text: Text, area: Rect, buffer: &mut Buffer) {
    let x = area.x + (area.width - text.width() as u16).div_ceil(2);
    let y = area.y + (area.height - text.height() as u16).div_ceil(2);
    text.render(Rect { x, y, ..area }.intersection(area), buffer);
}
