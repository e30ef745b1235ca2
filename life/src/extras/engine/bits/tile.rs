//! One tile: its cells, and where they lie on the plane and in its patch.

use super::axis::Axis;
use super::patch::{self, Patch, RIM, SIDE};
use crate::world::{Area, Population, Strip, set_bits};

/// The nine *places* around a tile and including it, in reading order, as (down, right).
#[rustfmt::skip]
pub const STEPS: [(i64, i64); 9] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1), ( 0, 0), ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];
/// The tile's own place.
pub const CENTER: usize = 4;

pub struct Tile {
    pub cells: Layers,
    /// Counted in tiles.
    pub row: i64,
    pub col: i64,
    /// Its top left cell.
    x: i64,
    y: i64,
    pub width: usize,
    pub height: usize,
    /// The size of its neighbors on two sides, or `None` where the board has a dead edge.
    pub width_to_left: Option<usize>,
    pub height_above: Option<usize>,
    is_at_right_edge: bool,
    is_at_bottom_edge: bool,
}

/// The cells of a tile. They lie in the middle of a patch, whose rim is empty.
pub struct Layers {
    /// The live cells of both kinds.
    pub live: Box<Patch>,
    /// Those of them that are extroverts. Most tiles have none, and so save the memory and the time.
    pub extroverts: Option<Box<Patch>>,
}

/// A bit set of the nine places: the tiles whose patch, rim included, covers any of a given set of
/// this tile's cells.
#[derive(Clone, Copy)]
pub struct Reach(u32);

impl Tile {
    pub fn new(row: i64, col: i64, down: Axis, across: Axis) -> Self {
        Self {
            cells: Layers::empty(),
            row,
            col,
            x: across.start_of(col),
            y: down.start_of(row),
            width: across.width_of(col),
            height: down.width_of(row),
            width_to_left: across.beside(col, -1).map(|col| across.width_of(col)),
            height_above: down.beside(row, -1).map(|row| down.width_of(row)),
            is_at_right_edge: across.beside(col, 1).is_none(),
            is_at_bottom_edge: down.beside(row, 1).is_none(),
        }
    }

    pub fn area(&self) -> Area {
        Area::new(self.x, self.y, self.width as i64, self.height as i64)
    }

    /// The part of its patch that is the tile itself.
    #[inline(always)]
    pub fn own_cells(&self) -> Patch {
        Patch::rectangle(RIM..RIM + self.height, RIM..RIM + self.width)
    }

    /// At a dead edge, the part of its patch that is on the board. No cell may be born outside that.
    #[inline(always)]
    pub fn on_board(&self) -> Option<Patch> {
        let mut rows = 0..SIDE;
        let mut cols = 0..SIDE;
        if self.height_above.is_none() {
            rows.start = RIM;
        }
        if self.is_at_bottom_edge {
            rows.end = RIM + self.height;
        }
        if self.width_to_left.is_none() {
            cols.start = RIM;
        }
        if self.is_at_right_edge {
            cols.end = RIM + self.width;
        }
        if rows.len() == SIDE && cols.len() == SIDE {
            None
        } else {
            Some(Patch::rectangle(rows, cols))
        }
    }

    /// Which tiles can see these cells of this tile. A neighbor sees the six rows or columns that
    /// are nearest to it.
    #[inline(always)]
    pub fn reach_of(&self, cells: &Patch) -> Reach {
        let top_middle_bottom = [
            cells.live_columns_from(RIM),
            cells.live_columns(),
            cells.live_columns_from(self.height),
        ];
        let left_middle_right = [
            patch::columns(RIM..2 * RIM),
            patch::columns(0..SIDE),
            patch::columns(self.width..self.width + RIM),
        ];
        let mut places = 0;
        for (row, live_columns) in top_middle_bottom.into_iter().enumerate() {
            for (col, seen_columns) in left_middle_right.into_iter().enumerate() {
                places |= u32::from(live_columns & seen_columns != 0) << (3 * row + col);
            }
        }
        Reach(places)
    }

    /// Adds the cells of a strip that are in this tile, and gives back those to the right of it.
    /// The strip has no cell to the left of it.
    pub fn take_cells_from(&mut self, strip: Strip) -> Strip {
        let strip = strip.beginning_at(self.x.max(strip.x));
        let row = self.row_in_patch(strip.y);
        let first_column = RIM + (strip.x - self.x) as usize;
        let own_columns = patch::columns(RIM..RIM + self.width);
        self.cells.live[row] |= (strip.live << first_column) & own_columns;
        let extroverts = (strip.extrovert << first_column) & own_columns;
        if extroverts != 0 {
            self.cells.extroverts_mut()[row] |= extroverts;
        }
        strip.beginning_at(self.area().right())
    }

    pub fn clear(&mut self, x: i64, y: i64) {
        let row = self.row_in_patch(y);
        let others = !(1 << (RIM as i64 + x - self.x));
        self.cells.live[row] &= others;
        if let Some(extroverts) = &mut self.cells.extroverts {
            extroverts[row] &= others;
        }
    }

    /// One of its rows, which is at this y on the plane.
    pub fn strip(&self, y: i64) -> Strip {
        let row = self.row_in_patch(y);
        Strip {
            x: self.x,
            y,
            live: self.cells.live[row] >> RIM,
            extrovert: self.cells.extroverts()[row] >> RIM,
        }
    }

    fn row_in_patch(&self, y: i64) -> usize {
        RIM + (y - self.y) as usize
    }
}

impl Layers {
    pub fn empty() -> Self {
        Self {
            live: Box::new(Patch::EMPTY),
            extroverts: None,
        }
    }

    #[inline(always)]
    pub fn extroverts(&self) -> &Patch {
        self.extroverts.as_deref().unwrap_or(&Patch::EMPTY)
    }

    #[inline(always)]
    pub fn set_extroverts(&mut self, patch: &Patch) {
        if patch.is_empty() {
            self.extroverts = None;
        } else {
            *self.extroverts_mut() = *patch;
        }
    }

    pub fn population(&self) -> Population {
        let extrovert = self.extroverts.as_deref().map_or(0, Patch::count);
        Population {
            normal: self.live.count() - extrovert,
            extrovert,
        }
    }

    fn extroverts_mut(&mut self) -> &mut Patch {
        self.extroverts
            .get_or_insert_with(|| Box::new(Patch::EMPTY))
    }
}

impl Reach {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn places(self) -> impl Iterator<Item = usize> {
        set_bits(self.0.into())
    }
}
