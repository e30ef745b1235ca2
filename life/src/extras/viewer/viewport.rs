//! Which part of the plane is on the screen, and at what scale.
//!
//! There are three units here. The screen is made of characters, a character shows some dots, and
//! a dot stands for some cells. The [`Scale`] says how many. Characters are counted from the top
//! left of the picture.

use ratatui::layout::{Position, Rect};
use shared::Direction;

use super::snapshot::Window;
use crate::engine::MAX_ZOOM;
use crate::world::{Area, MAX_COORDINATE, Point};

/// It takes this many presses of an arrow key to move by a whole screen.
const PANS_PER_SCREEN: i64 = 8;
/// The first levels have large cells, of 3, 2 and 1 rows.
const HALF_BLOCK_LEVEL: u32 = 3;
const FIRST_BRAILLE_LEVEL: u32 = 4;
const FURTHEST_LEVEL: u32 = FIRST_BRAILLE_LEVEL + MAX_ZOOM;

#[derive(Clone, Default)]
pub struct Viewport {
    /// The characters to draw in.
    pub screen: Rect,
    /// The cell in the middle. It stays within `MAX_COORDINATE`, so all sums fit in an `i64`.
    center: Point,
    /// How many steps it is zoomed out from the closest view.
    level: u32,
}

/// From the closest view to the furthest.
pub enum Scale {
    /// A cell has this many rows, and twice as many columns, so the mouse can point at each one.
    Large { rows: i64 },
    /// A character is two cells, one above the other.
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
        match self.level {
            ..HALF_BLOCK_LEVEL => Scale::Large {
                rows: (HALF_BLOCK_LEVEL - self.level).into(),
            },
            HALF_BLOCK_LEVEL => Scale::HalfBlocks,
            _ => Scale::Braille { zoom: self.zoom() },
        }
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

    /// Whether the character whose top left dot is `first` shows any part of an area of cells.
    pub fn character_touches(&self, first: Point, area: Area) -> bool {
        let (across, down) = self.ratios();
        let character = Area::new(first.x, first.y, across.dots, down.dots);
        character.overlap(area.in_dots(self.zoom())).is_some()
    }

    /// The top left cell of those under a place on the terminal, unless that is outside the picture.
    pub fn cell_under(&self, pointer: Position) -> Option<Point> {
        if !self.screen.contains(pointer) {
            return None;
        }
        let col = i64::from(pointer.x - self.screen.x);
        let row = i64::from(pointer.y - self.screen.y);
        let dot = self.dot_at(col, row);
        Some(keep_in_range(Point {
            x: dot.x.saturating_mul(self.cells_per_dot()),
            y: dot.y.saturating_mul(self.cells_per_dot()),
        }))
    }

    /// Zooms, and moves the view so that the cell under the pointer stays there.
    pub fn zoom_at(&mut self, pointer: Position, change: fn(&mut Self)) {
        let Some(cell) = self.cell_under(pointer) else {
            return;
        };
        change(self);
        self.bring_under(cell, pointer);
    }

    /// Moves the view so that a cell is under the pointer, which must be in the picture.
    pub fn bring_under(&mut self, cell: Point, pointer: Position) {
        // With the origin in the middle, a cell's coordinates are its distance from the middle.
        self.center = Point::ORIGIN;
        let from_middle = self.cell_under(pointer).unwrap_or_default();
        self.center = keep_in_range(cell.moved(-from_middle.x, -from_middle.y));
    }

    pub fn zoom_in(&mut self) {
        self.level = self.level.saturating_sub(1);
    }

    pub fn zoom_out(&mut self) {
        self.level = FURTHEST_LEVEL.min(self.level + 1);
    }

    /// Zooms in until the mouse can point at single cells.
    pub fn zoom_to_single_cells(&mut self) {
        self.level = self.level.min(HALF_BLOCK_LEVEL - 1);
    }

    pub fn pan(&mut self, direction: Direction) {
        let in_view = self.whole_dots();
        let (down, right) = direction.offset();
        let moved = |from: i64, sign: isize, dots_in_view: i64| {
            let dots = (dots_in_view / PANS_PER_SCREEN).max(1);
            let cells = dots.saturating_mul(self.cells_per_dot());
            from.saturating_add(sign as i64 * cells)
        };
        self.center = keep_in_range(Point {
            x: moved(self.center.x, right, in_view.width),
            y: moved(self.center.y, down, in_view.height),
        });
    }

    /// Shows all of an area, with the largest cells that fit.
    pub fn fit(&mut self, area: Area) {
        self.level = 0;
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
        self.center = keep_in_range(area.middle());
    }

    /// Whether all of an area of cells is in view.
    pub fn shows(&self, area: Area) -> bool {
        self.whole_dots().covers(area.in_dots(self.zoom()))
    }

    fn zoom(&self) -> u32 {
        self.level.saturating_sub(FIRST_BRAILLE_LEVEL)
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
        match self.scale() {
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
}

fn keep_in_range(point: Point) -> Point {
    Point {
        x: point.x.clamp(-MAX_COORDINATE, MAX_COORDINATE),
        y: point.y.clamp(-MAX_COORDINATE, MAX_COORDINATE),
    }
}
