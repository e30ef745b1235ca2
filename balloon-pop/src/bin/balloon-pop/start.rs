//! The start of a game: a file is loaded, or a random board is dealt.

use std::path::Path;

use anyhow::Result;
use balloon_pop::assignment::Board;
use balloon_pop::game::Game;
use balloon_pop::{Position, Random, clearable, format};
use shared::cli;
use shared::text::{self, FileError};

use crate::args::{DealOptions, Source};

// The help in `args.rs` states these too.
const DEFAULT_ROWS: usize = 15;
const DEFAULT_COLS: usize = 12;
const DEFAULT_COLORS: usize = 4;

/// A game that is ready to play.
pub struct Start {
    pub game: Game,
    /// The seed that deals this board again. A board from a file has none.
    pub seed: Option<u64>,
    /// Moves that clear the first board. Only a `--clearable` deal, or a save of one, has them.
    pub clearing_moves: Option<Vec<Position>>,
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
    let mut clearing_moves = None;
    let board = if options.clearable {
        let (board, moves) = clearable::deal(rows, cols, colors, &mut random)?;
        clearing_moves = Some(moves);
        board
    } else {
        Board::random(rows, cols, colors, &mut random)?
    };
    Ok(Start {
        game: Game::new(board),
        seed: Some(seed),
        clearing_moves,
    })
}

fn load(path: &Path) -> Result<Start> {
    let text = text::read(path)?;
    let loaded = format::parse(&text).map_err(|cause| FileError::new(path, cause))?;
    let mut remarks = format::assumptions(&text);
    if loaded.floated {
        remarks.push("this board had air above some balloons, so they rose first".to_owned());
    }
    if !remarks.is_empty() {
        cli::note(format!("note: {}", remarks.join("; ")));
    }
    Ok(Start {
        clearing_moves: format::parse_clearing_moves(&text, &loaded.game),
        game: loaded.game,
        seed: None,
    })
}
