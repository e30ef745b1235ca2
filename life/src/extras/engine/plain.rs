//! The assignment's `Board` as an engine: one square at a time. The others are checked against it.
//!
//! It is the only engine that can run any [`Game`], so `life::play` uses it directly, as a
//! [`Scene`]. With a [`Rule`] as its game, it is also a [`Backend`] for a `Simulation`.

use std::time::{Duration, Instant};

use shared::Grid;

use super::backend::{Backend, Visitor};
use crate::assignment::{
    Board, Cell, Classic, EMPTY, EXTROVERT, Extrovert, Game, KINDS, Kind, NORMAL,
};
use crate::world::{Area, Bounds, Population, Rule, Strip};
use crate::{Error, Scene};

/// A game, and the board that it is played on.
#[derive(Clone)]
pub struct Plain<G> {
    pub game: G,
    pub board: Board,
    pub bounds: Bounds,
    generation: u64,
}

impl<G: Game> Plain<G> {
    /// A board with no live cells.
    pub fn new(game: G, bounds: Bounds) -> Self {
        Self {
            game,
            board: Board::new(bounds.area().empty_grid(), bounds.edge()),
            bounds,
            generation: 0,
        }
    }
}

impl<G: Game> Scene for Plain<G> {
    fn kinds(&self) -> &[Kind] {
        self.game.kinds()
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn bounds(&self) -> Option<Bounds> {
        Some(self.bounds)
    }

    fn extent(&self) -> Option<Area> {
        Some(self.bounds.area())
    }

    fn live_count(&self) -> u128 {
        (self.board.cells().cells().len() - self.board.count(EMPTY)) as u128
    }

    fn for_each_cell(&self, visitor: &mut dyn FnMut(i64, i64, Cell)) {
        let area = self.bounds.area();
        for (y, row) in (area.top..).zip(self.board.cells().each_row()) {
            for (x, &cell) in (area.left..).zip(row) {
                if cell != EMPTY {
                    visitor(x, y, cell);
                }
            }
        }
    }

    fn view(&self, dots: Area, zoom: u32) -> Grid<Cell> {
        let mut view = dots.empty_grid();
        self.for_each_cell(&mut |x, y, cell| {
            if let Some(position) = dots.position_of(x >> zoom, y >> zoom) {
                view[position] = cell.max(view[position]);
            }
        });
        view
    }

    fn advance_toward(&mut self, goal: u64, time: Duration) -> Result<(), Error> {
        let start = Instant::now();
        while self.generation < goal {
            self.board.step(&self.game);
            self.generation += 1;
            if start.elapsed() >= time {
                break;
            }
        }
        Ok(())
    }
}

impl<G: Game> Backend for Plain<G> {
    fn advance(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let first = self.generation;
        let time = deadline.saturating_duration_since(Instant::now());
        self.advance_toward(first + generations, time)?;
        Ok(self.generation - first)
    }

    fn population(&self) -> Population {
        Population {
            normal: self.board.count(NORMAL) as u128,
            extrovert: self.board.count(EXTROVERT) as u128,
        }
    }

    fn visit(&self, _area: Area, _zoom: u32, visitor: Visitor) -> Result<(), Error> {
        let mut outcome = Ok(());
        self.for_each_cell(&mut |x, y, cell| {
            if outcome.is_ok() {
                outcome = visitor(Strip::single(x, y, cell));
            }
        });
        outcome
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        let position = self.bounds.area().position_of(x, y);
        self.board.set(position.ok_or(Error::OffBoard)?, cell);
        Ok(())
    }
}

/// The assignment's two games, and any other birth/survival rule.
impl Game for Rule {
    fn kinds(&self) -> &[Kind] {
        &KINDS
    }

    fn next(&self, cell: Cell, neighbors: [Cell; 8]) -> Cell {
        if *self == Self::CONWAY {
            return Classic.next(cell, neighbors);
        }
        match self {
            Self::Extrovert => Extrovert.next(cell, neighbors),
            Self::BirthSurvival { birth, survival } => {
                let count = neighbors.iter().filter(|&&other| other != EMPTY).count();
                let is_live = if cell == EMPTY {
                    birth[count]
                } else {
                    survival[count]
                };
                if is_live { NORMAL } else { EMPTY }
            }
        }
    }
}
