//! The colors of the full screen, as numbers of the terminal's 256-color palette.

use ratatui::style::Color as TerminalColor;

use crate::assignment::Color;

/// The cursor.
pub const WHITE: TerminalColor = TerminalColor::Indexed(231);
/// The symbol of a balloon that is lit.
pub const BLACK: TerminalColor = TerminalColor::Indexed(16);

/// The three shades of one color of balloon.
pub struct Shades {
    /// Its symbol.
    pub dark: TerminalColor,
    /// Its body.
    pub normal: TerminalColor,
    /// Its body, when it is lit.
    pub bright: TerminalColor,
}

/// Red and green also differ in brightness, for players who cannot tell them apart by hue.
pub fn shades(color: Color) -> Shades {
    let (dark, normal, bright) = match color {
        Color::Red => (52, 197, 218),
        Color::Blue => (17, 33, 153),
        Color::Green => (22, 41, 157),
        Color::Yellow => (94, 214, 229),
        Color::Purple => (53, 135, 183),
        Color::Cyan => (23, 44, 159),
    };
    Shades {
        dark: TerminalColor::Indexed(dark),
        normal: TerminalColor::Indexed(normal),
        bright: TerminalColor::Indexed(bright),
    }
}
