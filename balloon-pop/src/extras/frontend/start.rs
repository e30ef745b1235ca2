//! The start of a game: a file is loaded, or a random board is dealt.

use std::path::Path;

use anyhow::Result;
use shared::{cli, text};

use super::args::{DealOptions, Source};
use crate::format::{self, Loaded};
use crate::game::{Game, random_board};
use crate::{Random, clearable};

// The help in `args.rs` states these too.
const DEFAULT_ROWS: usize = 15;
const DEFAULT_COLS: usize = 12;
const DEFAULT_COLORS: usize = 4;

/// A game that is ready to play.
pub struct Start {
    pub game: Game,
    /// The seed that deals this board again. A board from a file has none.
    pub seed: Option<u64>,
}

/// The game that the command line asks for.
pub fn load_or_deal(source: &Source) -> Result<Start> {
    match &source.file {
        Some(path) => load(path),
        None => deal(source.deal.unwrap_or_default()),
    }
}

/// A random board. Without a seed in the options, it is a new one each time.
pub fn deal(options: DealOptions) -> Result<Start> {
    let rows = options.rows.unwrap_or(DEFAULT_ROWS);
    let cols = options.cols.unwrap_or(DEFAULT_COLS);
    let colors = options.colors.unwrap_or(DEFAULT_COLORS);
    let seed = options.seed.unwrap_or_else(Random::fresh_seed);

    let mut random = Random::new(seed);
    let game = if options.clearable {
        clearable::deal(rows, cols, colors, &mut random)?
    } else {
        Game::new(random_board(rows, cols, colors, &mut random)?)
    };
    let seed = Some(seed);
    Ok(Start { game, seed })
}

fn load(path: &Path) -> Result<Start> {
    let Loaded { game, remarks } = text::parse_file(path, format::parse)?;
    cli::remark(&remarks);
    Ok(Start { game, seed: None })
}
