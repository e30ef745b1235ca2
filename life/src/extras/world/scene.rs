//! What pictures and the viewer need to know of a game: a grid of cells, and a list of kinds.

use std::time::Duration;

use shared::Grid;

use super::area::Area;
use super::bounds::Bounds;
use super::cells::Cells;
use super::error::Error;
use super::limits::MAX_GENERATION;
use crate::assignment::{Cell, Kind};

/// Cells of some kinds on a plane, which change from one generation to the next.
///
/// A [`Simulation`](crate::engine::Simulation) is one. So is any [`Game`](crate::assignment::Game)
/// on a board, inside [`play`](crate::play()).
pub trait Scene {
    /// How to draw each value of [`Cell`].
    fn kinds(&self) -> &[Kind];

    /// The number of the current generation.
    fn generation(&self) -> u64;

    /// The board, or `None` on the open plane.
    fn bounds(&self) -> Option<Bounds>;

    /// The whole board, or on the open plane the box of the live cells, if there are any.
    fn extent(&self) -> Option<Area>;

    /// How many cells are live, of whatever kind.
    fn live_count(&self) -> u128;

    /// Calls `visitor` with the x, y and kind of each live cell, in any order.
    fn for_each_cell(&self, visitor: &mut dyn FnMut(i64, i64, Cell));

    /// A window of *dots*, each of which stands for a square of 2^`zoom` cells a side. `dots` is
    /// measured in dots, so dot (x, y) begins at cell (x·2^zoom, y·2^zoom). A dot has the highest
    /// kind among its cells.
    fn view(&self, dots: Area, zoom: u32) -> Grid<Cell>;

    /// The cells of a later generation, if the scene can work them out without changing. Pictures
    /// of the open plane use them to leave out what is flying away.
    fn cells_after(&self, _generations: u64) -> Option<Cells> {
        None
    }

    /// Runs until generation `goal`, or until about `time` has passed, so that the caller can show
    /// progress or give up. The hash engine may need many calls to finish one jump, and the
    /// generation stays the same until it does.
    fn advance_toward(&mut self, goal: u64, time: Duration) -> Result<(), Error>;

    /// The current generation plus this many, or an error if that is past the last one allowed.
    fn generation_after(&self, generations: u64) -> Result<u64, Error> {
        let goal = self.generation().saturating_add(generations);
        if goal > MAX_GENERATION {
            return Err(Error::TooLate);
        }
        Ok(goal)
    }

    /// Runs until generation `goal`.
    fn advance_to(&mut self, goal: u64) -> Result<(), Error> {
        while self.generation() < goal {
            self.advance_toward(goal, Duration::MAX)?;
        }
        Ok(())
    }
}
