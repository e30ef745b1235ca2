//! The sliding puzzle: deals a board, and asks for moves until the tiles are in order.
//!
//! The one argument is N, for a board of N rows and N columns. The rules are all in the
//! `assignment` module. This file only talks to the player.

use std::env;
use std::error::Error;
use std::io;
use std::process::ExitCode;

use shared::{Direction, Random, ask};
use sliding_puzzle::assignment::{MAX_SIDE, MIN_SIDE, Puzzle};

const INTRO: &str = "\
Slide the tiles into order, with the gap last.
A letter is the direction in which a tile slides: u moves the tile below the gap up.
Type q to quit.";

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
    let usage = format!("give one argument: the size of the board, from {MIN_SIDE} to {MAX_SIDE}");
    if args.len() != 1 {
        return Err(usage.into());
    }
    let size = args[0].parse().map_err(|_| usage)?;
    let mut random = Random::new(Random::fresh_seed());
    let puzzle = Puzzle::shuffled(size, size, &mut random)?;
    Ok(play(puzzle)?)
}

/// Plays until the puzzle is solved, the player quits or the input ends.
fn play(mut puzzle: Puzzle) -> io::Result<()> {
    println!("{INTRO}");
    print!("{puzzle}");

    let mut moves = 0;
    while !puzzle.is_solved() {
        let Some(answer) = ask("Enter move (u,d,l,r): ")? else {
            return Ok(());
        };
        let direction = match answer.to_lowercase().as_str() {
            "u" | "up" => Direction::Up,
            "d" | "down" => Direction::Down,
            "l" | "left" => Direction::Left,
            "r" | "right" => Direction::Right,
            "q" | "quit" => return Ok(()),
            _ => {
                println!("That is not a move. Type u, d, l or r.");
                continue;
            }
        };
        if puzzle.slide(direction) {
            moves += 1;
            print!("{puzzle}");
        } else {
            println!("No tile can move {}.", direction.name());
        }
    }

    let noun = if moves == 1 { "move" } else { "moves" };
    println!("Nice Job!");
    println!("Solved in {moves} {noun}.");
    Ok(())
}
