//! Balloon Pop, played line by line: a client that knows the board only by its operations.
//!
//! With no argument it deals a random board. Otherwise the argument names a board file, which is
//! `ROWS COLUMNS` and then that many symbols, with any white space or none between them:
//!
//! ```text
//! 2 4
//! ^ ^ + +
//! = . + o
//! ```

use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, thread};

use balloon_pop::assignment::{Board, BoardError, MAX_SIDE, Square};
use shared::{Position, Random, ask, read_file};

// The shape of a random board.
const ROWS: usize = 15;
const COLS: usize = 12;
const COLORS: usize = 4;

/// How long each step of the rise stays on the screen.
const FRAME_TIME: Duration = Duration::from_millis(80);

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
    if args.len() > 1 {
        return Err("usage: balloon-pop [FILE]".into());
    }
    let board = match args.first() {
        Some(path) => parse_board(&read_file(path)?).map_err(|cause| format!("{path}: {cause}"))?,
        None => Board::random(ROWS, COLS, COLORS, &mut Random::new(Random::fresh_seed()))?,
    };
    Ok(play(board)?)
}

/// Takes turns until no cluster is left, the player quits, or the input ends.
fn play(mut board: Board) -> io::Result<()> {
    // A file may have air above its balloons.
    rise(&mut board);
    loop {
        println!("{board}SCORE: {}", board.score());
        if !board.can_pop() {
            break;
        }
        let Some(answer) = ask("Enter ROW COLUMN (u: undo, q: quit): ")? else {
            break;
        };
        match answer.to_lowercase().as_str() {
            "q" | "quit" => break,
            "u" | "undo" => undo(&mut board),
            text => pop(&mut board, text),
        }
    }
    println!("FINAL SCORE: {}", board.score());
    Ok(())
}

fn undo(board: &mut Board) {
    let was_undone = board.undo();
    if !was_undone {
        println!("Nothing to undo.");
    }
}

fn pop(board: &mut Board, text: &str) {
    let Some(position) = parse_position(text) else {
        println!("That is not a move. Type a row and a column, as in 3 6.");
        return;
    };
    let count = board.pop(position);
    if count > 0 {
        println!("Popped {count} balloons.");
        rise(board);
        return;
    }
    let reason = match board.balloon(position) {
        Square::Balloon(_) => "that balloon has no neighbor of its color",
        Square::Air => "there is only air there",
        Square::OffBoard => "that square is off the board",
    };
    println!("Nothing popped: {reason}.");
}

/// Lets the balloons rise all the way. On a terminal, each step is drawn over the one before.
fn rise(board: &mut Board) {
    while !board.is_compact() {
        if io::stdout().is_terminal() {
            let picture = board.to_string();
            print!("{picture}");
            thread::sleep(FRAME_TIME);
            // This escape code moves the cursor up by that many lines.
            print!("\x1b[{}A", picture.lines().count());
        }
        board.float_one_step();
    }
}

/// Reads `3 6`, `3,6` or `(3, 6)`.
fn parse_position(text: &str) -> Option<Position> {
    let text = text.replace(['(', ',', ')'], " ");
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() != 2 {
        return None;
    }
    let row = words[0].parse().ok()?;
    let col = words[1].parse().ok()?;
    Some(Position::new(row, col))
}

fn parse_board(text: &str) -> Result<Board, Box<dyn Error>> {
    let (rows, rest) = parse_side(text)?;
    let (cols, rest) = parse_side(rest)?;
    let symbols: Vec<char> = rest.chars().filter(|c| !c.is_whitespace()).collect();
    let found = symbols.len();
    if found != rows * cols {
        return Err(format!("expected {rows} x {cols} symbols, but found {found}").into());
    }
    let lines: Vec<String> = symbols.chunks(cols).map(String::from_iter).collect();
    Ok(Board::from_symbols(&lines)?)
}

/// The number of rows or columns at the start of the text, and the text after it.
fn parse_side(text: &str) -> Result<(usize, &str), Box<dyn Error>> {
    let text = text.trim_start();
    let digit_count = text.chars().take_while(char::is_ascii_digit).count();
    if digit_count == 0 {
        return Err("a board file starts with two numbers: ROWS COLUMNS".into());
    }
    let (digits, rest) = text.split_at(digit_count);
    match digits.parse() {
        Ok(side) if (1..=MAX_SIDE).contains(&side) => Ok((side, rest)),
        _ => Err(BoardError::Size.into()),
    }
}
