//! Any [`Game`] on the plain engine, as a [`Subject`].

use std::io::{self, Write};

use shared::Random;

use super::{Soup, Subject};
use crate::Error;
use crate::assignment::{Cell, Game, Kind};
use crate::engine::{Backend, Plain};
use crate::world::{Point, Rule};

/// A reference to a game is a game, so that `Plain` can hold one that it does not own.
impl Game for &dyn Game {
    fn kinds(&self) -> &[Kind] {
        (**self).kinds()
    }

    fn next(&self, cell: Cell, neighbors: [Cell; 8]) -> Cell {
        (**self).next(cell, neighbors)
    }
}

impl<G: Game + Copy> Subject for Plain<G> {
    type Backup = Self;

    const TEXT_FORMATS: &[&str] = &["txt"];

    fn backup_bytes(&self) -> usize {
        // A board has two grids.
        2 * self.board.cells().cells().len()
    }

    fn backup(&self) -> Result<Self, Error> {
        Ok(self.clone())
    }

    fn restore(&mut self, backup: &Self) -> Result<(), Error> {
        self.clone_from(backup);
        Ok(())
    }

    fn paint(&mut self, point: Point, cell: Cell) -> Result<(), Error> {
        self.set(point.x, point.y, cell)
    }

    /// A soup fills the board, and each kind of live cell is as likely as the next.
    fn start_over(&mut self, soup: Option<Soup>, _rule: Option<Rule>) -> Result<(), Error> {
        *self = Self::new(self.game, self.bounds);
        let Some(soup) = soup else {
            return Ok(());
        };
        let mut random = Random::new(soup.seed);
        let live_kinds = self.game.kinds().len() - 1;
        for position in self.board.cells().positions() {
            if live_kinds > 0 && random.chance(soup.density) {
                self.board
                    .set(position, 1 + random.below(live_kinds) as Cell);
            }
        }
        Ok(())
    }

    fn write_rows(&self, output: &mut dyn Write) -> io::Result<()> {
        write!(output, "{}", self.board.draw(&self.game))
    }

    fn write_text(&self, _format: &str, output: &mut dyn Write) -> io::Result<()> {
        self.write_rows(output)
    }
}
