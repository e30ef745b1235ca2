//! What the full programs share: files, prompts and screens.
//!
//! Each module uses only those below it in this table.
//!
//! | Module | Holds |
//! |---|---|
//! | `screen` | The frame of a full-screen program |
//! | `save` | Writing files, and saved games |
//! | `console` | Prompts |
//! | `cli` | Arguments, error messages and the exit status |
//! | `text` | Reading files, and showing their text safely |
//! | `progress` | Progress bars |
//! | `signals` | A clean exit on Ctrl-C or `kill` |

pub mod cli;
pub mod console;
pub mod progress;
pub mod save;
pub mod screen;
mod signals;
pub mod text;
