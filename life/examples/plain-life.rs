//! Plays a game of Life, one generation after another.
//!
//! The first argument is the game: `classic` or `extrovert`. The second is a picture file, drawn
//! in that game's symbols:
//!
//! ```text
//! .....
//! .OOO.
//! .....
//! ```
//!
//! Without a file, the game starts from a "soup", which is a board filled at random.

use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, thread};

use life::assignment::{Board, Cell, Classic, EMPTY, Edge, Extrovert, Game};
use shared::{Grid, Random, read_file};

const USAGE: &str = "the arguments are classic or extrovert, and then an optional picture file";

const SOUP_ROWS: usize = 20;
const SOUP_COLS: usize = 40;
/// The chance that a square of a soup is live.
const SOUP_DENSITY: f64 = 0.35;

const LAST_PRINTED_GENERATION: usize = 10;
const LAST_ANIMATED_GENERATION: usize = 200;
const FRAME_TIME: Duration = Duration::from_millis(100);
/// Tells a terminal to move the cursor to the top left, and to erase all that follows it.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// `Box<dyn Error>` holds any kind of error, so `?` works on all of them, and on a `String` too.
fn run() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    if args.is_empty() || args.len() > 2 {
        return Err(USAGE.into());
    }

    // To play a game of your own, add a line for it here.
    let game: &dyn Game = match args[0].as_str() {
        "classic" => &Classic,
        "extrovert" => &Extrovert,
        other => return Err(format!("there is no game {other:?}; {USAGE}").into()),
    };

    let cells = match args.get(1) {
        Some(path) => {
            parse_picture(&read_file(path)?, game).map_err(|cause| format!("{path}: {cause}"))?
        }
        None => random_soup(game),
    };
    play(Board::new(cells, Edge::Dead), game);
    Ok(())
}

/// Animates the game on a terminal. To a pipe or a file, it prints the first few generations.
fn play(mut board: Board, game: &dyn Game) {
    let is_animated = io::stdout().is_terminal();
    let last_generation = if is_animated {
        LAST_ANIMATED_GENERATION
    } else {
        LAST_PRINTED_GENERATION
    };
    for generation in 0..=last_generation {
        if is_animated {
            thread::sleep(FRAME_TIME);
            print!("{CLEAR_SCREEN}");
        }
        println!("Generation {generation}");
        print!("{}", board.draw(game));
        board.step(game);
    }
}

fn random_soup(game: &dyn Game) -> Grid<Cell> {
    let mut random = Random::new(Random::fresh_seed());
    // Kind 0 is `EMPTY` in every game, so the live kinds are numbered from 1.
    let live_kinds = game.kinds().len() - 1;
    let mut cells = Grid::new(SOUP_ROWS, SOUP_COLS, EMPTY);
    for position in cells.positions() {
        if random.chance(SOUP_DENSITY) {
            cells[position] = 1 + random.below(live_kinds) as Cell;
        }
    }
    cells
}

/// Each line is a row, and all rows must be equally long.
fn parse_picture(text: &str, game: &dyn Game) -> Result<Grid<Cell>, String> {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (index, line) in text.trim_end().lines().enumerate() {
        let number = index + 1;
        let mut row = Vec::new();
        for symbol in line.trim_end().chars() {
            let Some(cell) = game.kinds().iter().position(|kind| kind.symbol == symbol) else {
                return Err(format!("line {number}: this game has no cell {symbol:?}"));
            };
            row.push(cell as Cell);
        }
        if index > 0 && row.len() != rows[0].len() {
            return Err(format!("line {number}: this row is not as long as line 1"));
        }
        rows.push(row);
    }
    if rows.is_empty() {
        return Err("the file is empty".into());
    }
    Ok(Grid::from_fn(rows.len(), rows[0].len(), |at| {
        rows[at.row][at.col]
    }))
}
