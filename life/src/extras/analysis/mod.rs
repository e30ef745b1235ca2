//! What can be learned about a pattern by running it: whether it repeats, and which part to show.

mod framing;
pub mod repeat;

pub use framing::{Framing, shows_all};
