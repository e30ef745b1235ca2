//! Sets up a game from the command line, and starts the dialogue or the full screen.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::slice;

use anyhow::{Context, Result, bail};
use shared::console::Console;
use shared::save::Saver;
use shared::{cli, text};
use sliding_puzzle::Random;
use sliding_puzzle::assignment::{GAP, Puzzle, Tile};
use sliding_puzzle::format::{self, ParseError};
use sliding_puzzle::game::Game;

use crate::args::{Args, Start};
use crate::deal::deal;
use crate::{dialogue, remarks, screen};

/// A game, and where it came from.
struct Setup<'a> {
    game: Game,
    /// Only a board that was dealt has a seed.
    seed: Option<u64>,
    file: Option<&'a Path>,
}

/// Plays one game. An unsolvable board is refused, with exit status 1.
pub fn run(args: &Args) -> Result<ExitCode> {
    let Setup {
        mut game,
        seed,
        file,
    } = set_up(args)?;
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

    let saver = Saver::new(file);
    if args.tui {
        if !shared::screen::is_available() {
            bail!("the full screen needs a terminal; leave out --tui");
        }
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

fn set_up(args: &Args) -> Result<Setup<'_>> {
    if let Some(board) = &args.board {
        let game = parse_game(board).context("--board")?;
        return Ok(Setup {
            game,
            seed: None,
            file: None,
        });
    }
    if let Some(path) = &args.file {
        return load(path);
    }
    match &args.start {
        Start::File(_) if args.seed.is_some() || args.scramble.is_some() => {
            bail!("--seed and --scramble deal a new board, so they cannot be used with a file")
        }
        Start::File(path) => load(path),
        Start::Deal(size) => {
            let seed = args.seed.unwrap_or_else(Random::fresh_seed);
            let game = deal(*size, args.goal.unwrap_or_default(), args.scramble, seed)?;
            Ok(Setup {
                game,
                seed: Some(seed),
                file: None,
            })
        }
    }
}

fn load(path: &Path) -> Result<Setup<'_>> {
    let game = text::parse_file(path, parse_game)?;
    Ok(Setup {
        game,
        seed: None,
        file: Some(path),
    })
}

fn parse_game(text: &str) -> Result<Game, ParseError> {
    let game = format::parse_game(text)?;
    remarks::note_assumptions(text, game.first_puzzle());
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
