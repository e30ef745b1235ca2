//! The colors of the tray and the tiles.
//!
//! They are numbers in the standard table of 256 colors, which looks the same in dark and light
//! themes. A tile's hue tells its home row. It is light until it is home, and then deep.

use ratatui::style::Color;

use super::canvas::CLEAR;

#[derive(Clone, Copy, PartialEq)]
pub enum Palette {
    Rainbow,
    /// For `NO_COLOR`: a pixel is either solid or clear.
    Plain,
}

/// The colors of one tile.
#[derive(Clone, Copy)]
pub struct Paint {
    pub face: Color,
    /// The strip under the face, which makes the tile look thick.
    pub edge: Color,
    /// The number.
    pub ink: Color,
}

/// Three shades of one color.
struct Hue {
    light: u8,
    deep: u8,
    dark: u8,
}

/// From red to pink.
#[rustfmt::skip]
const HUES: [Hue; 10] = [
    Hue { light: 210, deep: 160, dark:  88 },
    Hue { light: 215, deep: 166, dark:  94 },
    Hue { light: 221, deep: 136, dark:  94 },
    Hue { light: 149, deep:  64, dark:  22 },
    Hue { light:  78, deep:  28, dark:  22 },
    Hue { light:  80, deep:  30, dark:  23 },
    Hue { light:  75, deep:  26, dark:  18 },
    Hue { light: 147, deep:  62, dark:  54 },
    Hue { light: 177, deep:  92, dark:  54 },
    Hue { light: 218, deep: 162, dark:  89 },
];

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const SILVER: Color = Color::Indexed(248);
const SLATE: Color = Color::Indexed(60);
const CHARCOAL: Color = Color::Indexed(234);

/// Any color would do: under `NO_COLOR`, `shared::screen` resets all colors to the default.
const SOLID: Color = WHITE;

const PLAIN_TILE: Paint = Paint {
    face: SOLID,
    edge: SOLID,
    ink: CLEAR,
};

const HINTED_TILE: Paint = Paint {
    face: WHITE,
    edge: SILVER,
    ink: BLACK,
};

/// What is drawn in the gap.
pub const MARKER: Color = WHITE;

/// For progress and praise. It can be read on black and on white.
pub const ACCENT: Color = Color::Indexed(35);

impl Palette {
    pub fn rim(self) -> Color {
        match self {
            Self::Rainbow => SLATE,
            Self::Plain => SOLID,
        }
    }

    /// What shows in the gap and between the tiles.
    pub fn floor(self) -> Color {
        match self {
            Self::Rainbow => CHARCOAL,
            Self::Plain => CLEAR,
        }
    }

    pub fn hinted_tile(self) -> Paint {
        match self {
            Self::Rainbow => HINTED_TILE,
            Self::Plain => PLAIN_TILE,
        }
    }

    /// The colors of a tile that belongs in `home_row`, on a board with this many rows.
    pub fn tile(self, home_row: usize, rows: usize, is_home: bool) -> Paint {
        if self == Self::Plain {
            return PLAIN_TILE;
        }
        let hue = hue_of(home_row, rows);
        if is_home {
            Paint {
                face: Color::Indexed(hue.deep),
                edge: Color::Indexed(hue.dark),
                ink: WHITE,
            }
        } else {
            Paint {
                face: Color::Indexed(hue.light),
                edge: Color::Indexed(hue.deep),
                ink: BLACK,
            }
        }
    }
}

/// A few rows are spread over the rainbow. With many rows, it repeats.
fn hue_of(row: usize, rows: usize) -> &'static Hue {
    if rows <= HUES.len() {
        &HUES[row * HUES.len() / rows]
    } else {
        &HUES[row % HUES.len()]
    }
}
