//! The command line that [`play`](super::play) gives a game, and the board that it asks for.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use shared::text::{self, FileError};
use shared::{Grid, Position};

use super::drawing;
use super::game_run::GameRun;
use crate::Error;
use crate::assignment::{Cell, EMPTY, Edge, Game};
use crate::extras::frontend::options::{CommonOptions, DEFAULT_DENSITY, Size};

/// The assignment's board takes about a second for a generation of this size.
const MAX_SIDE: usize = 4096;

/// Plays a game of cells on a board.
#[derive(Parser)]
pub struct Args {
    /// A picture in the game's own symbols, or - for standard input [default: a random soup]
    pub picture: Option<PathBuf>,
    #[command(flatten)]
    pub common: CommonOptions,
    /// What lies past the board
    #[arg(long, default_value = "dead")]
    edge: EdgeChoice,
    /// Print the generations as text, on a terminal too
    #[arg(long)]
    pub print: bool,
    /// Write a .png of the last generation, or a .gif of the run
    #[arg(short, long, value_name = "FILE", conflicts_with = "print")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum EdgeChoice {
    Dead,
    Wrap,
}

impl Args {
    /// The first generation. A soup gets `soup_size` if the options give none.
    pub fn start<'a>(&self, game: &'a dyn Game, soup_size: Size) -> Result<GameRun<'a>> {
        let edge = match self.edge {
            EdgeChoice::Dead => Edge::Dead,
            EdgeChoice::Wrap => Edge::Wrap,
        };
        let density = self.common.density.unwrap_or(DEFAULT_DENSITY);
        let Some(path) = &self.picture else {
            let soup = self.common.soup(soup_size);
            check_size(soup.size)?;
            return Ok(GameRun::soup(game, soup, edge, density));
        };
        let cells = self.read_picture(path, game)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(GameRun::new(game, cells, edge, density, &name))
    }

    fn read_picture(&self, path: &Path, game: &dyn Game) -> Result<Grid<Cell>, FileError> {
        let picture = text::parse_file(path, |text| drawing::parse(text, game.kinds(), MAX_SIDE))?;
        match self.common.size {
            Some(size) => centered(&picture, size).map_err(|cause| FileError::new(path, cause)),
            None => Ok(picture),
        }
    }
}

fn check_size(size: Size) -> Result<()> {
    let is_small_enough = size.width.max(size.height) <= MAX_SIDE;
    ensure!(
        is_small_enough,
        "this board has up to {MAX_SIDE} cells a side, so {size} is too large"
    );
    Ok(())
}

/// The picture in the middle of a board, where the `life` program would put it.
fn centered(picture: &Grid<Cell>, size: Size) -> Result<Grid<Cell>> {
    check_size(size)?;
    let fits = picture.cols() <= size.width && picture.rows() <= size.height;
    let too_large = Error::DoesNotFit {
        pattern: (picture.cols() as i64, picture.rows() as i64),
        board: (size.width, size.height),
    };
    ensure!(fits, too_large);

    let left = size.width / 2 - picture.cols() / 2;
    let top = size.height / 2 - picture.rows() / 2;
    let mut board = Grid::new(size.height, size.width, EMPTY);
    for position in picture.positions() {
        board[Position::new(top + position.row, left + position.col)] = picture[position];
    }
    Ok(board)
}
