//! The default engine on the open plane, which changes between the two fast ones as it goes.
//! `policy.rs` says when.
//!
//! An engine that runs out of memory hands over to the other at once. The clock decides only how
//! fast a result comes, never what it is.

use std::time::{Duration, Instant};

use super::backend::{Backend, Visitor};
use super::bits::Bits;
use super::hash::HashLife;
use super::policy::{Gauge, Policy, Work};
use crate::Error;
use crate::assignment::Cell;
use crate::world::{Area, Cells, MAX_GENERATION, Population, Rule};

/// A *turn* is the time slice between two decisions. An engine's first turn is this long, and each
/// later one is 50% longer, up to `MAX_TURN`.
const MIN_TURN: Duration = Duration::from_millis(1);
const MAX_TURN: Duration = Duration::from_millis(50);

pub struct Auto {
    pattern: Pattern,
    /// Whether its engine is HashLife, and not bits.
    is_hash: bool,
    policy: Policy,
    turn: Duration,
}

/// The engine that has the cells, and what it takes to start the other one.
struct Pattern {
    engine: Box<dyn Backend>,
    rule: Rule,
    memory_mib: usize,
}

impl Auto {
    pub fn new(cells: &Cells, rule: Rule, memory_mib: usize) -> Result<Self, Error> {
        let mut policy = Policy::new(cells.population().total());
        let bits = Bits::with_cells(cells, rule, None, memory_mib);
        let is_hash = bits.is_err();
        let engine: Box<dyn Backend> = match bits {
            Ok(bits) => Box::new(bits),
            Err(_) => {
                policy.settle();
                Box::new(HashLife::new(cells, rule, memory_mib)?)
            }
        };
        Ok(Self {
            pattern: Pattern {
                engine,
                rule,
                memory_mib,
            },
            is_hash,
            policy,
            turn: MIN_TURN,
        })
    }

    /// Runs for one turn, and then changes the engine if the other one looks better.
    fn take_turn(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let start = Instant::now();
        let end = deadline.min(start + self.turn);
        self.turn = MAX_TURN.min(self.turn + self.turn / 2);
        let done = self.pattern.engine.advance(generations, end)?;
        let turn = Work {
            generations: done,
            seconds: start.elapsed().as_secs_f64(),
        };
        let should_change = self
            .policy
            .should_change(turn, generations - done, &self.pattern);
        // If the other engine has no room for the pattern, this one just goes on.
        if should_change && self.change_engine().is_err() {
            self.policy.settle();
        }
        Ok(done)
    }

    /// If the other engine cannot hold the pattern, nothing changes.
    fn change_engine(&mut self) -> Result<(), Error> {
        let pattern = &mut self.pattern;
        pattern.engine = if self.is_hash {
            Box::new(pattern.copy_into_bits(Duration::MAX, pattern.memory_mib)?)
        } else {
            let cells = pattern.engine.cells()?;
            Box::new(HashLife::new(&cells, pattern.rule, pattern.memory_mib)?)
        };
        self.is_hash = !self.is_hash;
        self.turn = MIN_TURN;
        Ok(())
    }

    /// The engine is out of memory. The other one takes over for good.
    fn take_turn_on_the_other(
        &mut self,
        generations: u64,
        deadline: Instant,
    ) -> Result<u64, Error> {
        self.change_engine()?;
        self.policy.settle();
        self.take_turn(generations, deadline)
    }
}

impl Pattern {
    /// Fails if that takes more than `time`. A tree may hold more cells than any list, so they go
    /// straight into the tiles.
    fn copy_into_bits(&self, time: Duration, memory_mib: usize) -> Result<Bits, Error> {
        let start = Instant::now();
        let mut bits = Bits::new(self.rule, None, memory_mib);
        self.engine.visit(Area::PLANE, 0, &mut |strip| {
            if start.elapsed() > time {
                return Err(Error::TooManyCells);
            }
            bits.add(strip)
        })?;
        Ok(bits)
    }
}

impl Gauge for Pattern {
    fn live_count(&self) -> u128 {
        self.engine.population().total()
    }

    fn pace_of_bits(&self, seconds: f64) -> Option<f64> {
        // The copy keeps to one turn, and to the eighth of the memory that HashLife leaves free.
        let time = MAX_TURN.min(Duration::from_secs_f64(seconds));
        let mut bits = self.copy_into_bits(time, self.memory_mib / 8).ok()?;
        // The first round is slow, since no tile is asleep yet.
        bits.advance(MAX_GENERATION, Instant::now()).ok()?;
        let start = Instant::now();
        let done = bits.advance(MAX_GENERATION, start + time / 4).ok()?;
        Some(start.elapsed().as_secs_f64() / done as f64)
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
        self.pattern.engine.population()
    }

    fn visit(&self, area: Area, zoom: u32, visitor: Visitor) -> Result<(), Error> {
        self.pattern.engine.visit(area, zoom, visitor)
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.pattern.engine.set(x, y, cell)
    }

    fn live_area(&self) -> Option<Area> {
        self.pattern.engine.live_area()
    }
}
