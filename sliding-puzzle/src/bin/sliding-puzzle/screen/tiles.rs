//! How the tiles and the gap look.
//!
//! A tile's square includes a gutter: one pixel on the right, and one above or below. Which of the
//! two depends on the square's height, so that the number's line is in the middle of the face.
//!
//! ```text
//!  3 lines high       4 lines high
//!  . . . . . .        F F F F F F F .       F  the face
//!  F F F F F .        F F F F F F F .       e  the edge
//!  F F 8 F F .        F F F 8 F F F .       .  the gutter
//!  F F 8 F F .        F F F 8 F F F .       8  the number, which is text, so 2 pixels high
//!  F F F F F .        F F F F F F F .
//!  e e e e e .        F F F F F F F .
//!                     e e e e e e e .
//!                     . . . . . . . .
//! ```
//!
//! A square of one line has no room for any of that, and is all face. Without color, a tile that is
//! home has its number in brackets, or a dot in its corner if the number is large.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use sliding_puzzle::assignment::{Puzzle, Tile};
use sliding_puzzle::game::Game;
use sliding_puzzle::{Direction, Position};

use super::canvas::{Canvas, in_pixels};
use super::digits;
use super::palette::{MARKER, Paint, Palette};

/// The minimum height, in lines, of a square with a shaded edge. On a shorter one the edge would be
/// a third of the tile, and the gap would be lost among the stripes, so it has the face's color.
const MIN_SHADED_HEIGHT: u16 = 3;

/// The move that the solver suggests.
#[derive(Clone, Copy)]
pub struct Hint {
    pub tile: Tile,
    pub direction: Direction,
}

/// One tile, ready to be drawn.
pub struct TilePicture {
    number: String,
    paint: Paint,
    /// Whether the tile is home, and its color cannot show that.
    needs_mark: bool,
    /// In characters.
    square: Rect,
    /// The size of a large number's dots, or 0 if the number is text.
    dot_size: u16,
}

impl Hint {
    /// The move must be possible.
    pub fn new(puzzle: &Puzzle, direction: Direction) -> Self {
        let square = puzzle.tiles().neighbor(puzzle.gap(), direction.opposite());
        let tile = puzzle.tiles()[square.expect("the solver makes only possible moves")];
        Self { tile, direction }
    }
}

impl TilePicture {
    /// The tile at `position`, to be drawn in the characters of `square`. The gap gives `None`.
    pub fn new(
        game: &Game,
        position: Position,
        square: Rect,
        hint: Option<Hint>,
        palette: Palette,
    ) -> Option<Self> {
        let grid = game.puzzle().tiles();
        let tile = grid[position];
        let home = game.home_of(position)?;
        let is_home = home == position;
        let paint = if hint.is_some_and(|hint| hint.tile == tile) {
            palette.hinted_tile()
        } else {
            palette.tile(home.row, grid.rows(), is_home)
        };
        Some(Self {
            number: tile.to_string(),
            paint,
            needs_mark: is_home && palette == Palette::Plain,
            square,
            dot_size: digits::dot_size(digit_count(game), face(square)),
        })
    }

    /// Paints all that is made of pixels.
    pub fn paint(&self, canvas: &mut Canvas) {
        let face = face(self.square);
        let ink = self.paint.ink;
        let edge = if self.square.height >= MIN_SHADED_HEIGHT {
            self.paint.edge
        } else {
            self.paint.face
        };
        canvas.fill(body(self.square), edge);
        canvas.fill(face, self.paint.face);
        if self.dot_size > 0 {
            digits::paint(&self.number, self.dot_size, face, ink, canvas);
            if self.needs_mark {
                let dot = Rect::new(face.x + 1, face.y + 1, 1, 1);
                canvas.fill(dot, ink);
            }
        }
    }

    /// Writes the number over the pixels, unless it was painted with them.
    pub fn write(&self, buffer: &mut Buffer) {
        if self.dot_size > 0 {
            return;
        }
        // The face is reversed, so the color of text is set as the background.
        let style = Style::new().bg(self.paint.ink).bold();
        if self.needs_mark {
            write_in_middle(&format!("[{}]", self.number), style, self.square, buffer);
        } else {
            write_in_middle(&self.number, style, self.square, buffer);
        }
    }
}

/// Shows the hint's arrow in the gap, or else a marker if the gap is only one line high.
pub fn mark_gap(square: Rect, hint: Option<Hint>, buffer: &mut Buffer) {
    let symbol = match hint.map(|hint| hint.direction) {
        Some(Direction::Up) => "▲",
        Some(Direction::Down) => "▼",
        Some(Direction::Left) => "◄",
        Some(Direction::Right) => "►",
        None if square.height == 1 => "<>",
        None => return,
    };
    let floor = buffer[(square.x, middle_line(square))].fg;
    let style = Style::new().fg(MARKER).bg(floor).bold().not_reversed();
    write_in_middle(symbol, style, square, buffer);
}

/// How many digits the highest tile has.
pub fn digit_count(game: &Game) -> u16 {
    game.tile_count().to_string().len() as u16
}

/// The pixels of a tile: its square without the gutter.
pub fn body(square: Rect) -> Rect {
    let mut body = in_pixels(square);
    if square.height > 1 {
        body.width -= 1;
        body.height -= 1;
        // With an odd height, the gutter is above.
        body.y += square.height % 2;
    }
    body
}

/// The pixels of a tile without its edge.
fn face(square: Rect) -> Rect {
    let mut face = body(square);
    if square.height > 1 {
        face.height -= 1;
    }
    face
}

fn middle_line(square: Rect) -> u16 {
    square.y + (square.height - 1) / 2
}

fn write_in_middle(text: &str, style: Style, square: Rect, buffer: &mut Buffer) {
    let spare_width = body(square).width - text.chars().count() as u16;
    let x = square.x + spare_width.div_ceil(2);
    buffer.set_string(x, middle_line(square), text, style);
}
