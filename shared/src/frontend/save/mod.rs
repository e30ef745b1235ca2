//! Saving without losing anything.
//!
//! | Part | Does |
//! |---|---|
//! | [`write_file`] | Writes a file whole or not at all |
//! | [`Saver`] | The `save` command of a game, which asks before it replaces a file |
//! | [`SavedGame`], [`SavedText`] | Write and read the parts that all saved games have in common |

pub(super) mod command;
mod file;
mod game;

pub use command::Saver;
/// Another name for [`check_writable`].
pub use file::check_writable as check_folder;
pub use file::{check_writable, write_file};
pub use game::{SavedGame, SavedText};
