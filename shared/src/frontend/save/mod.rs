//! Saving without losing anything: files, the `save` command, and what all saved games share.

pub(super) mod command;
mod file;
mod game;

pub use command::Saver;
pub use file::{check_writable, write_file};
pub use game::SavedText;
