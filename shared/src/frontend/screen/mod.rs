//! What all full-screen programs share, here called the *frame*: it takes over the terminal, shows
//! a message and the list of keys, and handles saving and quitting. The ratatui crate draws it.
//!
//! ```text
//! ┌─────────────────────────────┐
//! │ what the App draws          │
//! ├─────────────────────────────┤
//! │ its message, or a question  │
//! │ the keys                    │
//! └─────────────────────────────┘
//! ```
//!
//! A program implements [`App`] and hands it to [`run`], which puts it in a [`Screen`].

mod app;
mod frame;
mod games;
mod keys;
mod layout;
mod terminal;
mod window;

pub use app::{App, arrow, wheel};
pub use frame::{Screen, frame_height, has_color};
pub use games::OtherGames;
pub use layout::{Status, fit_line, split};
pub use terminal::{is_available, run};
pub use window::Window;
