//! The assignment's `Board` as an engine: one square at a time. The others are checked against it.

use std::time::Instant;

use shared::{Grid, Position};

use super::backend::{Backend, Visitor, has_time};
use crate::Error;
use crate::assignment::{
    Board, Cell, Classic, EMPTY, EXTROVERT, Extrovert, Game, KINDS, Kind, NORMAL,
};
use crate::world::{Area, Bounds, Cells, Population, Rule, Strip};

pub struct Plain {
    board: Board,
    game: Box<dyn Game + Send>,
    /// Where on the plane the board lies.
    area: Area,
}

/// Any birth/survival rule as a [`Game`]. Each array is indexed by the number of neighbors.
struct BirthSurvival {
    birth: [bool; 9],
    survival: [bool; 9],
}

impl Plain {
    pub fn new(cells: &Cells, rule: Rule, bounds: Bounds) -> Self {
        let area = bounds.area();
        let mut grid = Grid::new(bounds.height(), bounds.width(), EMPTY);
        for (x, y, cell) in cells.iter() {
            grid[position_on(area, x, y)] = cell;
        }
        Self {
            board: Board::new(grid, bounds.edge()),
            game: game_for(rule),
            area,
        }
    }
}

impl Backend for Plain {
    fn advance(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let mut done = 0;
        while done < generations && has_time(done, deadline) {
            self.board.step(self.game.as_ref());
            done += 1;
        }
        Ok(done)
    }

    fn population(&self) -> Population {
        Population {
            normal: self.board.count(NORMAL) as u128,
            extrovert: self.board.count(EXTROVERT) as u128,
        }
    }

    fn visit(&self, area: Area, _zoom: u32, visitor: Visitor) -> Result<(), Error> {
        let Some(area) = area.overlap(self.area) else {
            return Ok(());
        };
        for y in area.top..area.bottom() {
            for x in area.left..area.right() {
                let cell = self.board.cells()[position_on(self.area, x, y)];
                if cell != EMPTY {
                    visitor(Strip::single(x, y, cell))?;
                }
            }
        }
        Ok(())
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.board.set(position_on(self.area, x, y), cell);
        Ok(())
    }

    fn extent(&self) -> Option<Area> {
        Some(self.area)
    }
}

impl Game for BirthSurvival {
    /// Empty and normal.
    fn kinds(&self) -> &[Kind] {
        &KINDS[..2]
    }

    fn next(&self, cell: Cell, neighbors: [Cell; 8]) -> Cell {
        let count = neighbors.iter().filter(|&&other| other != EMPTY).count();
        let is_live = if cell == EMPTY {
            self.birth[count]
        } else {
            self.survival[count]
        };
        if is_live { NORMAL } else { EMPTY }
    }
}

fn game_for(rule: Rule) -> Box<dyn Game + Send> {
    match rule {
        Rule::CONWAY => Box::new(Classic),
        Rule::Extrovert => Box::new(Extrovert),
        Rule::BirthSurvival { birth, survival } => Box::new(BirthSurvival { birth, survival }),
    }
}

/// The row and column of the square (x, y), on a board that lies in this part of the plane.
fn position_on(board: Area, x: i64, y: i64) -> Position {
    Position::new((y - board.top) as usize, (x - board.left) as usize)
}
