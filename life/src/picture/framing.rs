//! Which part of the open plane a GIF shows. All of its frames have one size.
//!
//! Usually that is the box around every cell of every frame. But gliders that escape from a pattern
//! stretch that box until the pattern itself is a smudge. A glider is never in one place for long,
//! while the *action* leaves cells that last. So where the box around those is much smaller, the GIF
//! shows that one.

use foldhash::HashSet;

use super::schedule::Schedule;
use crate::error::Error;
use crate::scene::Scene;
use crate::world::Area;

/// A cell *lasts* if it is live in two frames that are at least this many generations apart. By
/// then a glider has moved five cells, which is clear of where it was.
const LASTING: u64 = 20;
/// A larger pattern is shown whole.
const MOST_CELLS: u128 = 100_000;
/// A margin shows what flares up only for a moment. It has this many cells, and a sixteenth of the
/// longer side.
const MIN_MARGIN: i64 = 8;
const SIDE_PER_MARGIN: i64 = 16;

/// Runs the scene through the schedule, and gives the area to show.
pub fn choose(scene: &mut dyn Scene, schedule: &Schedule) -> Result<Area, Error> {
    if let Some(bounds) = scene.bounds() {
        return Ok(bounds.area());
    }
    let start = scene.extent();
    let mut extents = Vec::new();
    let mut action = Action::default();
    for frame in &schedule.frames {
        scene.advance_to(frame.generation)?;
        if let Some(extent) = scene.extent() {
            // This is where a moving camera sees the cells. It may stand between two squares, so
            // both count.
            for round in [f64::floor, f64::ceil] {
                let right = round(frame.right) as i64;
                let down = round(frame.down) as i64;
                extents.push(extent.shifted(-right, -down));
            }
        }
        action.observe(scene);
    }

    let whole = extents.into_iter().reduce(Area::union).unwrap_or_default();
    let Some(lasting) = action.area else {
        return Ok(whole);
    };
    let margin = MIN_MARGIN + lasting.width.max(lasting.height) / SIDE_PER_MARGIN;
    let framed = start.unwrap_or(lasting).union(lasting).with_margin(margin);
    let is_much_smaller = 2 * framed.width.max(framed.height) < whole.width.max(whole.height);
    let is_worth_it = is_much_smaller && !action.is_too_large && !schedule.is_loop;
    Ok(if is_worth_it { framed } else { whole })
}

/// Collects the box around the cells that last.
#[derive(Default)]
struct Action {
    area: Option<Area>,
    is_too_large: bool,
    /// The live cells of the last frame that was looked at.
    cells: HashSet<(i64, i64)>,
    next_generation: u64,
}

impl Action {
    fn observe(&mut self, scene: &dyn Scene) {
        self.is_too_large |= scene.live_count() > MOST_CELLS;
        if self.is_too_large || scene.generation() < self.next_generation {
            return;
        }
        let before = std::mem::take(&mut self.cells);
        scene.for_each_cell(&mut |x, y, _| {
            self.cells.insert((x, y));
            if before.contains(&(x, y)) {
                let cell = Area::new(x, y, 1, 1);
                self.area = Some(self.area.map_or(cell, |area| area.union(cell)));
            }
        });
        self.next_generation = scene.generation() + LASTING;
    }
}
