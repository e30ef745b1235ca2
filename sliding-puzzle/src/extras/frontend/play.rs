//! Sets up a game from the command line, and starts the dialogue or the full screen.

use std::io::Write;
use std::process::ExitCode;
use std::slice;

use anyhow::{Context, Result, bail};
use shared::console::Console;
use shared::save::Saver;
use shared::{cli, text};

use super::args::{Args, Start};
use super::deal::deal;
use super::{dialogue, remarks, screen};
use crate::Random;
use crate::assignment::{GAP, Puzzle, Tile};
use crate::format::{self, ParseError};
use crate::game::Game;

/// Plays one game. An unsolvable board is refused, with exit status 1.
pub fn run(args: &Args) -> Result<ExitCode> {
    let start = args.file.clone().map_or(args.start.clone(), Start::File);
    let mut seed = None;
    let mut saver = Saver::default();
    let mut game = match (&args.board, start) {
        (Some(board), _) => parse_game(board).context("--board")?,
        (None, Start::File(path)) => {
            if args.seed.is_some() || args.scramble.is_some() {
                bail!("--seed and --scramble deal a new board, so they cannot be used with a file");
            }
            saver = Saver::new(Some(&path));
            text::parse_file(&path, parse_game)?
        }
        (None, Start::Deal(size)) => {
            let chosen = args.seed.unwrap_or_else(Random::fresh_seed);
            seed = Some(chosen);
            deal(size, args.goal.unwrap_or_default(), args.scramble, chosen)?
        }
    };
    if let Some(goal) = args.goal {
        game = game.with_goal(goal);
    }

    if !game.goal().is_reachable_from(game.puzzle()) {
        let [a, b] = tiles_to_swap(game.first_puzzle());
        cli::note("This board is unsolvable: its parity is odd, and no move can change that.");
        cli::note(format!("Swap tiles {a} and {b} to fix it."));
        remarks::suggest_other_goal(game.goal(), slice::from_ref(game.puzzle()));
        return Ok(cli::answer(false));
    }

    if args.tui {
        screen::play(game, seed, args.scramble, saver)?;
    } else {
        let mut console = Console::stdio()?;
        if let Some(seed) = seed {
            writeln!(console, "Seed: {seed}")?;
        }
        dialogue::play(&mut console, game, saver)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn parse_game(text: &str) -> Result<Game, ParseError> {
    let game = format::parse_game(text)?;
    cli::remark(&format::assumptions(text, game.first_puzzle()));
    Ok(game)
}

/// Swapping any two tiles makes an unsolvable board solvable. Two that are next to each other and
/// out of order are the likeliest to be a typo.
fn tiles_to_swap(puzzle: &Puzzle) -> [Tile; 2] {
    let mut tiles = puzzle.tiles().cells().to_vec();
    tiles.retain(|&tile| tile != GAP);
    for pair in tiles.windows(2) {
        if pair[0] > pair[1] {
            return [pair[1], pair[0]];
        }
    }
    // The tiles are all in order, so only the gap is out of place. Any two will do.
    [1, 2]
}
