//! Which part of the plane is on the screen, and at what scale.
//!
//! There are three units here. The screen is made of characters, a character shows some dots, and
//! a dot stands for some cells. The [`Scale`] says how many. Characters are counted from the top
//! left of the picture.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use shared::Direction;

use super::snapshot::Window;
use crate::engine::MAX_ZOOM;
use crate::world::{Area, MAX_COORDINATE, Point};

/// It takes this many presses of an arrow key to move by a whole screen.
const PANS_PER_SCREEN: i64 = 8;
const LARGEST: Scale = Scale::Large { rows: 3 };

#[derive(Clone, Default)]
pub struct Viewport {
    /// The characters to draw in.
    pub screen: Rect,
    /// The cell in the middle. It stays within `MAX_COORDINATE`, so all sums fit in an `i64`.
    center: Point,
    scale: Scale,
}

/// From the closest view to the furthest.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scale {
    /// A cell has this many rows, and twice as many columns, so the mouse can point at each one.
    Large { rows: i64 },
    /// A character is two cells, one above the other.
    #[default]
    HalfBlocks,
    /// A character is 2x4 Braille dots, and a dot has 2^`zoom` cells a side.
    Braille { zoom: u32 },
}

/// Along one axis, this many characters show this many dots. One of the two is 1.
#[derive(Clone, Copy)]
struct Ratio {
    characters: i64,
    dots: i64,
}

impl Viewport {
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// The side of a dot, in cells.
    pub fn cells_per_dot(&self) -> i64 {
        1 << self.zoom()
    }

    /// The dots that are in view, even if only in part.
    pub fn window(&self) -> Window {
        let whole = self.whole_dots();
        Window {
            dots: Area::new(whole.left, whole.top, whole.width + 1, whole.height + 1),
            zoom: self.zoom(),
        }
    }

    /// The top left dot of those that a character shows.
    pub fn dot_at(&self, col: i64, row: i64) -> Point {
        let in_view = self.whole_dots();
        let (across, down) = self.ratios();
        Point {
            x: in_view.left + across.dot_of(col),
            y: in_view.top + down.dot_of(row),
        }
    }

    /// The columns and the rows of the characters that show some of a board.
    pub fn characters_of(&self, board: Area) -> (Range<i64>, Range<i64>) {
        let in_view = self.whole_dots();
        let (across, down) = self.ratios();
        let zoom = self.zoom();
        let dots = |first: i64, end: i64, origin| {
            (first >> zoom) - origin..((end - 1) >> zoom) + 1 - origin
        };
        (
            across.characters_of(dots(board.left, board.right(), in_view.left)),
            down.characters_of(dots(board.top, board.bottom(), in_view.top)),
        )
    }

    /// The top left cell of those under a place on the terminal, unless that is outside the picture.
    pub fn cell_under(&self, pointer: Position) -> Option<Point> {
        if !self.screen.contains(pointer) {
            return None;
        }
        let col = i64::from(pointer.x - self.screen.x);
        let row = i64::from(pointer.y - self.screen.y);
        let dot = self.dot_at(col, row);
        Some(Point {
            x: keep_in_range(dot.x.saturating_mul(self.cells_per_dot())),
            y: keep_in_range(dot.y.saturating_mul(self.cells_per_dot())),
        })
    }

    /// Moves the view so that this cell lies under the pointer.
    pub fn bring_under(&mut self, cell: Point, pointer: Position) {
        // With the origin in the middle, a cell's coordinates are its distance from the middle.
        let center = std::mem::take(&mut self.center);
        self.center = match self.cell_under(pointer) {
            Some(from_middle) => Point {
                x: keep_in_range(cell.x - from_middle.x),
                y: keep_in_range(cell.y - from_middle.y),
            },
            None => center,
        };
    }

    pub fn zoom_in(&mut self) {
        self.scale = match self.scale {
            LARGEST => LARGEST,
            Scale::Large { rows } => Scale::Large { rows: rows + 1 },
            Scale::HalfBlocks => Scale::Large { rows: 1 },
            Scale::Braille { zoom: 0 } => Scale::HalfBlocks,
            Scale::Braille { zoom } => Scale::Braille { zoom: zoom - 1 },
        };
    }

    pub fn zoom_out(&mut self) {
        self.scale = match self.scale {
            Scale::Large { rows: 1 } => Scale::HalfBlocks,
            Scale::Large { rows } => Scale::Large { rows: rows - 1 },
            Scale::HalfBlocks => Scale::Braille { zoom: 0 },
            Scale::Braille { zoom } => Scale::Braille {
                zoom: (zoom + 1).min(MAX_ZOOM),
            },
        };
    }

    /// Zooms in until the mouse can point at single cells.
    pub fn zoom_to_single_cells(&mut self) {
        if !matches!(self.scale, Scale::Large { .. }) {
            self.scale = Scale::Large { rows: 1 };
        }
    }

    pub fn pan(&mut self, direction: Direction) {
        let in_view = self.whole_dots();
        let (down, right) = direction.offset();
        let moved = |from: i64, sign: isize, dots_in_view: i64| {
            let dots = (dots_in_view / PANS_PER_SCREEN).max(1);
            let cells = dots.saturating_mul(self.cells_per_dot());
            keep_in_range(from.saturating_add(sign as i64 * cells))
        };
        self.center = Point {
            x: moved(self.center.x, right, in_view.width),
            y: moved(self.center.y, down, in_view.height),
        };
    }

    /// Shows all of an area, with the largest cells that fit.
    pub fn fit(&mut self, area: Area) {
        self.scale = LARGEST;
        self.bring_into_view(area);
    }

    /// Puts an area in the middle, and zooms out until all of it is in view.
    pub fn bring_into_view(&mut self, area: Area) {
        self.center_on(area);
        while self.zoom() < MAX_ZOOM && !self.shows(area) {
            self.zoom_out();
        }
    }

    pub fn center_on(&mut self, area: Area) {
        self.center = Point {
            x: keep_in_range(area.left + area.width / 2),
            y: keep_in_range(area.top + area.height / 2),
        };
    }

    /// Whether all of an area of cells is in view.
    pub fn shows(&self, area: Area) -> bool {
        let dots = self.whole_dots();
        let zoom = self.zoom();
        let last_x = area.right() - 1;
        let last_y = area.bottom() - 1;
        let shows_top_left = dots.contains(area.left >> zoom, area.top >> zoom);
        let shows_bottom_right = dots.contains(last_x >> zoom, last_y >> zoom);
        shows_top_left && shows_bottom_right
    }

    fn zoom(&self) -> u32 {
        match self.scale {
            Scale::Large { .. } | Scale::HalfBlocks => 0,
            Scale::Braille { zoom } => zoom,
        }
    }

    /// The dots that are wholly in view.
    fn whole_dots(&self) -> Area {
        let (across, down) = self.ratios();
        let width = across.dot_of(self.screen.width.into());
        let height = down.dot_of(self.screen.height.into());
        let left = (self.center.x >> self.zoom()) - width / 2;
        let top = (self.center.y >> self.zoom()) - height / 2;
        Area::new(left, top, width, height)
    }

    /// Across, and down.
    fn ratios(&self) -> (Ratio, Ratio) {
        let ratio = |characters, dots| Ratio { characters, dots };
        match self.scale {
            Scale::Large { rows } => (ratio(2 * rows, 1), ratio(rows, 1)),
            Scale::HalfBlocks => (ratio(1, 1), ratio(1, 2)),
            Scale::Braille { .. } => (ratio(1, 2), ratio(1, 4)),
        }
    }
}

impl Ratio {
    /// The first dot that a character shows.
    fn dot_of(self, character: i64) -> i64 {
        character * self.dots / self.characters
    }

    /// The characters that show any of these dots.
    fn characters_of(self, dots: Range<i64>) -> Range<i64> {
        // The view may be so far from these dots that only the sign of the result matters.
        let scaled = |dot: i64| dot.saturating_mul(self.characters);
        let first = scaled(dots.start).div_euclid(self.dots);
        let end = scaled(dots.end)
            .saturating_add(self.dots - 1)
            .div_euclid(self.dots);
        first..end
    }
}

fn keep_in_range(coordinate: i64) -> i64 {
    coordinate.clamp(-MAX_COORDINATE, MAX_COORDINATE)
}
