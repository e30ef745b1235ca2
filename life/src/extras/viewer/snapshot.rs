//! All that the screen knows of the subject: a few numbers and words, and the part that is in view.
//!
//! That part is made of "dots". At zoom 0 a dot is one cell. At zoom N it stands for a square of
//! 2^N cells a side, so `x >> N` turns the coordinate of a cell into that of its dot.

use shared::Grid;

use super::settings::Origin;
use crate::assignment::{Cell, EMPTY, Kind};
use crate::repeat::Repeat;
use crate::world::{Area, Bounds, Point, Rule};

/// A part of the plane, at some zoom.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Window {
    /// Measured in dots, not in cells.
    pub dots: Area,
    pub zoom: u32,
}

#[derive(Clone)]
pub struct Snapshot {
    pub window: Window,
    /// What each dot of the window holds.
    pub dots: Grid<Cell>,
    pub kinds: Vec<Kind>,
    pub origin: Origin,
    pub heading: String,
    pub rule: Option<Rule>,
    pub generation: u64,
    pub population: u128,
    pub bounds: Option<Bounds>,
    /// Whether some of the pattern, or of its board, is outside the window.
    pub is_cropped: bool,
    /// What the view should show, unless there is nothing.
    pub focus: Option<Area>,
    pub repeat: Option<Repeat>,
}

impl Snapshot {
    /// What is known of one cell.
    pub fn cell_at(&self, cell: Point) -> Cell {
        self.dot_at(cell, 0)
    }

    /// What is known of a dot at this zoom. Outside the snapshot's window, it counts as empty.
    ///
    /// Just after a pan or a zoom, the snapshot is still of the old window. The screen makes do
    /// with it until the worker sends a new one.
    pub fn dot_at(&self, dot: Point, zoom: u32) -> Cell {
        let x = self.to_own_zoom(dot.x, zoom);
        let y = self.to_own_zoom(dot.y, zoom);
        let position = self.window.dots.position_of(x, y);
        position.map_or(EMPTY, |position| self.dots[position])
    }

    fn to_own_zoom(&self, coordinate: i64, zoom: u32) -> i64 {
        // Far zoomed out, the edges of the screen are beyond the range of an `i64`.
        let in_cells = i128::from(coordinate) << zoom;
        let in_own_dots = in_cells >> self.window.zoom;
        i64::try_from(in_own_dots).unwrap_or(i64::MAX)
    }
}
