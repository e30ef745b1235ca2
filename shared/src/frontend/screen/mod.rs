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
//! A program implements [`App`] and puts it in a [`Screen`]. The two board games draw in a
//! [`Window`], and keep their earlier games in [`OtherGames`].

mod app;
mod frame;
mod games;
mod keys;
mod line;
mod scroll;
mod terminal;
mod window;

pub use app::{App, Key, arrow, wheel};
pub use frame::{Screen, frame_height, has_color};
pub use games::OtherGames;
pub use line::fit_line;
pub use terminal::is_available;
pub use window::Window;
