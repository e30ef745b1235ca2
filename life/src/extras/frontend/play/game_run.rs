//! A game on the assignment's board, as a [`Scene`] for pictures and a [`Subject`] for the viewer.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use shared::{Grid, Random};

use crate::Error;
use crate::Scene;
use crate::assignment::{Board, Cell, EMPTY, Edge, Game, Kind};
use crate::extras::frontend::options::{Size, Soup};
use crate::extras::frontend::output::has_extension;
use crate::extras::viewer::{Labels, Subject};
use crate::picture;
use crate::world::{Area, Bounds};

/// A game on its board, and where the first generation came from.
#[derive(Clone)]
pub struct GameRun<'a> {
    game: &'a dyn Game,
    board: Board,
    bounds: Bounds,
    generation: u64,
    /// The share of live squares in a new soup.
    density: f64,
    name: String,
    soup: Option<Soup>,
}

impl<'a> GameRun<'a> {
    pub fn new(
        game: &'a dyn Game,
        cells: Grid<Cell>,
        edge: Edge,
        density: f64,
        name: &str,
    ) -> Self {
        let bounds = Bounds::new(cells.cols() as u64, cells.rows() as u64, edge);
        Self {
            game,
            board: Board::new(cells, edge),
            bounds: bounds.expect("its size has been checked"),
            generation: 0,
            density,
            name: name.to_owned(),
            soup: None,
        }
    }

    /// In a soup, each kind of live cell is as likely as the next.
    pub fn soup(game: &'a dyn Game, soup: Soup, edge: Edge, density: f64) -> Self {
        let mut random = Random::new(soup.seed);
        let live_kinds = game.kinds().len() - 1;
        let mut cells = Grid::new(soup.size.height, soup.size.width, EMPTY);
        for cell in cells.cells_mut() {
            if live_kinds > 0 && random.chance(density) {
                *cell = 1 + random.below(live_kinds) as Cell;
            }
        }
        Self {
            soup: Some(soup),
            ..Self::new(game, cells, edge, density, "soup")
        }
    }

    pub fn draw(&self) -> String {
        self.board.draw(self.game)
    }
}

impl Scene for GameRun<'_> {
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
        let mut view = Grid::new(dots.height as usize, dots.width as usize, EMPTY);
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
            self.board.step(self.game);
            self.generation += 1;
            if start.elapsed() >= time {
                break;
            }
        }
        Ok(())
    }
}

impl Subject for GameRun<'_> {
    type Backup = Self;

    fn scene(&self) -> &dyn Scene {
        self
    }

    fn scene_mut(&mut self) -> &mut dyn Scene {
        self
    }

    fn labels(&self) -> Labels {
        let population = self.live_count();
        let symbols = self.kinds().iter().map(|kind| kind.symbol.to_string());
        Labels {
            name: self.name.clone(),
            heading: format!("Generation {}: population {population}", self.generation),
            rule: None,
            kind_names: symbols.collect(),
            soup: self.soup,
            remark: None,
        }
    }

    fn bytes_to_copy(&self) -> usize {
        // A board has two grids.
        2 * self.board.cells().cells().len()
    }

    fn copy(&self) -> Result<Self> {
        Ok(self.clone())
    }

    fn restore(&mut self, copy: &Self) -> Result<()> {
        self.clone_from(copy);
        Ok(())
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<()> {
        let position = self
            .bounds
            .area()
            .position_of(x, y)
            .ok_or(Error::OffBoard)?;
        self.board.set(position, cell);
        Ok(())
    }

    fn start_soup(&mut self, soup: Soup) -> Result<()> {
        *self = Self::soup(self.game, soup, self.bounds.edge(), self.density);
        Ok(())
    }

    fn clear(&mut self) -> Result<()> {
        let Size { width, height } = Size::of(self.bounds);
        let cells = Grid::new(height, width, EMPTY);
        *self = Self::new(
            self.game,
            cells,
            self.bounds.edge(),
            self.density,
            "drawing",
        );
        Ok(())
    }

    fn save(&self, path: &Path, file: &mut dyn Write) -> io::Result<()> {
        if has_extension(path, "png") {
            picture::write_png(self, file)
        } else if has_extension(path, "txt") {
            file.write_all(self.draw().as_bytes())
        } else {
            Err(io::Error::other("the name must end in .txt or .png"))
        }
    }
}
