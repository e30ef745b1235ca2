//! Draws a snapshot in a viewport, one character at a time. Without color, kinds are told apart by
//! shape or weight.

use ratatui::buffer::{Buffer, Cell as Character};
use ratatui::style::{Color, Style};

use super::colors::Colors;
use super::snapshot::Snapshot;
use super::viewport::{Scale, Viewport};
use crate::assignment::{Cell, EMPTY, Kind, NORMAL};
use crate::world::Point;

/// The eight dots of a Braille character as (right, down), in the order of their bits:
///
/// ```text
/// 0 3
/// 1 4
/// 2 5
/// 6 7
/// ```
#[rustfmt::skip]
const BRAILLE_DOTS: [(i64, i64); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
/// The Braille character with no dots. Adding a dot's bit to it raises that dot.
const BLANK_BRAILLE: u32 = 0x2800;

/// Indexed by `[top][bottom]`: 0 is empty, 1 is the first live kind, and 2 is any other kind, which
/// is drawn at half width.
#[rustfmt::skip]
const HALF_BLOCKS: [[char; 3]; 3] = [
    [' ', '▄', '▖'],
    ['▀', '█', '▛'],
    ['▘', '▙', '▌'],
];

pub struct Picture<'a> {
    pub viewport: &'a Viewport,
    pub snapshot: &'a Snapshot,
    pub has_color: bool,
    /// Whether cells that have just died leave a trace.
    pub has_traces: bool,
    pub has_grid: bool,
}

/// Where a column or a row of characters lies, from the board's point of view.
#[derive(Clone, Copy)]
enum Place {
    JustBefore,
    On,
    JustAfter,
    Away,
}

impl Picture<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let colors = Colors::new(&self.snapshot.kinds);
        let background = Style::new().fg(colors.border()).bg(colors.of(EMPTY));
        buffer.set_style(self.viewport.screen, background);
        for position in self.viewport.screen.positions() {
            let col = i64::from(position.x - self.viewport.screen.x);
            let row = i64::from(position.y - self.viewport.screen.y);
            let character = &mut buffer[position];
            match self.outside_symbol(col, row) {
                Some(symbol) => {
                    character.set_char(symbol);
                }
                None => self.draw_cells(self.viewport.dot_at(col, row), &colors, character),
            }
        }
    }

    /// For a character that is off the board: a piece of the border, or a space.
    fn outside_symbol(&self, col: i64, row: i64) -> Option<char> {
        use Place::{Away, JustAfter, JustBefore, On};
        let (cols, rows) = self.viewport.characters_of(self.snapshot.bounds?.area());
        let place = |number: i64, on_board: std::ops::Range<i64>| {
            if on_board.contains(&number) {
                On
            } else if number + 1 == on_board.start {
                JustBefore
            } else if number == on_board.end {
                JustAfter
            } else {
                Away
            }
        };
        match (place(col, cols), place(row, rows)) {
            (On, On) => None,
            (Away, _) | (_, Away) => Some(' '),
            (On, _) => Some('─'),
            (_, On) => Some('│'),
            (JustBefore, JustBefore) => Some('┌'),
            (JustAfter, JustBefore) => Some('┐'),
            (JustBefore, JustAfter) => Some('└'),
            (JustAfter, JustAfter) => Some('┘'),
        }
    }

    /// `first` is the top left dot of those that the character shows.
    fn draw_cells(&self, first: Point, colors: &Colors, character: &mut Character) {
        let snapshot = self.snapshot;
        match self.viewport.scale() {
            Scale::Large { .. } => {
                let cell = snapshot.cell_at(first);
                if self.has_color {
                    let color = self.color_at(first, colors);
                    character.set_char(if cell == EMPTY { ' ' } else { '█' });
                    character.set_fg(color).set_bg(color);
                } else if cell == EMPTY && self.is_on_grid(first) {
                    character.set_char('·');
                } else {
                    character.set_char(large_glyph(cell, &snapshot.kinds));
                }
            }
            Scale::HalfBlocks => {
                let below = first.moved(0, 1);
                if self.has_color {
                    let top = self.color_at(first, colors);
                    let bottom = self.color_at(below, colors);
                    let is_blank = top == bottom && snapshot.cell_at(first) == EMPTY;
                    character.set_char(if is_blank { ' ' } else { '▀' });
                    // The top half of `▀` is the foreground, and its bottom half the background.
                    character.set_fg(top).set_bg(bottom);
                } else {
                    let symbol = half_block_glyph(snapshot.cell_at(first), snapshot.cell_at(below));
                    character.set_char(symbol);
                }
            }
            Scale::Braille { zoom } => {
                let dot = |(right, down)| snapshot.dot_at(first.moved(right, down), zoom);
                let cells = BRAILLE_DOTS.map(dot);
                // All eight look like the highest kind among them.
                let highest = cells.into_iter().max().unwrap_or(EMPTY);
                character.set_char(braille_glyph(cells));
                character.set_fg(colors.of(highest));
                if highest > NORMAL {
                    character.set_style(Style::new().bold());
                }
            }
        }
    }

    fn color_at(&self, point: Point, colors: &Colors) -> Color {
        let cell = self.snapshot.cell_at(point);
        if cell != EMPTY {
            return colors.of(cell);
        }
        if self.is_on_grid(point) {
            return colors.grid();
        }
        match self.snapshot.trace_at(point) {
            Some(trace) if self.has_traces => colors.faded(trace.kind, trace.steps),
            _ => colors.of(EMPTY),
        }
    }

    /// The grid is a chessboard.
    fn is_on_grid(&self, point: Point) -> bool {
        self.has_grid && (point.x + point.y) % 2 == 0
    }
}

/// The character that fills a zoomed-in cell when there is no color. A kind with no entry in
/// `SHADES` uses its own symbol.
fn large_glyph(cell: Cell, kinds: &[Kind]) -> char {
    const SHADES: [char; 3] = [' ', '█', '▒'];
    let index = usize::from(cell);
    match SHADES.get(index) {
        Some(&shade) => shade,
        None => kinds.get(index).map_or('?', |kind| kind.symbol),
    }
}

/// Two cells, one above the other, without color.
fn half_block_glyph(top: Cell, bottom: Cell) -> char {
    let shape = |cell: Cell| usize::from(cell).min(HALF_BLOCKS.len() - 1);
    HALF_BLOCKS[shape(top)][shape(bottom)]
}

/// Eight dots, in the order of [`BRAILLE_DOTS`].
fn braille_glyph(cells: [Cell; 8]) -> char {
    let mut bits = 0;
    for (bit, cell) in cells.into_iter().enumerate() {
        if cell != EMPTY {
            bits |= 1 << bit;
        }
    }
    if bits == 0 {
        return ' ';
    }
    char::from_u32(BLANK_BRAILLE + bits).expect("all 256 patterns are characters")
}
