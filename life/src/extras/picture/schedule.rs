//! Which generations a GIF shows.
//!
//! A pattern that comes back to its start gets one period, and the camera moves along with a
//! spaceship. Any other run is shown whole, with a frame for every `stride` generations.

use crate::Error;
use crate::Scene;
use crate::extras::analysis::Framing;
use crate::repeat::{Detector, Repeat};
use crate::world::{Area, MAX_GENERATION};

/// The most frames after the first. A longer run skips generations between them.
const MAX_FRAMES: u64 = 500;

/// The search for a repeat gives up after this many generations, or this many live cells in all.
const MAX_GENERATIONS_TO_TRY: u64 = 10_000;
const MAX_CELLS_TO_TRY: u128 = 30_000_000;

/// The period to assume if no repeat is found. Nearly all debris has a period of 1, 2 or 3, and
/// each of those divides 6.
const PERIOD_OF_DEBRIS: u64 = 6;

pub struct Schedule {
    pub frames: Vec<Frame>,
    pub is_loop: bool,
    pub remark: Option<String>,
}

pub struct Frame {
    pub generation: u64,
    /// How far the camera has moved since the first frame, in cells.
    pub right: f64,
    pub down: f64,
}

impl Schedule {
    /// This runs the scene for a while, to see whether it repeats.
    pub fn plan(scene: &mut dyn Scene, generations: u64, longest_loop: u64) -> Result<Self, Error> {
        let first = scene.generation();
        scene.generation_after(generations)?;
        Ok(match find_repeat(scene, generations.max(longest_loop))? {
            Some(repeat) if repeat.is_from_the_start => Self::one_period(repeat),
            Some(repeat) => Self::whole_run(first, generations, repeat.period),
            None => Self::whole_run(first, generations, PERIOD_OF_DEBRIS),
        })
    }

    /// Runs the scene through the frames, and gives one area that holds what each is to show.
    pub fn area(&self, scene: &mut dyn Scene) -> Result<Area, Error> {
        let mut framing = Framing::default();
        let mut areas = Vec::new();
        for frame in &self.frames {
            scene.advance_to(frame.generation)?;
            let Some(area) = framing.area(scene) else {
                continue;
            };
            // Make the area relative to the moving camera. Its offset may be fractional, so round
            // it both ways.
            for round in [f64::floor, f64::ceil] {
                areas.push(area.shifted(-round(frame.right) as i64, -round(frame.down) as i64));
            }
        }
        Ok(areas.into_iter().reduce(Area::union).unwrap_or_default())
    }

    /// The frame after the last would be the first again.
    fn one_period(repeat: Repeat) -> Self {
        let period = repeat.period;
        let count = period.min(MAX_FRAMES);
        let (right, down) = repeat.moves;
        let mut frames = Vec::new();
        for number in 0..count {
            let age = number * period / count;
            let share = age as f64 / period as f64;
            frames.push(Frame {
                generation: repeat.from + age,
                right: right as f64 * share,
                down: down as f64 * share,
            });
        }
        Self {
            frames,
            is_loop: true,
            remark: Some(format!("the GIF loops over one period: {repeat}")),
        }
    }

    fn whole_run(first: u64, generations: u64, period: u64) -> Self {
        // A stride that shares a factor with the period would skip some phases every time. With the
        // period itself, the picture would freeze.
        let mut stride = generations.div_ceil(MAX_FRAMES).max(1);
        while (2..=period)
            .any(|factor| period.is_multiple_of(factor) && stride.is_multiple_of(factor))
        {
            stride += 1;
        }
        let mut frames = Vec::new();
        for number in 0..=generations.div_ceil(stride) {
            frames.push(Frame {
                generation: first + generations.min(number * stride),
                right: 0.0,
                down: 0.0,
            });
        }
        let mut remark = None;
        if stride > 1 {
            remark = Some(format!("the GIF shows one generation in {stride}"));
        }
        Self {
            frames,
            is_loop: false,
            remark,
        }
    }
}

fn find_repeat(scene: &mut dyn Scene, generations: u64) -> Result<Option<Repeat>, Error> {
    // The camera shows all of a board, and cannot follow anything there.
    let mut detector = match scene.bounds() {
        Some(_) => Detector::in_place(),
        None => Detector::new(),
    };
    let last = scene.generation() + generations.min(MAX_GENERATIONS_TO_TRY);
    let mut cells_seen = 0;
    for generation in scene.generation()..=last.min(MAX_GENERATION) {
        scene.advance_to(generation)?;
        cells_seen += scene.live_count();
        if cells_seen > MAX_CELLS_TO_TRY {
            break;
        }
        if let Some(repeat) = detector.observe(scene) {
            return Ok(Some(repeat));
        }
    }
    Ok(None)
}
