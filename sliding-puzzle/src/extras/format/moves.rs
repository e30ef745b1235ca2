//! Moves as text: `up left`, `u l`, `ul`, or with counts as in `U2L3`.

use std::iter;

use shared::Direction;
use shared::text::{ParseError, quoted, words};

/// Reads a line of moves. If any part of the line is not a move, the whole line is an error.
///
/// `use<>` tells the compiler that the iterator does not borrow from `line`.
pub fn parse_moves(line: &str) -> Result<impl Iterator<Item = Direction> + use<>, ParseError> {
    let mut runs = Vec::new();
    for word in words(line) {
        let is_named = |direction: &Direction| word.eq_ignore_ascii_case(direction.name());
        if let Some(direction) = Direction::ALL.into_iter().find(is_named) {
            runs.push((direction, 1));
            continue;
        }
        let mut rest = word;
        while !rest.is_empty() {
            let Some(run) = take_run(&mut rest) else {
                let cause = format!("{} is not a move; use u, d, l and r", quoted(word));
                return Err(ParseError::new(cause));
            };
            runs.push(run);
        }
    }
    Ok(runs
        .into_iter()
        .flat_map(|(direction, count)| iter::repeat_n(direction, count.into())))
}

/// One letter for each move.
pub fn write_moves(moves: &[Direction]) -> String {
    moves.iter().map(|&direction| letter(direction)).collect()
}

/// Takes a letter and its count, if it has one, off the front of `text`.
fn take_run(text: &mut &str) -> Option<(Direction, u8)> {
    let typed = text.chars().next()?.to_ascii_lowercase();
    let direction = Direction::ALL
        .into_iter()
        .find(|&direction| letter(direction) == typed)?;
    let digit_count = text[1..].bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text[1..].split_at(digit_count);
    *text = rest;
    if digits.is_empty() {
        return Some((direction, 1));
    }
    // No board allows even 100 moves in one direction, so counts too large for a `u8` can all be
    // treated alike.
    match digits.parse().unwrap_or(u8::MAX) {
        0 => None,
        count => Some((direction, count)),
    }
}

fn letter(direction: Direction) -> char {
    char::from(direction.name().as_bytes()[0])
}
