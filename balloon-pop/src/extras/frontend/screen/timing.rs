//! The timing of the rise after a pop, and of a game that the player watches.
//!
//! The game itself moves on at once. The animation only holds pictures of the steps in between, so
//! it can be dropped at any moment, and a quick player never has to wait for it.

use std::time::{Duration, Instant};

use super::picture::Picture;

/// A long rise is sped up to fit in this time.
const MAX_RISE_TIME: Duration = Duration::from_millis(240);
/// How long each frame is shown, unless the rise has to be sped up.
const MAX_FRAME_TIME: Duration = Duration::from_millis(80);

/// How long a move is shown before it pops, so that the player can follow.
const AIM_TIME: Duration = Duration::from_millis(450);

/// The frames that are still to be shown, each with the time when it ends. The default has none.
#[derive(Default)]
pub struct Rise {
    frames: Vec<(Picture, Instant)>,
}

impl Rise {
    /// Starts to show these pictures, one after another.
    pub fn start(pictures: Vec<Picture>) -> Self {
        let frame_count = pictures.len().max(1) as u32;
        let frame_time = MAX_FRAME_TIME.min(MAX_RISE_TIME / frame_count);
        let ends = (1..).map(|number| Instant::now() + frame_time * number);
        let frames = pictures.into_iter().zip(ends).collect();
        Self { frames }
    }

    /// Drops the frames whose time is up.
    pub fn advance(&mut self, now: Instant) {
        self.frames.retain(|&(_, end)| end > now);
    }

    /// The picture to show, unless the rise is over.
    pub fn picture(&self) -> Option<&Picture> {
        self.frames.first().map(|(picture, _)| picture)
    }
}

/// What the computer plays for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    HighScore,
    ClearBoard,
}

/// What the computer does next, and when. It aims and pops by turns.
#[derive(Clone, Copy)]
pub struct Autoplay {
    pub goal: Goal,
    /// Whether the cursor is on the next move, so that it only remains to pop.
    pub has_aimed: bool,
    pub due: Instant,
}

impl Autoplay {
    pub fn start(goal: Goal) -> Self {
        Self {
            goal,
            has_aimed: false,
            due: Instant::now(),
        }
    }

    /// What follows once this action is done.
    pub fn next(self) -> Self {
        let pause = if self.has_aimed {
            MAX_RISE_TIME
        } else {
            AIM_TIME
        };
        Self {
            goal: self.goal,
            has_aimed: !self.has_aimed,
            due: Instant::now() + pause,
        }
    }
}
