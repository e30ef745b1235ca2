//! How one balloon looks. Each carries its symbol, so no two differ by color alone.
//!
//! A balloon that is one line high has no room for a shape. It is a solid tile, which merges with
//! its neighbors of the same color, so that a cluster shows as one patch.
//!
//! ```text
//!            plain     without color    aimed at    hinted    under the cursor
//! large      ▄▆▇▆▄         ╭───╮         ▄▆▇▆▄      ▄▆▇▆▄         ▄▆▇▆▄
//!            ▜ o ▛         │ o │         ▜[o]▛      ▜!o!▛         ▜>o<▛
//!             ▝▀▘          ╰─┬─╯          ▝▀▘        ▝▀▘           ▝▀▘
//! small        o            (o)           [o]        !o!           >o<
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color as TerminalColor, Style};

use super::palette;
use crate::assignment::Color;

/// The (width, height) of a square in characters, for a large balloon and a small one.
pub const SQUARE_SIZES: [(u16, u16); 2] = [(7, 3), (3, 1)];

// The lines of a large balloon. Each stops short of its square's edges, so that no two touch.
const SOLID: [&str; 3] = [" ▄▆▇▆▄", " ▜   ▛", "  ▝▀▘"];
const OUTLINE: [&str; 3] = [" ╭───╮", " │   │", " ╰─┬─╯"];

const LABEL_WIDTH: u16 = 3;

/// Why a balloon stands out. One with any mark but `None` is *lit*: it is drawn brighter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    /// A pop at the cursor would remove it.
    Aimed,
    /// The hint is to pop it.
    Hinted,
    /// The cursor is on it.
    Cursor,
}

/// All that decides how a balloon is drawn.
pub struct Balloon {
    pub color: Color,
    pub mark: Mark,
    /// False under `NO_COLOR`, where shapes have to do the work of colors.
    pub has_color: bool,
}

impl Balloon {
    /// Fills one square of the board.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        if is_large(area) {
            self.draw_body(area, buffer);
        }
        let label = self.label(area);
        draw_label(&label, self.label_style(), area, buffer);
    }

    fn draw_body(&self, area: Rect, buffer: &mut Buffer) {
        let body = if self.is_solid() { SOLID } else { OUTLINE };
        let style = Style::new().fg(self.body_color());
        for (y, line) in (area.top()..).zip(body) {
            buffer.set_string(area.x, y, line, style);
        }
    }

    fn label(&self, area: Rect) -> String {
        let symbol = self.color.symbol();
        match self.mark {
            Mark::None if self.has_color || is_large(area) => format!(" {symbol} "),
            Mark::None => format!("({symbol})"),
            Mark::Aimed => format!("[{symbol}]"),
            Mark::Hinted => format!("!{symbol}!"),
            Mark::Cursor => format!(">{symbol}<"),
        }
    }

    fn label_style(&self) -> Style {
        if !self.is_solid() {
            Style::new()
        } else if !self.has_color {
            // `reversed` swaps the text and background colors, which makes a solid block.
            Style::new().bold().reversed()
        } else if self.is_lit() {
            Style::new().bold().fg(palette::BLACK).bg(self.body_color())
        } else {
            let dark = palette::shades(self.color).dark;
            Style::new().bold().fg(dark).bg(self.body_color())
        }
    }

    fn body_color(&self) -> TerminalColor {
        let shades = palette::shades(self.color);
        match self.mark {
            Mark::None => shades.normal,
            Mark::Aimed | Mark::Hinted => shades.bright,
            Mark::Cursor => palette::WHITE,
        }
    }

    fn is_lit(&self) -> bool {
        self.mark != Mark::None
    }

    /// Without color, the only way to light a balloon is to fill it in, so the rest are outlines.
    fn is_solid(&self) -> bool {
        self.has_color || self.is_lit()
    }
}

/// Draws the cursor on a square that has no balloon.
pub fn draw_cursor_on_air(area: Rect, buffer: &mut Buffer) {
    draw_label("> <", Style::new().bold().fg(palette::WHITE), area, buffer);
}

/// Draws three characters: the middle of a large balloon, or all of a small balloon.
fn draw_label(label: &str, style: Style, area: Rect, buffer: &mut Buffer) {
    let x = area.x + (area.width - LABEL_WIDTH) / 2;
    buffer.set_string(x, area.y + area.height / 2, label, style);
}

fn is_large(area: Rect) -> bool {
    area.height > 1
}
