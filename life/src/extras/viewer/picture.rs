//! Draws a snapshot in a viewport, one character at a time. Without color, kinds are told apart by
//! shape or weight.
//!
//! The picture paints its own background, in the color of an empty square. So a game looks the same
//! on a dark terminal and on a light one.

use anstyle::RgbColor;
use ratatui::buffer::{Buffer, Cell as Character};
use ratatui::style::{Color, Style};

use super::snapshot::Snapshot;
use super::viewport::{Scale, Viewport};
use crate::assignment::{Cell, EMPTY, Kind, NORMAL};
use crate::world::Point;

/// What lies off the board is shaded in a middle gray, which shows on any background.
const OFF_BOARD: char = '░';
const OFF_BOARD_COLOR: Color = Color::Indexed(242);
/// Magenta, for a cell that is none of the game's kinds.
const UNKNOWN_COLOR: Color = Color::Indexed(201);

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
}

impl Picture<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let colors: Vec<Color> = self.snapshot.kinds.iter().map(terminal_color).collect();
        let background = Style::new()
            .fg(OFF_BOARD_COLOR)
            .bg(colors[usize::from(EMPTY)]);
        buffer.set_style(self.viewport.screen, background);
        for position in self.viewport.screen.positions() {
            let col = i64::from(position.x - self.viewport.screen.x);
            let row = i64::from(position.y - self.viewport.screen.y);
            let first = self.viewport.dot_at(col, row);
            if let Some(board) = self.snapshot.bounds
                && !self.viewport.character_touches(first, board.area())
            {
                buffer[position].set_char(OFF_BOARD);
            } else {
                self.draw_cells(first, &colors, &mut buffer[position]);
            }
        }
    }

    /// `first` is the top left dot of those that the character shows.
    fn draw_cells(&self, first: Point, colors: &[Color], character: &mut Character) {
        let snapshot = self.snapshot;
        let color_of = |cell: Cell| *colors.get(usize::from(cell)).unwrap_or(&UNKNOWN_COLOR);
        match self.viewport.scale() {
            Scale::Large { .. } => {
                let cell = snapshot.cell_at(first);
                character.set_char(large_glyph(cell, &snapshot.kinds));
                // With both colors the same, any glyph is a solid block.
                character.set_fg(color_of(cell)).set_bg(color_of(cell));
            }
            Scale::HalfBlocks => {
                let top = snapshot.cell_at(first);
                let bottom = snapshot.cell_at(first.moved(0, 1));
                // The top half of `▀` is the foreground, and its bottom half the background.
                let needs_two_colors = self.has_color && top != bottom;
                character.set_char(if needs_two_colors {
                    '▀'
                } else {
                    half_block_glyph(top, bottom)
                });
                character.set_fg(color_of(top)).set_bg(color_of(bottom));
            }
            Scale::Braille { zoom } => {
                let dot = |(right, down)| snapshot.dot_at(first.moved(right, down), zoom);
                let cells = BRAILLE_DOTS.map(dot);
                // All eight look like the highest kind among them.
                let highest = cells.into_iter().max().unwrap_or(EMPTY);
                character.set_char(braille_glyph(cells));
                character.set_fg(color_of(highest));
                if highest > NORMAL {
                    character.set_style(Style::new().bold());
                }
            }
        }
    }
}

/// The nearest to a kind's color, of the 256 that every terminal has.
pub fn terminal_color(kind: &Kind) -> Color {
    let [red, green, blue] = kind.color;
    Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).index())
}

/// The character that fills a zoomed-in cell. A kind with no entry in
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
