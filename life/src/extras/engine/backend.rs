//! What every engine must be able to do.

use std::time::Instant;

use crate::Error;
use crate::assignment::Cell;
use crate::world::{Area, Builder, Cells, Population, Strip};

/// A running engine, with its cells. `Simulation` checks all arguments before they get here.
pub trait Backend {
    /// Runs `generations` more, or stops soon after the deadline. Returns how many it ran. That can
    /// be 0, since the hash engine may run out of time in the middle of a jump.
    fn advance(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error>;

    fn population(&self) -> Population;

    /// Calls `visitor` with the live cells of an area, and perhaps some around it, in strips that
    /// are not empty. It fails only if `visitor` does.
    ///
    /// A `zoom` above 0 says that the caller draws each square of 2^`zoom` cells a side as one dot.
    /// The engine may then report a single cell for a whole dot.
    fn visit(&self, area: Area, zoom: u32, visitor: Visitor) -> Result<(), Error>;

    /// Changes one square.
    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error>;

    /// The smallest rectangle around the live cells, if there are any.
    fn live_area(&self) -> Option<Area> {
        let mut area: Option<Area> = None;
        let visited = self.visit(Area::PLANE, 0, &mut |strip| {
            area = Some(strip.area().union(area.unwrap_or(strip.area())));
            Ok(())
        });
        visited.expect("only a visitor can fail");
        area
    }

    /// A copy of the live cells.
    fn cells(&self) -> Result<Cells, Error> {
        let mut builder = Builder::default();
        self.visit(Area::PLANE, 0, &mut |strip| builder.put_strip(strip))?;
        Ok(builder.finish())
    }
}

/// The function that [`Backend::visit`] calls with each strip. An error ends the visit.
pub type Visitor<'a> = &'a mut dyn FnMut(Strip) -> Result<(), Error>;

/// Whether an engine that has run `done` generations may go on. It may always try for its first
/// one, or a caller with a short deadline would never get anywhere.
pub fn has_time(done: u64, deadline: Instant) -> bool {
    done == 0 || Instant::now() < deadline
}
