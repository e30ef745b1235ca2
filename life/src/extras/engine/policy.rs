//! When the default engine changes between bits and HashLife.
//!
//! The bits engine has a steady pace. HashLife starts slowly, while it learns a pattern, and may
//! then be millions of times faster. On chaos it never is. Only a trial tells which. So:
//!
//! 1. Begin with bits. Stay with it while the population falls, which is a soup burning out, or if
//!    the rest of the run would not take long anyway.
//! 2. Otherwise try HashLife. Each time that its seconds have doubled, time bits on a copy.
//! 3. The closer HashLife keeps, the longer it may try. If it has been n times slower, it may lose
//!    1/n of the time that bits would still need, and always a sixteenth.
//! 4. After a failed trial, try again only when much more time remains.
//!
//! The policy is told how long things took, and never looks at a clock.

/// A run that bits would finish in this many seconds gets no trial.
const SHORT_RUN_SECONDS: f64 = 0.01;
/// How long a trial runs before its first review.
const FIRST_REVIEW_SECONDS: f64 = 0.01;
/// The share of the remaining time that even the slowest trial may lose.
const MIN_ALLOWED_LOSS: f64 = 1.0 / 16.0;
/// The share of a trial's time that a review may spend on timing bits.
const TIMING_SHARE: f64 = 1.0 / 16.0;
/// By how much the remaining time must have grown, for another trial after a failed one.
const RETRY_FACTOR: f64 = 4.0;
/// The population is falling if it is below this fraction of the previous census.
const FALLING_RATIO: f64 = 0.99;

/// A stretch of work.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub generations: u64,
    pub seconds: f64,
}

/// What the policy may ask about the pattern. Each answer takes time, so it asks seldom.
pub trait Gauge {
    fn live_count(&self) -> u128;

    /// The seconds that a generation takes on bits, if that can be found out within `seconds`.
    fn pace_of_bits(&self, seconds: f64) -> Option<f64>;
}

pub struct Policy {
    state: State,
    /// How many generations have been run.
    age: u64,
    /// The population is counted each time that the age has doubled.
    census: Census,
    /// The least remaining time that gets a trial.
    min_seconds: f64,
}

enum State {
    Bits,
    Trial(Trial),
    /// The other engine ran out of memory, so this one stays.
    Settled,
}

/// HashLife is running.
struct Trial {
    so_far: Work,
    /// It is reviewed when its seconds so far reach this.
    next_review: f64,
    /// The last that is known of the seconds that a generation takes on bits.
    pace_of_bits: f64,
}

struct Census {
    age: u64,
    population: f64,
    is_falling: bool,
}

impl Policy {
    /// The policy for a run that begins on bits.
    pub fn new(population: u128) -> Self {
        Self {
            state: State::Bits,
            age: 0,
            census: Census {
                age: 0,
                population: population as f64,
                is_falling: false,
            },
            min_seconds: SHORT_RUN_SECONDS,
        }
    }

    /// From now on, the engine does not change.
    pub fn settle(&mut self) {
        self.state = State::Settled;
    }

    /// Takes note of a turn that leaves `remaining` generations, and says whether to change engines.
    pub fn should_change(&mut self, turn: Work, remaining: u64, gauge: &dyn Gauge) -> bool {
        self.age += turn.generations;
        match &mut self.state {
            State::Settled => false,
            State::Bits => self.try_start_trial(turn, remaining, gauge),
            State::Trial(trial) => {
                trial.so_far.generations += turn.generations;
                trial.so_far.seconds += turn.seconds;
                let is_due = remaining > 0 && trial.so_far.seconds >= trial.next_review;
                let has_failed = is_due && trial.fails_review(remaining, gauge);
                if has_failed {
                    self.state = State::Bits;
                }
                has_failed
            }
        }
    }

    /// Starts a trial if one is due after this turn on bits, and says whether it did.
    fn try_start_trial(&mut self, turn: Work, remaining: u64, gauge: &dyn Gauge) -> bool {
        let pace_of_bits = turn.seconds / turn.generations as f64;
        let remaining_seconds = remaining as f64 * pace_of_bits;
        if remaining_seconds < self.min_seconds {
            return false;
        }
        if self.age >= 2 * self.census.age {
            let population = gauge.live_count() as f64;
            self.census = Census {
                age: self.age,
                population,
                is_falling: population < FALLING_RATIO * self.census.population,
            };
        }
        if self.census.is_falling {
            return false;
        }
        self.min_seconds = RETRY_FACTOR * remaining_seconds;
        self.state = State::Trial(Trial {
            so_far: Work::default(),
            next_review: FIRST_REVIEW_SECONDS,
            pace_of_bits,
        });
        true
    }
}

impl Trial {
    /// Rules 2 and 3.
    fn fails_review(&mut self, remaining: u64, gauge: &dyn Gauge) -> bool {
        let seconds = self.so_far.seconds;
        self.next_review = 2.0 * seconds;
        if let Some(pace) = gauge.pace_of_bits(TIMING_SHARE * seconds) {
            self.pace_of_bits = pace;
        }
        let seconds_on_bits = self.so_far.generations as f64 * self.pace_of_bits;
        let share = MIN_ALLOWED_LOSS.max(seconds_on_bits / seconds);
        seconds - seconds_on_bits > share * remaining as f64 * self.pace_of_bits
    }
}
