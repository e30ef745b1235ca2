//! The default engine on the open plane, which changes between the two fast ones as it goes.
//!
//! The bits engine takes the same time for each generation, so its cost can be foreseen. HashLife is
//! several times slower on chaos, and on a regular pattern faster beyond compare. Nothing but trying
//! tells which a pattern is. So the rules are those of a careful bet:
//!
//! 1. Begin with bits. Stay with it while the population falls, which is a soup burning out, or if
//!    the rest of the run would not take long anyway.
//! 2. Otherwise try HashLife. Give that up if it falls behind, by more than a small share of the
//!    time that bits would still need. The further the goal, the longer it may try.
//! 3. After a lost bet, try again only when much more is at stake.
//!
//! An engine that runs out of memory hands over to the other at once. The clock decides only how
//! fast a result comes, never what it is.

use std::time::{Duration, Instant};

use super::backend::{Backend, Visitor};
use super::bits::Bits;
use super::hash::HashLife;
use crate::assignment::Cell;
use crate::error::Error;
use crate::world::{Area, Builder, Cells, Population, Rule};

/// The first stretch of work between two decisions. Each later one is longer, up to the second.
const SHORTEST_TURN: Duration = Duration::from_millis(1);
const LONGEST_TURN: Duration = Duration::from_millis(50);
/// A run that bits would finish in this many seconds is not worth a bet.
const SHORT_RUN: f64 = 0.05;
/// The share of the remaining time that a bet may lose.
const STAKE: f64 = 1.0 / 16.0;
/// HashLife takes far more memory, so it counts as behind unless it is this many times as fast.
const LEAD: f64 = 2.0;
/// By how much the remaining time must have grown, for another bet after a lost one.
const RAISE: f64 = 4.0;
/// A population is falling if it is below this share of what it was at half the age.
const FALLING: f64 = 0.99;

pub struct Auto {
    engine: Running,
    rule: Rule,
    memory_mib: usize,
    turn: Duration,
    /// How many generations this has run.
    age: u64,
    /// The population is counted each time that the age has doubled.
    census: Census,
    /// The seconds that a generation took in the last turn of bits, or 0 before its first.
    last_pace: f64,
    /// What a generation took bits, for each live cell, when it last ran.
    seconds_per_cell: f64,
    /// The least remaining time, in seconds, that is worth a bet.
    threshold: f64,
}

enum Running {
    Bits(Bits),
    Hash(HashLife, Bet),
}

struct Census {
    age: u64,
    population: f64,
    is_falling: bool,
}

/// What HashLife has done since it took over.
#[derive(Default)]
struct Bet {
    generations: u64,
    seconds: f64,
}

impl Auto {
    pub fn new(cells: &Cells, rule: Rule, memory_mib: usize) -> Result<Self, Error> {
        let engine = match Bits::with_cells(cells, rule, None, memory_mib) {
            Ok(bits) => Running::Bits(bits),
            Err(_) => Running::Hash(HashLife::new(cells, rule, memory_mib)?, Bet::default()),
        };
        Ok(Self {
            engine,
            rule,
            memory_mib,
            turn: SHORTEST_TURN,
            age: 0,
            census: Census {
                age: 0,
                population: cells.population().total() as f64,
                is_falling: false,
            },
            last_pace: 0.0,
            seconds_per_cell: f64::INFINITY,
            threshold: SHORT_RUN,
        })
    }

    /// Runs for one turn, and then changes the engine if the other one looks better.
    fn take_turn(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let start = Instant::now();
        let end = deadline.min(start + self.turn);
        self.turn = LONGEST_TURN.min(self.turn + self.turn / 2);
        let done = self.backend_mut().advance(generations, end)?;
        let seconds = start.elapsed().as_secs_f64();
        self.age += done;
        if let Running::Hash(_, bet) = &mut self.engine {
            bet.generations += done;
            bet.seconds += seconds;
        }

        let remaining = (generations - done) as f64;
        if remaining == 0.0 {
            return Ok(done);
        }
        let should_change = match self.engine {
            Running::Bits(_) => self.is_worth_a_bet(seconds / done as f64, remaining),
            Running::Hash(..) => self.is_bet_lost(remaining),
        };
        // If the other engine has no room for the pattern, this one just goes on.
        if should_change && self.change_engine().is_err() {
            self.stop_betting();
        }
        Ok(done)
    }

    /// `pace` is the seconds that a generation took in the turn that has just ended.
    fn is_worth_a_bet(&mut self, pace: f64, remaining: f64) -> bool {
        // A busy computer can stall a turn. Beside that turn, even a slow HashLife would seem to
        // win, for the rest of the run. So the quicker of the last two turns counts.
        let seconds_per_generation = pace.min(self.last_pace);
        self.last_pace = pace;

        let remaining_seconds = remaining * seconds_per_generation;
        if remaining_seconds < self.threshold {
            return false;
        }
        if self.age >= 2 * self.census.age {
            let population = self.population().total() as f64;
            self.census = Census {
                age: self.age,
                population,
                is_falling: population < FALLING * self.census.population,
            };
        }
        if self.census.is_falling {
            return false;
        }
        self.seconds_per_cell = seconds_per_generation / self.census.population.max(1.0);
        self.threshold = RAISE * remaining_seconds;
        true
    }

    fn is_bet_lost(&mut self, remaining: f64) -> bool {
        let Running::Hash(hash, bet) = &self.engine else {
            return false;
        };
        let allowed_generations = bet.generations as f64 / LEAD + STAKE * remaining;
        let is_behind = |population: f64| {
            bet.seconds > allowed_generations * self.seconds_per_cell * population
        };
        if !is_behind(self.census.population) {
            return false;
        }
        // If the pattern has grown, bits would be slower by now as well. Counting takes time, so it
        // is done only when it could matter.
        self.census.population = hash.population().total() as f64;
        is_behind(self.census.population)
    }

    /// From now on, no bet is worth making, and none counts as lost.
    fn stop_betting(&mut self) {
        self.threshold = f64::INFINITY;
        self.seconds_per_cell = f64::INFINITY;
    }

    /// If the other engine cannot hold the pattern, nothing changes.
    fn change_engine(&mut self) -> Result<(), Error> {
        self.engine = match &self.engine {
            Running::Bits(bits) => {
                let mut cells = Builder::default();
                bits.visit(Area::PLANE, 0, &mut |strip| cells.put_strip(strip))?;
                let hash = HashLife::new(&cells.finish(), self.rule, self.memory_mib)?;
                Running::Hash(hash, Bet::default())
            }
            Running::Hash(hash, _) => {
                let mut bits = Bits::new(self.rule, None, self.memory_mib);
                hash.visit(Area::PLANE, 0, &mut |strip| bits.add(strip))?;
                Running::Bits(bits)
            }
        };
        self.turn = SHORTEST_TURN;
        Ok(())
    }

    fn backend(&self) -> &dyn Backend {
        match &self.engine {
            Running::Bits(bits) => bits,
            Running::Hash(hash, _) => hash,
        }
    }

    fn backend_mut(&mut self) -> &mut dyn Backend {
        match &mut self.engine {
            Running::Bits(bits) => bits,
            Running::Hash(hash, _) => hash,
        }
    }

    /// The engine is out of memory. The other one takes over for good.
    fn take_turn_on_the_other(
        &mut self,
        generations: u64,
        deadline: Instant,
    ) -> Result<u64, Error> {
        self.change_engine()?;
        self.stop_betting();
        self.take_turn(generations, deadline)
    }
}

impl Backend for Auto {
    fn advance(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let mut done = 0;
        while done < generations {
            let remaining = generations - done;
            let turn = self.take_turn(remaining, deadline);
            match turn.or_else(|_| self.take_turn_on_the_other(remaining, deadline)) {
                Ok(more) => done += more,
                Err(error) if done == 0 => return Err(error),
                // Report the generations that did run. The next call gets the error.
                Err(_) => break,
            }
            if Instant::now() >= deadline {
                break;
            }
        }
        Ok(done)
    }

    fn population(&self) -> Population {
        self.backend().population()
    }

    fn visit(&self, area: Area, zoom: u32, visitor: Visitor) -> Result<(), Error> {
        self.backend().visit(area, zoom, visitor)
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.backend_mut().set(x, y, cell)
    }

    fn extent(&self) -> Option<Area> {
        self.backend().extent()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shared::Random;

    use super::*;
    use crate::assignment::Edge;
    use crate::engine::{Engine, Simulation};
    use crate::world::{Bounds, Pattern};

    /// Whether it would bet after each of these turns of bits, which are given in seconds a
    /// generation, with 1,000 generations to go.
    fn bets_after(paces: &[f64]) -> Vec<bool> {
        let mut auto = Auto::new(&Builder::default().finish(), Rule::CONWAY, 64).unwrap();
        let bets = paces.iter().map(|&pace| auto.is_worth_a_bet(pace, 1000.0));
        bets.collect()
    }

    #[test]
    fn one_stalled_turn_starts_no_bet() {
        // At the quick pace, the rest takes a millisecond. At the slow one, it takes a second.
        let quick = 0.000_001;
        let slow = 0.001;
        assert_eq!(bets_after(&[slow, quick]), [false, false]);
        assert_eq!(bets_after(&[quick, slow, quick]), [false, false, false]);
        assert_eq!(bets_after(&[quick, slow, slow]), [false, false, true]);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(30))]

        #[test]
        fn change_of_engine_changes_no_cell(
            rule in prop_oneof![Just(Rule::CONWAY), Just(Rule::Extrovert)],
            seed: u64,
            jumps in prop::array::uniform4(0..9u64),
        ) {
            // The soup reaches 20 cells from the origin, and grows by 32 at most.
            let square = Bounds::new(40, 40, Edge::Dead).unwrap();
            let board = Bounds::new(110, 110, Edge::Dead).unwrap();
            let soup = Pattern::soup(square, 0.45, 0.6, &mut Random::new(seed));
            let world = soup.place(rule, Some(board)).unwrap();
            let mut plain = Simulation::with_engine(&world, Engine::Plain, 0).unwrap();
            let mut auto = Auto::new(&world.cells, rule, 64).unwrap();

            let far_future = Instant::now() + Duration::from_secs(1000);
            for jump in jumps {
                plain.advance(jump).unwrap();
                assert_eq!(auto.advance(jump, far_future), Ok(jump));
                auto.change_engine().unwrap();

                let mut cells = Builder::default();
                auto.visit(Area::PLANE, 0, &mut |strip| cells.put_strip(strip)).unwrap();
                assert_eq!(cells.finish(), plain.world().unwrap().cells);
            }
        }
    }
}
