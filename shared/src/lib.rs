//! What the homework programs have in common, in two halves.
//!
//! A *starter* is the project that a student is handed. A *full program* is the finished command,
//! with all of its options.
//!
//! | Folder | Holds | Used by |
//! |---|---|---|
//! | `helpers/` | [`Grid`], [`Position`], [`Direction`], [`Random`], [`ask`] and [`read_file`] | The assignments and their plain programs. A starter has only this half. It also has [`History`], for undo and redo in the full programs or in one of your own. |
//! | `frontend/` | `cli`, `console`, `progress`, `save`, `screen` and `text` | The full programs, so that all four read files, ask questions and report errors alike |

mod frontend;
mod helpers;

// These are public only so that the four programs can reach them.
#[doc(hidden)]
pub use frontend::{cli, console, progress, save, screen, text};
pub use helpers::{AROUND, Direction, Grid, History, Position, Random, ask, read_file};
