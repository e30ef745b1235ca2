//! All that the screen knows of the subject: a few numbers and words, and the part that is in view.
//!
//! That part is made of "dots". At zoom 0 a dot is one cell. At zoom N it stands for a square of
//! 2^N cells a side, so `x >> N` turns the coordinate of a cell into that of its dot.

use shared::Grid;

use super::subject::{Labels, Subject};
use crate::assignment::{Cell, EMPTY, Kind};
use crate::repeat::Repeat;
use crate::world::{Area, Bounds, Point};

/// A trace is gone after this many steps.
const STEPS_OF_A_TRACE: u8 = 2;

/// A part of the plane, at some zoom.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Window {
    /// Measured in dots, not in cells.
    pub dots: Area,
    pub zoom: u32,
}

/// What is left of a cell that has just died.
#[derive(Clone, Copy)]
pub struct Trace {
    pub kind: Cell,
    /// How many steps ago it was last seen.
    pub steps: u8,
}

pub struct Snapshot {
    window: Window,
    /// What each dot of the window holds.
    dots: Grid<Cell>,
    traces: Grid<Option<Trace>>,
    pub kinds: Vec<Kind>,
    pub labels: Labels,
    pub generation: u64,
    pub population: u128,
    pub bounds: Option<Bounds>,
    /// What the view should show, unless there is nothing.
    pub focus: Option<Area>,
    pub repeat: Option<Repeat>,
}

impl Point {
    pub fn moved(self, right: i64, down: i64) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }
}

impl Snapshot {
    pub fn take(
        subject: &impl Subject,
        window: Window,
        repeat: Option<Repeat>,
        focus: Option<Area>,
    ) -> Self {
        let scene = subject.scene();
        let dots = scene.view(window.dots, window.zoom);
        Self {
            window,
            traces: Grid::new(dots.rows(), dots.cols(), None),
            dots,
            kinds: scene.kinds().to_vec(),
            labels: subject.labels(),
            generation: scene.generation(),
            population: scene.live_count(),
            bounds: scene.bounds(),
            focus,
            repeat,
        }
    }

    /// Gives a trace to each dot that was live in the snapshot before this one, or had a trace there.
    pub fn add_traces(&mut self, before: &Self) {
        if self.window != before.window || self.generation <= before.generation {
            return;
        }
        for position in self.dots.positions() {
            let mut trace = before.traces[position];
            if before.dots[position] != EMPTY {
                let kind = before.dots[position];
                trace = Some(Trace { kind, steps: 0 });
            }
            if let Some(Trace { kind, steps }) = trace
                && steps < STEPS_OF_A_TRACE
            {
                let steps = steps + 1;
                self.traces[position] = Some(Trace { kind, steps });
            }
        }
    }

    /// What is known of one cell.
    pub fn cell_at(&self, cell: Point) -> Cell {
        self.dot_at(cell, 0)
    }

    pub fn trace_at(&self, cell: Point) -> Option<Trace> {
        if self.window.zoom > 0 {
            return None;
        }
        self.traces[self.window.dots.position_of(cell.x, cell.y)?]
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
