//! Playing, pausing and starting over.

use std::time::Instant;

use shared::Random;

use super::{Follow, Viewer};
use crate::options::{Size, Soup};
use crate::viewer::messages::{Request, Start};
use crate::world::MAX_SIDE;

/// Even a tiny terminal gets a soup in which something can happen.
const MIN_SOUP_SIDE: usize = 8;

impl Viewer {
    /// Asks for the next step, if it is time for one.
    pub(super) fn keep_playing(&mut self) {
        let mut generations = self.speed.generations_per_step();
        if let Some(pause_at) = self.pause_at {
            let now = self.worker.snapshot().generation;
            if now >= pause_at {
                self.is_playing = false;
                // The user may play on from here.
                self.pause_at = None;
                return;
            }
            generations = generations.min(pause_at - now);
        }
        if self.last_step.elapsed() >= self.speed.time_per_step() {
            self.worker.send(Request::Forward(generations));
            self.last_step = Instant::now();
        }
    }

    pub(super) fn pause_or_play(&mut self) {
        if self.is_playing {
            self.pause();
        } else {
            self.is_playing = true;
            self.is_drawing = false;
        }
    }

    pub(super) fn pause_and_send(&mut self, request: Request) {
        self.pause();
        self.worker.send(request);
    }

    pub(super) fn pause(&mut self) {
        if self.is_playing {
            self.is_playing = false;
            self.worker.send(Request::Stop);
        }
    }

    pub(super) fn back_to_the_start(&mut self) {
        self.pause_and_send(Request::StartOver(Start::Again));
        self.follow = Follow::Anew;
    }

    /// Plays a fresh soup, which fills the board if there is one, and otherwise the screen.
    pub(super) fn new_soup(&mut self) {
        let size = match self.worker.snapshot().bounds {
            Some(bounds) => Size::of(bounds),
            None => soup_size_to_fill(self.viewport.screen.width, self.viewport.screen.height),
        };
        let seed = Random::fresh_seed();
        let soup = Soup { seed, size };
        self.worker.send(Request::StartOver(Start::Soup(soup)));
        self.follow = Follow::Anew;
        self.is_playing = true;
        self.is_drawing = false;
        self.last_step = Instant::now();
        self.pause_at = self.run_length;
        self.note = Some(format!("{soup} (u undoes this)"));
    }
}

/// The size of the soup that fills this many characters, at two cells a character, inside a border.
pub fn soup_size_to_fill(cols: u16, rows: u16) -> Size {
    const BORDER: u16 = 2;
    let width = usize::from(cols.saturating_sub(BORDER));
    let height = 2 * usize::from(rows.saturating_sub(BORDER));
    Size {
        width: width.clamp(MIN_SOUP_SIDE, MAX_SIDE),
        height: height.clamp(MIN_SOUP_SIDE, MAX_SIDE),
    }
}
