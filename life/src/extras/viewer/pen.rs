//! Drawing with the mouse.

use crate::assignment::{Cell, EMPTY, NORMAL};
use crate::world::Point;

pub struct Pen {
    /// The kind of cell that a left click draws.
    pub kind: Cell,
    last_kind: Cell,
    stroke: Option<Stroke>,
}

struct Stroke {
    /// `EMPTY` erases.
    kind: Cell,
    last_point: Point,
}

impl Pen {
    pub fn new(kind_count: usize) -> Self {
        let last_kind = (kind_count - 1) as Cell;
        Self {
            // A game may have no live kind at all.
            kind: NORMAL.min(last_kind),
            last_kind,
            stroke: None,
        }
    }

    /// The live kind after the pen's own, which is what a right click draws.
    pub fn next_kind(&self) -> Cell {
        self.kind
            .checked_rem(self.last_kind)
            .map_or(EMPTY, |kind| kind + 1)
    }

    /// Begins a stroke. One that begins on a cell of its own kind erases.
    pub fn put_down(&mut self, point: Point, kind: Cell, cell_there: Cell) {
        self.stroke = Some(Stroke {
            kind: if cell_there == kind { EMPTY } else { kind },
            last_point: point,
        });
    }

    /// The cells from the stroke's last point to this one, and what to put there. A quick mouse
    /// skips cells, and this leaves no gap.
    pub fn move_to(&mut self, point: Point) -> Option<(Vec<Point>, Cell)> {
        let stroke = self.stroke.as_mut()?;
        let from = std::mem::replace(&mut stroke.last_point, point);
        let right = point.x - from.x;
        let down = point.y - from.y;
        let steps = right.abs().max(down.abs()).max(1);
        let mut points = Vec::new();
        for step in 1..=steps {
            let x = share_of(right, step, steps);
            let y = share_of(down, step, steps);
            points.push(from.moved(x, y));
        }
        Some((points, stroke.kind))
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }
}

/// How much of a distance is covered after `step` of `steps` equal steps, to the nearest cell.
fn share_of(distance: i64, step: i64, steps: i64) -> i64 {
    (distance as f64 * step as f64 / steps as f64).round() as i64
}
