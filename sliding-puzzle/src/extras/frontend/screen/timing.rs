//! The two things on the full screen that depend on time.

use std::time::{Duration, Instant};

use crate::Direction;

/// The solver's pace when the solution is short: slow enough to follow.
const SLOWEST_MOVE: Duration = Duration::from_millis(150);

/// A long solution is played faster, so that it takes no longer than this.
const MAX_PLAYBACK_TIME: Duration = Duration::from_secs(60);

/// If the program is held up, many moves become due. Making them all at once would freeze the
/// screen.
const MAX_MOVES_PER_TICK: u32 = 100_000;

/// Adds up the time that the player has spent.
pub struct Stopwatch {
    /// The time up to the last stop.
    earlier: Duration,
    /// `None` while the stopwatch is stopped.
    started: Option<Instant>,
}

/// Hands out the solver's moves at a pace that the player can watch.
pub struct Playback {
    moves: Vec<Direction>,
    moves_taken: usize,
    time_per_move: Duration,
    /// When the last move was due.
    last_move: Instant,
}

impl Stopwatch {
    pub fn stopped_at(time: Duration) -> Self {
        Self {
            earlier: time,
            started: None,
        }
    }

    /// Starts the stopwatch, unless it is running already.
    pub fn start(&mut self) {
        self.started.get_or_insert_with(Instant::now);
    }

    pub fn stop(&mut self) {
        *self = Self::stopped_at(self.elapsed());
    }

    pub fn is_running(&self) -> bool {
        self.started.is_some()
    }

    pub fn elapsed(&self) -> Duration {
        match self.started {
            // `earlier` may come from a file, and so be as large as a `Duration` can be.
            Some(started) => self.earlier.saturating_add(started.elapsed()),
            None => self.earlier,
        }
    }
}

impl Playback {
    pub fn new(moves: Vec<Direction>) -> Self {
        let even_share = MAX_PLAYBACK_TIME / moves.len().max(1) as u32;
        Self {
            moves,
            moves_taken: 0,
            time_per_move: even_share.min(SLOWEST_MOVE),
            last_move: Instant::now(),
        }
    }

    /// The moves that have become due since the last call.
    pub fn take_due_moves(&mut self) -> &[Direction] {
        let waited = self.last_move.elapsed();
        let due = waited.div_duration_f64(self.time_per_move) as u32;
        let due = due.min(MAX_MOVES_PER_TICK);
        self.last_move += self.time_per_move * due;

        let start = self.moves_taken;
        self.moves_taken = self.moves.len().min(start + due as usize);
        &self.moves[start..self.moves_taken]
    }
}
