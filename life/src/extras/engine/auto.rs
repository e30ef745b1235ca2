//! The default engine on the open plane, which changes between the two fast ones as it goes.
//! `policy.rs` says when.
//!
//! An engine that runs out of memory hands over to the other at once. The clock decides only how
//! fast a result comes, never what it is.

use std::time::{Duration, Instant};

use super::backend::{Backend, Visitor};
use super::bits::Bits;
use super::hash::HashLife;
use super::policy::{Policy, Turn};
use crate::Error;
use crate::assignment::Cell;
use crate::world::{Area, Builder, Cells, Population, Rule};

/// A *turn* is the time slice between two decisions. An engine's first turn is this long, and each
/// later one is 50% longer, up to `MAX_TURN`.
const MIN_TURN: Duration = Duration::from_millis(1);
const MAX_TURN: Duration = Duration::from_millis(50);

pub struct Auto {
    engine: Running,
    policy: Policy,
    rule: Rule,
    memory_mib: usize,
    turn: Duration,
}

enum Running {
    Bits(Bits),
    Hash(HashLife),
}

impl Auto {
    pub fn new(cells: &Cells, rule: Rule, memory_mib: usize) -> Result<Self, Error> {
        let mut policy = Policy::new(cells.population().total());
        let engine = match Bits::with_cells(cells, rule, None, memory_mib) {
            Ok(bits) => Running::Bits(bits),
            Err(_) => {
                policy.settle();
                Running::Hash(HashLife::new(cells, rule, memory_mib)?)
            }
        };
        Ok(Self {
            engine,
            policy,
            rule,
            memory_mib,
            turn: MIN_TURN,
        })
    }

    /// Runs for one turn, and then changes the engine if the other one looks better.
    fn take_turn(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let start = Instant::now();
        let end = deadline.min(start + self.turn);
        self.turn = MAX_TURN.min(self.turn + self.turn / 2);
        let done = self.engine.backend_mut().advance(generations, end)?;
        let turn = Turn {
            generations: done,
            seconds: start.elapsed().as_secs_f64(),
            remaining: generations - done,
        };
        let count = || self.engine.backend().population().total();
        // If the other engine has no room for the pattern, this one just goes on.
        if self.policy.should_change(turn, count) && self.change_engine().is_err() {
            self.policy.settle();
        }
        Ok(done)
    }

    /// If the other engine cannot hold the pattern, nothing changes.
    fn change_engine(&mut self) -> Result<(), Error> {
        self.engine = match &self.engine {
            Running::Bits(bits) => {
                let mut cells = Builder::default();
                bits.visit(Area::PLANE, 0, &mut |strip| cells.put_strip(strip))?;
                let hash = HashLife::new(&cells.finish(), self.rule, self.memory_mib)?;
                Running::Hash(hash)
            }
            Running::Hash(hash) => {
                let mut bits = Bits::new(self.rule, None, self.memory_mib);
                hash.visit(Area::PLANE, 0, &mut |strip| bits.add(strip))?;
                Running::Bits(bits)
            }
        };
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

impl Running {
    fn backend(&self) -> &dyn Backend {
        match self {
            Self::Bits(bits) => bits,
            Self::Hash(hash) => hash,
        }
    }

    fn backend_mut(&mut self) -> &mut dyn Backend {
        match self {
            Self::Bits(bits) => bits,
            Self::Hash(hash) => hash,
        }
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
        self.engine.backend().population()
    }

    fn visit(&self, area: Area, zoom: u32, visitor: Visitor) -> Result<(), Error> {
        self.engine.backend().visit(area, zoom, visitor)
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.engine.backend_mut().set(x, y, cell)
    }

    fn extent(&self) -> Option<Area> {
        self.engine.backend().extent()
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
