//! Which part of the open plane to show. The viewer, a PNG and a GIF all ask here.
//!
//! Usually that is the box around every cell. But gliders that escape from a pattern stretch that
//! box until the pattern itself is a smudge. So only what is *flying away* is left out.
//!
//! For each direction, a line across it is pushed forward until all the cells ahead of it move that
//! way, and it lies in a gap. Those cells have nothing left to hit, and no spaceship gains on them.
//!
//! ```text
//!   ↘        /             The first glider is kept, since the block is still ahead of it.
//!      ■    /
//!          /   ↘           The other two are flying away.
//!         /       ↘
//! ```

use std::collections::BTreeSet;

use crate::Scene;
use crate::world::Area;

/// The period of the glider, and of the other common spaceships.
const PERIOD: u64 = 4;
/// How far those move in one period, as (right, down). The faster ones come first: once they are
/// left out, they no longer count as being ahead of a glider.
const MOVES: [(i64, i64); 8] = [
    (2, 0),
    (-2, 0),
    (0, 2),
    (0, -2),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
];
/// Cells that are no further apart than this may be parts of one object.
const GAP: i64 = 4;
/// A puffer or a rake has fast ships as its escort. Those are no further than this in front of it.
const ESCORT_LEAD: i64 = 48;
/// A larger pattern is shown whole.
const MAX_CELLS: u128 = 100_000;
/// A frame lasts this many generations. Its margin is as far as a spaceship gets in that time.
const GENERATIONS_PER_LOOK: u64 = 10;
const MARGIN: i64 = 5;

/// Frames one generation after another, and looks ahead only now and then.
#[derive(Default)]
pub struct Framing {
    /// `None` if the whole pattern is to be shown.
    action: Option<Area>,
    looked_at: Option<u64>,
}

impl Framing {
    /// The area to show of the current generation, if it has a board or any cells.
    pub fn area(&mut self, scene: &dyn Scene) -> Option<Area> {
        let whole = scene.extent()?;
        let now = scene.generation();
        if self
            .looked_at
            .is_none_or(|then| then.abs_diff(now) >= GENERATIONS_PER_LOOK)
        {
            self.action = find_action(scene);
            self.looked_at = Some(now);
        }
        let action = self.action.and_then(|action| action.overlap(whole));
        Some(action.unwrap_or(whole))
    }
}

/// Whether a window of dots, as in [`Scene::view`], holds the whole board or pattern.
pub fn shows_all(scene: &dyn Scene, dots: Area, zoom: u32) -> bool {
    scene
        .extent()
        .is_none_or(|whole| dots.covers(whole.in_dots(zoom)))
}

/// The box around all that is not flying away. It is `None` if nothing is, or everything.
fn find_action(scene: &dyn Scene) -> Option<Area> {
    if scene.bounds().is_some() || scene.live_count() > MAX_CELLS {
        return None;
    }
    // Cells are (y, x) here, so that reading order is sorted order.
    let mut later: Vec<_> = scene
        .cells_after(PERIOD)?
        .iter()
        .map(|(x, y, _)| (y, x))
        .collect();
    let mut cells = Vec::new();
    scene.for_each_cell(&mut |x, y, _| cells.push((y, x)));
    cells.sort_unstable();

    for (right, down) in MOVES {
        let progress = |&(y, x): &(i64, i64)| x * right.signum() + y * down.signum();
        let move_back = |&(y, x): &(i64, i64)| (y - down, x - right);
        let moved_back: Vec<_> = later.iter().map(move_back).collect();
        // A spaceship loses no cell as it moves. Unlike a puffer, it also gains none.
        let mut line = i64::MIN;
        for (these, those) in [(&cells, &moved_back), (&moved_back, &cells)] {
            for cell in these {
                // Comparing is cheaper than searching, and rules out nearly every cell.
                if progress(cell) > line && those.binary_search(cell).is_err() {
                    line = progress(cell);
                }
            }
        }
        if line == i64::MIN {
            return None;
        }
        if right == 0 || down == 0 {
            line += ESCORT_LEAD;
        }
        let ahead: BTreeSet<i64> = cells.iter().map(progress).filter(|&at| at > line).collect();
        for at in ahead {
            if at <= line + GAP {
                line = at;
            }
        }
        cells.retain(|cell| progress(cell) <= line);
        later.retain(|cell| progress(&move_back(cell)) <= line);
    }
    if cells.len() as u128 == scene.live_count() {
        return None;
    }
    let squares = cells.iter().map(|&(y, x)| Area::new(x, y, 1, 1));
    Some(squares.reduce(Area::union)?.with_margin(MARGIN))
}
