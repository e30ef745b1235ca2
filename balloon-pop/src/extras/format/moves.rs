//! Moves as text: one that a player types, and the list in a saved game.

use shared::Position;
use shared::text::{is_number, quoted, words};

use crate::game::Game;

/// Reads `ROW COLUMN`, also written `3,6` or `(3, 6)`.
pub fn parse_position(text: &str) -> Option<Position> {
    let inside = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let numbers: Vec<&str> = words(inside.unwrap_or(text)).take(3).collect();
    let [row, col] = numbers[..] else {
        return None;
    };
    Some(Position::new(parse_number(row)?, parse_number(col)?))
}

/// Plays a line of saved moves, such as `0 0, 0 2`. The error says which move is wrong, and why.
pub fn replay(game: &mut Game, line: &str) -> Result<(), String> {
    let mut numbers = words(line);
    while let Some(row) = numbers.next() {
        let text = format!("{row} {}", numbers.next().unwrap_or_default());
        let this_move = format!("move {}, {},", game.moves().len() + 1, quoted(text.trim()));
        let Some(position) = parse_position(&text) else {
            return Err(format!("{this_move} is not ROW COLUMN"));
        };
        if let Err(cause) = game.play(position) {
            return Err(format!("{this_move} is impossible: {cause}"));
        }
    }
    Ok(())
}

/// The line that [`replay`] reads.
pub fn write(moves: &[Position]) -> String {
    let texts = moves
        .iter()
        .map(|Position { row, col }| format!("{row} {col}"));
    texts.collect::<Vec<_>>().join(", ")
}

/// Reads a word that has only digits.
fn parse_number(word: &str) -> Option<usize> {
    if !is_number(word) {
        return None;
    }
    // A number that is too large for `usize` is still a number. It is just off the board.
    Some(word.parse().unwrap_or(usize::MAX))
}
