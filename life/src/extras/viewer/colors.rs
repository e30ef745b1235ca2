//! From a game's colors to the 256 that every terminal has.
//!
//! The picture paints its own background, in the color of an empty square. So a game looks the same
//! on a dark terminal and on a light one.

use ratatui::style::Color;

use crate::assignment::{Cell, EMPTY, Kind};

type Rgb = [u8; 3];

/// From this index on lies a cube of 6 reds, 6 greens and 6 blues, with these brightnesses.
const CUBE_START: u8 = 16;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// From this index on lie 24 grays, with the brightnesses 8, 18, 28 and so on.
const GRAYS_START: u8 = 232;
const GRAY_COUNT: u8 = 24;

/// For a cell that is none of the game's kinds.
const UNKNOWN: Rgb = [255, 0, 255];
const MIDDLE_GRAY: Rgb = [128, 128, 128];

// How far each of these is from the background's color, in percent.
const NEW_TRACE: u16 = 26;
const OLD_TRACE: u16 = 12;
const GRID: u16 = 12;
const BORDER: u16 = 80;

pub struct Colors<'a> {
    kinds: &'a [Kind],
}

impl<'a> Colors<'a> {
    pub fn new(kinds: &'a [Kind]) -> Self {
        Self { kinds }
    }

    pub fn of(&self, cell: Cell) -> Color {
        nearest(self.rgb(cell))
    }

    /// The trace of a cell that died this many steps ago.
    pub fn faded(&self, cell: Cell, steps: u8) -> Color {
        let percent = if steps <= 1 { NEW_TRACE } else { OLD_TRACE };
        nearest(mix(self.rgb(EMPTY), self.rgb(cell), percent))
    }

    /// Every other square, while drawing.
    pub fn grid(&self) -> Color {
        nearest(mix(self.rgb(EMPTY), MIDDLE_GRAY, GRID))
    }

    pub fn border(&self) -> Color {
        nearest(mix(self.rgb(EMPTY), MIDDLE_GRAY, BORDER))
    }

    fn rgb(&self, cell: Cell) -> Rgb {
        self.kinds
            .get(usize::from(cell))
            .map_or(UNKNOWN, |kind| kind.color)
    }
}

/// `percent` of the way from one color to another.
fn mix(from: Rgb, to: Rgb, percent: u16) -> Rgb {
    let channel = |i: usize| u16::from(from[i]) * (100 - percent) + u16::from(to[i]) * percent;
    [0, 1, 2].map(|i| (channel(i) / 100) as u8)
}

/// The nearest color of the cube, or the nearest gray if that is nearer.
fn nearest(color: Rgb) -> Color {
    let nearest_level = |brightness: u8| {
        let distance = |&level: &u8| CUBE_LEVELS[usize::from(level)].abs_diff(brightness);
        (0..6).min_by_key(distance).unwrap_or(0)
    };
    let levels = color.map(nearest_level);
    let in_cube = levels.map(|level| CUBE_LEVELS[usize::from(level)]);

    let average = color.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3;
    let gray = ((average.saturating_sub(3) / 10) as u8).min(GRAY_COUNT - 1);
    if distance(color, [8 + 10 * gray; 3]) < distance(color, in_cube) {
        return Color::Indexed(GRAYS_START + gray);
    }
    let [red, green, blue] = levels;
    Color::Indexed(CUBE_START + (red * 6 + green) * 6 + blue)
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum()
}
