//! A window on the plane, as a grid of dots.
//!
//! At zoom 0 a dot is one cell, and each level of zoom doubles its side. So the cell (x, y) is in
//! the dot (x >> zoom, y >> zoom). Unlike `/`, the shift rounds down for negative numbers too.
//!
//! ```text
//! zoom 0       zoom 1
//! O . . .
//! E . . .      E .
//! . . . O      . O
//! . . . .
//! ```

use shared::Grid;

use super::backend::Backend;
use crate::assignment::{Cell, EXTROVERT, NORMAL};
use crate::world::{Area, Strip};

/// The furthest that a view can zoom out.
pub const MAX_ZOOM: u32 = 60;

/// A window that is being drawn.
struct Canvas {
    grid: Grid<Cell>,
    /// Where the window is, measured in dots.
    dots: Area,
    zoom: u32,
}

/// Draws the window `dots` of an engine's cells.
pub fn draw(backend: &dyn Backend, dots: Area, zoom: u32) -> Grid<Cell> {
    let zoom = zoom.min(MAX_ZOOM);
    let grid = dots.empty_grid();
    let mut canvas = Canvas { grid, dots, zoom };
    backend
        .visit(cells_under(dots, zoom), zoom, &mut |strip| {
            canvas.paint(strip.x, strip.y, strip.live, NORMAL);
            canvas.paint(strip.x, strip.y, strip.extrovert, EXTROVERT);
            Ok(())
        })
        .expect("painting cannot fail");
    canvas.grid
}

impl Canvas {
    /// Paints the dots under one word of a strip that begins at the cell (x, y).
    #[inline]
    fn paint(&mut self, x: i64, y: i64, word: u64, kind: Cell) {
        let dot_y = y >> self.zoom;
        let mut remaining = word;
        while remaining != 0 {
            let first_cell = x + i64::from(remaining.trailing_zeros());
            let dot_x = first_cell >> self.zoom;
            self.paint_dot(dot_x, dot_y, kind);
            // The other cells of this dot would change nothing, so clear the bits up to its end.
            // The mask is `bits_done` 0s and then 1s. Unlike `<<`, `unbounded_shl` allows 64.
            let next_dot_start = (dot_x + 1) << self.zoom;
            let bits_done = (next_dot_start - x).min(Strip::WIDTH);
            remaining &= u64::MAX.unbounded_shl(bits_done as u32);
        }
    }

    fn paint_dot(&mut self, x: i64, y: i64, kind: Cell) {
        if let Some(position) = self.dots.position_of(x, y) {
            let dot = &mut self.grid[position];
            // EMPTY < NORMAL < EXTROVERT, so an extrovert is never painted over.
            *dot = kind.max(*dot);
        }
    }
}

/// The cells that a window of dots covers.
fn cells_under(dots: Area, zoom: u32) -> Area {
    let left = dot_start(dots.left, zoom);
    let top = dot_start(dots.top, zoom);
    let right = dot_start(dots.right(), zoom);
    let bottom = dot_start(dots.bottom(), zoom);
    Area::between(left, top, right, bottom)
}

/// The x or y of a dot's first cell. A window that is zoomed far out can reach past
/// `Area::PLANE`, so the result is clamped to it.
fn dot_start(dot: i64, zoom: u32) -> i64 {
    let cell = dot.saturating_mul(1 << zoom);
    cell.clamp(Area::PLANE.left, Area::PLANE.right())
}
