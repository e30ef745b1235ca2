//! Older API, kept for backward compatibility.

pub use super::file::check_writable as check_folder;
use super::game::SavedText;
use crate::text::ParseError;

/// Like [`SavedText`], with the lines of moves in a list. That can take twelve times the memory of
/// the text.
#[derive(Debug)]
pub struct SavedGame<'a> {
    /// The text above the `moves:` line. Its lines have the same numbers as in the file.
    pub board: &'a str,
    /// The numbered lines of moves, without the label.
    pub moves: Vec<(usize, &'a str)>,
}

impl<'a> SavedGame<'a> {
    /// The same as [`SavedText::write`].
    pub fn write(program: &str, board: &str, moves: &str) -> String {
        SavedText::write(program, board, moves)
    }

    /// Checks the header, and separates the board from the moves.
    pub fn split(program: &str, text: &'a str) -> Result<Self, ParseError> {
        let saved = SavedText::split(program, text)?;
        Ok(Self {
            board: saved.board,
            moves: saved.move_lines().collect(),
        })
    }
}
