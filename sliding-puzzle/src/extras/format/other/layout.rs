//! Tells what the lines of a text are: whole boards, the rows of one board, or its size.

use shared::text::{content_lines, parse_size, words};

use crate::assignment::{GAP, MAX_SIDE, MIN_SIDE, Tile};
use crate::format::rows::{digits, only_word, parse_tile};

/// Only a board that is written on one line has one of these.
const ONE_LINE_MARKS: [char; 2] = ['/', ':'];

/// Whether each line is a board. If not, each is a row.
pub fn is_one_board_a_line(text: &str) -> bool {
    if size_in_two_numbers(text).is_some() {
        return false;
    }
    // Four numbers could be a flat 2x2 or one row of a wider board, so two lines are looked at.
    let mut lines = content_lines(text).map(|(_, line)| line);
    let first = lines.next().unwrap_or_default();
    let Some(second) = lines.next() else {
        return true;
    };
    if first.contains(ONE_LINE_MARKS) {
        return true;
    }
    // A size such as `12x3` could pass for a board of digits.
    let has_size = size_line(text).is_some_and(|size| parse_size(size, MIN_SIDE, MAX_SIDE).is_ok());
    !has_size && looks_like_a_board(first) && looks_like_a_board(second)
}

/// The (rows, columns) of a first line such as `4 4`.
///
/// On a narrow board that could be the top row. But a size's numbers are tiles of the board below
/// it, and a row's are not, since no tile is there twice.
pub fn size_in_two_numbers(text: &str) -> Option<(usize, usize)> {
    let mut lines = content_lines(text).map(|(_, line)| line);
    let first: Vec<Option<Tile>> = words(lines.next()?).take(3).map(parse_tile).collect();
    let [Some(rows), Some(cols)] = first[..] else {
        return None;
    };
    let below = lines.clone().flat_map(words).map(parse_tile);
    let is_below = |side| below.clone().any(|tile| tile == Some(side));
    let size = (usize::from(rows), usize::from(cols));
    // If one of those tiles was mistyped, the shape of a wider board still shows the size.
    let is_wider = words(lines.next()?).count() > 2;
    let has_that_shape = is_wider && below.clone().count() == size.0 * size.1;
    let is_size = has_that_shape || (is_below(rows) && is_below(cols));
    is_size.then_some(size)
}

/// The size on the first line, if it has one. A single word there is the size, unless it is a row
/// of digits. Then the next line is a single word too, and just as long.
pub fn size_line(text: &str) -> Option<&str> {
    let mut lines = content_lines(text).map(|(_, line)| line);
    let word = only_word(lines.next()?)?;
    let next_word = lines.clone().next().and_then(only_word);
    if next_word.is_none_or(|next| next.len() != word.len()) {
        return Some(word);
    }
    // A board has one gap. If a later row has it, the `x` of `3x3` is not the gap.
    let is_width_by_height = matches!(word.as_bytes(), [_, b'x' | b'X', _]);
    if is_width_by_height && lines.flat_map(digits).any(|tile| tile == Some(GAP)) {
        return Some(word);
    }
    None
}

/// Whether a line has one word more than a flat board.
pub fn is_numbered(line: &str) -> bool {
    let count = words(line).count();
    count > 0 && fills_a_square(count - 1)
}

/// Whether a line seems to be a whole board, and not one row of a larger one.
///
/// A flat board of n numbers has only numbers below n. To allow for a typo, it is enough here that
/// over half are. Two rows of a board that is n wide cannot both pass: together they would hold
/// more than n numbers below n, and a board has no number twice. The same goes for the n numbers
/// after an index.
fn looks_like_a_board(line: &str) -> bool {
    if line.contains(ONE_LINE_MARKS) {
        return true;
    }
    if let Some(word) = only_word(line) {
        return is_mostly_a_board(digits(word));
    }
    let index_count = usize::from(is_numbered(line));
    is_mostly_a_board(words(line).skip(index_count).map(parse_tile))
}

/// Whether the number of tiles is a perfect square, and over half of them are below that number.
/// `None` stands for a word that is not a tile.
fn is_mostly_a_board(tiles: impl Iterator<Item = Option<Tile>> + Clone) -> bool {
    let count = tiles.clone().count();
    let low_count = tiles
        .flatten()
        .filter(|&tile| usize::from(tile) < count)
        .count();
    fills_a_square(count) && 2 * low_count > count
}

/// Whether some square board has this many numbers.
pub fn fills_a_square(count: usize) -> bool {
    let side = count.isqrt();
    side >= MIN_SIDE && side * side == count
}
