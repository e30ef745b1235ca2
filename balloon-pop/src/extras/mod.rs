//! All that is optional. The homework needs none of it.
//!
//! Each layer imports only those below it, and the assignment.
//!
//! | Layer | Holds |
//! |---|---|
//! | `frontend/` | The arguments, the dialogue and the full screen. |
//! | `clearable/`, `format/`, `solver/` | Deals that can be cleared, files, and a strong player |
//! | `game.rs` | Whole turns |

pub mod clearable;
pub mod format;
pub mod frontend;
pub mod game;
pub mod solver;
