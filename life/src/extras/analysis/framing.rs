//! Which part of the open plane to show. The viewer, a PNG and a GIF all ask here.
//!
//! Usually that is the box around every cell. But gliders that escape from a pattern stretch that
//! box until the pattern itself is a smudge. A glider is never in one place for long, while the
//! *action* leaves cells that last. So the pattern is run a little ahead, to see which cells do.

use foldhash::HashSet;

use crate::Scene;
use crate::world::Area;

/// A cell *lasts* if it is live after this many generations too. By then a glider has moved
/// [`GLIDER_STEP`] cells diagonally, which is clear of where it was.
const LOOKAHEAD: u64 = 20;
const GLIDER_STEP: i64 = 5;
/// A larger pattern is shown whole.
const MAX_CELLS: u128 = 100_000;
/// Short-lived cells near the lasting ones are part of the action too. "Near" is within this many
/// cells of their bounding box, plus a sixteenth of its longer side.
const MIN_MARGIN: i64 = 8;
const SIDE_PER_MARGIN: i64 = 16;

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
            .is_none_or(|then| then.abs_diff(now) >= LOOKAHEAD)
        {
            self.action = find_action(scene, whole);
            self.looked_at = Some(now);
        }
        let action = self.action.and_then(|action| action.overlap(whole));
        Some(action.unwrap_or(whole))
    }
}

/// The bounding box of the action. It is `None` unless there are other cells, and they are either
/// all gliders or too far away to be worth showing.
fn find_action(scene: &dyn Scene, whole: Area) -> Option<Area> {
    if scene.bounds().is_some() || scene.live_count() > MAX_CELLS {
        return None;
    }
    let later = scene.cells_after(LOOKAHEAD)?;
    let later: HashSet<(i64, i64)> = later.iter().map(|(x, y, _)| (x, y)).collect();
    let mut cells = Vec::new();
    scene.for_each_cell(&mut |x, y, _| cells.push((x, y)));

    let lasting = box_around(cells.iter().filter(|cell| later.contains(cell)))?;
    let near = lasting.with_margin(MIN_MARGIN + lasting.longer_side() / SIDE_PER_MARGIN);

    let moves_like_a_glider = |&(x, y): &(i64, i64)| {
        let steps = [-GLIDER_STEP, GLIDER_STEP];
        let is_live = |right, down| later.contains(&(x + right, y + down));
        steps
            .iter()
            .any(|&right| steps.iter().any(|&down| is_live(right, down)))
    };
    let (inside, outside): (Vec<_>, Vec<_>) =
        cells.iter().partition(|&&(x, y)| near.contains(x, y));
    let is_much_smaller = near.longer_side() < whole.longer_side() / 2;
    if outside.is_empty() || !(is_much_smaller || outside.iter().all(moves_like_a_glider)) {
        return None;
    }
    Some(box_around(inside.iter())?.with_margin(GLIDER_STEP))
}

fn box_around<'a>(cells: impl Iterator<Item = &'a (i64, i64)>) -> Option<Area> {
    cells
        .map(|&(x, y)| Area::new(x, y, 1, 1))
        .reduce(Area::union)
}
