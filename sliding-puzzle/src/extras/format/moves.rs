//! Moves as text: `up left`, `u l`, `ul`, or with counts as in `U2L3`.

use std::iter;

use shared::Direction;
use shared::text::{ParseError, quoted, words};

/// One move, made `count` times in a row.
struct Run {
    direction: Direction,
    count: u8,
}

/// Reads a line of moves. If any part of the line is not a move, the whole line is an error.
///
/// `use<>` tells the compiler that the iterator does not borrow from `line`.
pub fn parse_moves(line: &str) -> Result<impl Iterator<Item = Direction> + use<>, ParseError> {
    let mut runs = Vec::new();
    for word in words(line) {
        if let Some(direction) = direction_named(word) {
            let count = 1;
            runs.push(Run { direction, count });
            continue;
        }
        let mut rest = word;
        while !rest.is_empty() {
            let Some((run, after)) = split_first_run(rest) else {
                let cause = format!("{} is not a move; use u, d, l and r", quoted(word));
                return Err(ParseError::new(cause));
            };
            runs.push(run);
            rest = after;
        }
    }
    Ok(runs.into_iter().flat_map(Run::moves))
}

/// One letter for each move.
pub fn write_moves(moves: &[Direction]) -> String {
    moves.iter().map(|&direction| letter(direction)).collect()
}

impl Run {
    fn moves(self) -> impl Iterator<Item = Direction> {
        iter::repeat_n(self.direction, usize::from(self.count))
    }
}

/// Reads a letter and its count, if it has one. Gives back the text that follows them too.
fn split_first_run(text: &str) -> Option<(Run, &str)> {
    let mut chars = text.chars();
    let direction = direction_with_letter(chars.next()?)?;
    let after_letter = chars.as_str();
    let digit_count = after_letter.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = after_letter.split_at(digit_count);

    let count = if digits.is_empty() {
        1
    } else {
        // No board allows even 100 moves in one direction, so counts too large for a `u8` can all
        // be treated alike.
        digits.parse().unwrap_or(u8::MAX)
    };
    if count == 0 {
        return None;
    }
    Some((Run { direction, count }, rest))
}

fn direction_named(word: &str) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|direction| word.eq_ignore_ascii_case(direction.name()))
}

fn direction_with_letter(typed: char) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&direction| letter(direction) == typed.to_ascii_lowercase())
}

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'u',
        Direction::Down => 'd',
        Direction::Left => 'l',
        Direction::Right => 'r',
    }
}
