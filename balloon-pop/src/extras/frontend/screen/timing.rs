//! The timing of the rise after a pop, and of a game that the player watches.
//!
//! The game itself moves on at once. The animation only holds pictures of the steps in between, so
//! it can be dropped at any moment, and a quick player never has to wait for it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::picture::Picture;

/// A long rise is sped up to fit in this time.
const MAX_RISE_TIME: Duration = Duration::from_millis(240);
/// How long each frame is shown, unless the rise has to be sped up.
const MAX_FRAME_TIME: Duration = Duration::from_millis(80);

/// How long a move is shown before it pops, so that the player can follow.
const AIM_TIME: Duration = Duration::from_millis(450);

/// The frames that are still to be shown. The default has none.
#[derive(Default)]
pub struct Rise {
    frames: VecDeque<Frame>,
}

struct Frame {
    picture: Picture,
    shown_until: Instant,
}

impl Rise {
    /// Starts to show these pictures, one after another.
    pub fn start(pictures: Vec<Picture>) -> Self {
        let frame_count = pictures.len().max(1) as u32;
        let frame_time = MAX_FRAME_TIME.min(MAX_RISE_TIME / frame_count);
        let mut frames = VecDeque::new();
        let mut shown_until = Instant::now();
        for picture in pictures {
            shown_until += frame_time;
            frames.push_back(Frame {
                picture,
                shown_until,
            });
        }
        Self { frames }
    }

    /// Drops the frames whose time is up.
    pub fn advance(&mut self, now: Instant) {
        self.frames.retain(|frame| frame.shown_until > now);
    }

    /// The picture to show, unless the rise is over.
    pub fn picture(&self) -> Option<&Picture> {
        self.frames.front().map(|frame| &frame.picture)
    }
}

/// What the computer plays for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    HighScore,
    ClearBoard,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// The cursor goes to the next move.
    Aim,
    /// The cluster under the cursor pops.
    Pop,
}

/// What the computer does next, and when. It aims and pops by turns.
#[derive(Clone, Copy)]
pub struct Autoplay {
    pub goal: Goal,
    pub action: Action,
    pub due: Instant,
}

impl Autoplay {
    pub fn start(goal: Goal) -> Self {
        Self {
            goal,
            action: Action::Aim,
            due: Instant::now(),
        }
    }

    /// What follows once this action is done.
    pub fn next(self) -> Self {
        let (action, pause) = match self.action {
            Action::Aim => (Action::Pop, AIM_TIME),
            Action::Pop => (Action::Aim, MAX_RISE_TIME),
        };
        Self {
            goal: self.goal,
            action,
            due: Instant::now() + pause,
        }
    }
}
