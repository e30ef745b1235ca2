//! All that is optional. The assignment and its plain program use none of it.
//!
//! Each layer imports only those below it in this table, and the assignment.
//!
//! | Layer | Holds |
//! |---|---|
//! | `cli` | The arguments and the commands, both of `life` and of `life::play` |
//! | `viewer` | The full screen |
//! | `subject` | What those two need of a game, whether it is built in or your own |
//! | `picture` | PNG and GIF |
//! | `analysis` | Whether a pattern repeats, and which part of it to show |
//! | `engine` | Three ways to compute the generations |
//! | `patterns` | The built-in patterns |
//! | `format` | Pattern files |
//! | `world` | Cells on a plane, rules, limits and errors |
//!
//! Only `cli` and `viewer` print, or know of the command line.

pub mod analysis;
pub mod cli;
pub mod engine;
pub mod format;
pub mod patterns;
pub mod picture;
pub mod subject;
pub mod viewer;
pub mod world;
