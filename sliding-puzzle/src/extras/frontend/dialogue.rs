//! The line-by-line game: show the board, ask for a move or a command, and repeat.

use std::io::{self, IsTerminal, Write};

use shared::console::{Console, split_command};
use shared::save::Saver;
use shared::text::counted;

use crate::game::Game;
use crate::solver::Guide;
use crate::{Direction, format};

const INTRO: &str = "\
A letter is the way that a tile slides: u moves the tile below the gap up.
Type help for more, or quit.";

const HELP: &str = "\
  u, d, l, r   slide a tile up, down, left or right; several as in urdl or U2L3
  undo, redo   take back a move, or make it again
  h, hint      ask for a good move
  solve        have the rest played for you
  save FILE    save the game; sliding-puzzle --file FILE resumes it
  q, quit      end the game";

/// Plays until the puzzle is solved or the player quits.
pub fn play(console: &mut Console, mut game: Game, mut saver: Saver) -> io::Result<()> {
    let mut guide = Guide::default();
    let place = game.goal().name();
    writeln!(console, "Slide the tiles into order, with the gap {place}.")?;
    writeln!(console, "{INTRO}")?;
    write!(console, "{}", game.puzzle())?;

    while !game.is_solved() {
        let Some(line) = console.ask_command("Enter move (u,d,l,r): ")? else {
            return console.flush();
        };
        let (command, argument) = split_command(&line);
        match (command.as_str(), argument) {
            ("q" | "quit", "") => return console.flush(),
            ("undo", "") => step(console, &mut game, Game::undo, "undo")?,
            ("redo", "") => step(console, &mut game, Game::redo, "redo")?,
            ("h" | "hint", "") => hint(console, &mut game, &mut guide)?,
            ("solve", "") => solve(console, &mut game, &mut guide)?,
            ("save", name) => saver.save(console, name, &format::write_game(&game))?,
            ("help" | "?", "") => writeln!(console, "{HELP}")?,
            _ => match format::parse_moves(&line) {
                Ok(moves) => make_moves(console, &mut game, moves)?,
                Err(error) => writeln!(console, "{error}, or type help.")?,
            },
        }
    }

    let moves = counted(game.moves().len(), "move");
    // A script may look for "Nice Job!", so a pipe gets it whoever made the moves.
    if game.is_assisted && io::stdout().is_terminal() {
        writeln!(console, "Solved in {moves}, with the solver's help.")?;
    } else {
        writeln!(console, "Nice Job!\nSolved in {moves}.")?;
    }
    console.flush()
}

/// Undoes or redoes one move.
fn step(
    console: &mut Console,
    game: &mut Game,
    change: fn(&mut Game) -> bool,
    name: &str,
) -> io::Result<()> {
    if change(game) {
        write!(console, "{}", game.puzzle())
    } else {
        writeln!(console, "Nothing to {name}.")
    }
}

fn hint(console: &mut Console, game: &mut Game, guide: &mut Guide) -> io::Result<()> {
    // A board in play is solvable and not solved yet, so its solution has a first move.
    let solution = guide.solution_for(game.goal(), game.puzzle());
    game.is_assisted = true;
    writeln!(console, "Try {}.", format::write_moves(&solution[..1]))
}

fn solve(console: &mut Console, game: &mut Game, guide: &mut Guide) -> io::Result<()> {
    let solution = guide.solution_for(game.goal(), game.puzzle());
    writeln!(console, "Playing {}", format::write_moves(&solution))?;
    game.is_assisted = true;
    make_moves(console, game, solution.into_iter())
}

/// Makes moves until one is impossible or the goal is reached, and then shows the board once.
fn make_moves(
    console: &mut Console,
    game: &mut Game,
    moves: impl Iterator<Item = Direction>,
) -> io::Result<()> {
    let moves_before = game.moves().len();
    for direction in moves {
        if !game.slide(direction) {
            explain_impossible_move(console, direction)?;
            break;
        }
        if game.is_solved() {
            break;
        }
    }
    if game.moves().len() > moves_before {
        write!(console, "{}", game.puzzle())?;
    }
    Ok(())
}

fn explain_impossible_move(console: &mut Console, direction: Direction) -> io::Result<()> {
    let name = direction.name();
    let side = match direction {
        Direction::Up => "below",
        Direction::Down => "above",
        Direction::Left => "to the right of",
        Direction::Right => "to the left of",
    };
    writeln!(
        console,
        "Cannot move {name}: there is no tile {side} the gap."
    )
}
