//! When the default engine changes between bits and HashLife.
//!
//! The bits engine takes about the same time for each generation, so its cost is predictable.
//! HashLife is several times slower on chaos, and can be millions of times faster on a regular
//! pattern. Only a trial tells which a pattern is. So:
//!
//! 1. Begin with bits. Stay with it while the population falls, which is a soup burning out, or if
//!    the rest of the run would not take long anyway.
//! 2. Otherwise try HashLife. Give up if it falls behind by more than a small fraction of the time
//!    that bits would still need. The further the goal, the longer it may try.
//! 3. After a failed trial, try again only when much more time remains.
//!
//! The policy is told how long each turn took, and never looks at a clock.

/// A run that bits would finish in this many seconds gets no trial.
const MIN_SECONDS_FOR_TRIAL: f64 = 0.05;
/// The share of the remaining time that a trial may waste.
const TRIAL_BUDGET: f64 = 1.0 / 16.0;
/// HashLife takes far more memory, so it counts as behind unless it is this many times as fast.
const MIN_SPEEDUP: f64 = 2.0;
/// By how much the remaining time must have grown, for another trial after a failed one.
const RETRY_FACTOR: f64 = 4.0;
/// The population is falling if it is below this fraction of the previous census.
const FALLING_RATIO: f64 = 0.99;

/// One stretch of work.
#[derive(Clone, Copy)]
pub struct Turn {
    pub generations: u64,
    pub seconds: f64,
    /// The generations that are still to be run after it.
    pub remaining: u64,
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
    /// Bits is running. The seconds that a generation took in its last turn, if it has had one.
    Bits(Option<f64>),
    /// HashLife is on trial.
    Trial(Trial),
    /// The other engine ran out of memory, so this one stays.
    Settled,
}

struct Trial {
    /// The bits engine's seconds per generation, per live cell.
    seconds_per_cell: f64,
    /// What HashLife has done since it took over.
    generations: u64,
    seconds: f64,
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
            state: State::Bits(None),
            age: 0,
            census: Census {
                age: 0,
                population: population as f64,
                is_falling: false,
            },
            min_seconds: MIN_SECONDS_FOR_TRIAL,
        }
    }

    /// From now on, the engine does not change.
    pub fn settle(&mut self) {
        self.state = State::Settled;
    }

    /// Takes note of a turn, and says whether to change the engine. Counting the population takes
    /// time, so `count` is called only when that could matter.
    pub fn should_change(&mut self, turn: Turn, count: impl Fn() -> u128) -> bool {
        self.age += turn.generations;
        match &mut self.state {
            State::Settled => false,
            State::Bits(_) if turn.remaining == 0 => false,
            State::Bits(last_pace) => {
                // A busy computer can stall a turn. Compared with that turn, even a slow HashLife
                // would seem faster for the rest of the run. So use the faster of the last two
                // turns.
                let pace = turn.seconds / turn.generations as f64;
                let Some(pace_before) = last_pace.replace(pace) else {
                    return false;
                };
                self.try_start_trial(pace.min(pace_before), turn.remaining, count)
            }
            State::Trial(trial) => {
                trial.generations += turn.generations;
                trial.seconds += turn.seconds;
                if turn.remaining == 0 || !trial.is_behind(turn.remaining, self.census.population) {
                    return false;
                }
                // If the pattern has grown, bits would be slower by now as well.
                self.census.population = count() as f64;
                let has_failed = trial.is_behind(turn.remaining, self.census.population);
                if has_failed {
                    self.state = State::Bits(None);
                }
                has_failed
            }
        }
    }

    /// Starts a trial if one is due, and says whether it did. `pace` is the bits engine's seconds
    /// per generation.
    fn try_start_trial(&mut self, pace: f64, remaining: u64, count: impl Fn() -> u128) -> bool {
        let remaining_seconds = remaining as f64 * pace;
        if remaining_seconds < self.min_seconds {
            return false;
        }
        if self.age >= 2 * self.census.age {
            let population = count() as f64;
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
            seconds_per_cell: pace / self.census.population.max(1.0),
            generations: 0,
            seconds: 0.0,
        });
        true
    }
}

impl Trial {
    fn is_behind(&self, remaining: u64, population: f64) -> bool {
        let allowed = self.generations as f64 / MIN_SPEEDUP + TRIAL_BUDGET * remaining as f64;
        self.seconds > allowed * self.seconds_per_cell * population
    }
}
