//! The colors of the tiles.
//!
//! They are numbers in the standard table of 256 colors, which looks the same in dark and light
//! themes. A tile's hue tells its home row. It is light until it is home, and then deep.

use ratatui::style::Color;

/// The hues from red to pink, in two shades.
const LIGHT: [u8; 10] = [210, 215, 221, 149, 78, 80, 75, 147, 177, 218];
const DEEP: [u8; 10] = [160, 166, 136, 64, 28, 30, 26, 62, 92, 162];

const BLACK: Color = Color::Indexed(16);
pub const WHITE: Color = Color::Indexed(231);

/// The colors of one tile.
pub struct Paint {
    pub face: Color,
    /// The number.
    pub ink: Color,
}

/// The tile that a hint is about.
pub const HINTED: Paint = Paint {
    face: WHITE,
    ink: BLACK,
};

/// The colors of a tile that belongs in `home_row`, on a board with this many rows.
pub fn tile(home_row: usize, rows: usize, is_home: bool) -> Paint {
    // A few rows are spread over the rainbow. With many rows, it repeats.
    let hue = home_row * LIGHT.len() / rows.min(LIGHT.len()) % LIGHT.len();
    if is_home {
        Paint {
            face: Color::Indexed(DEEP[hue]),
            ink: WHITE,
        }
    } else {
        Paint {
            face: Color::Indexed(LIGHT[hue]),
            ink: BLACK,
        }
    }
}
