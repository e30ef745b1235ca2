//! Moves as text: `up left`, `u l`, `ul` or `U2L3`.

use std::iter;

use shared::Direction;
use shared::text::{ParseError, quoted, words};

/// Reads a line of moves. Either the whole line makes sense, or none of it is handed out.
pub fn parse_moves(line: &str) -> Result<impl Iterator<Item = Direction> + use<>, ParseError> {
    let mut runs = Vec::new();
    for word in words(line) {
        let is_named = |direction: &Direction| word.eq_ignore_ascii_case(direction.name());
        match Direction::ALL.into_iter().find(is_named) {
            Some(direction) => runs.push((direction, 1)),
            None => push_letters(word, &mut runs).ok_or_else(|| {
                ParseError::new(format!("{} is not a move; use u, d, l and r", quoted(word)))
            })?,
        }
    }
    let repeated = |(direction, count): (Direction, u8)| iter::repeat_n(direction, count.into());
    Ok(runs.into_iter().flat_map(repeated))
}

/// One letter for each move.
pub fn write_moves(moves: &[Direction]) -> String {
    moves.iter().map(|&direction| letter(direction)).collect()
}

/// Reads letters that may each have a count.
fn push_letters(mut word: &str, runs: &mut Vec<(Direction, u8)>) -> Option<()> {
    while let Some(first) = word.chars().next() {
        let is_first = |&direction: &Direction| letter(direction) == first.to_ascii_lowercase();
        let direction = Direction::ALL.into_iter().find(is_first)?;
        let rest = word[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let count = match &word[1..word.len() - rest.len()] {
            "" => 1,
            // No board allows even 100 moves in one direction, so larger counts are all alike.
            digits => digits.parse().unwrap_or(u8::MAX),
        };
        if count == 0 {
            return None;
        }
        runs.push((direction, count));
        word = rest;
    }
    Some(())
}

fn letter(direction: Direction) -> char {
    direction.name().as_bytes()[0].into()
}
