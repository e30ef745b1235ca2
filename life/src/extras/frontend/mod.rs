//! The command line and the full screen. Only the re-exports in `lib.rs` depend on them.
//!
//! They are here, and not in `src/bin/life/`, because [`play`](play::play) offers them to any game.

pub mod options;
pub mod output;
pub mod play;
pub mod run;
