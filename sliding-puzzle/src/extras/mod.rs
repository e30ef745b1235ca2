//! All that is optional. The homework needs none of it.
//!
//! Each layer imports only those below it, and the assignment.
//!
//! | Layer | Holds |
//! |---|---|
//! | `frontend/` | The arguments, the dialogue and the full screen. |
//! | `format/`, `solver/` | Files, and solutions |
//! | `game.rs` | A puzzle in play |
//! | `goal.rs` | The two goals |

pub mod format;
pub mod frontend;
pub mod game;
pub mod goal;
pub mod solver;
