//! Look up the lines of a file, kept in a linked list.
//!
//! | Part | Holds |
//! |---|---|
//! | [`assignment`] | The [`List`](assignment::List) and its iterators. Start here. |
//! | [`Matching`] | When a line counts as a match |
//! | [`Searcher`] | Answers to queries, by walking the list or from a hash index |
//! | [`all_completions`] | The lines that Tab offers |
//!
//! Only the first is the homework. The others are optional, and their source is in `extras/`.
//!
//! ```
//! use line_search::assignment::List;
//!
//! let mut lines: List<&str> = "This\nis\na\ntest".lines().collect();
//! assert_eq!(lines.position(|&line| line == "is"), Some(1));
//! lines.reverse();
//! assert_eq!(lines.pop_front(), Some("test"));
//! assert_eq!(lines.len(), 3);
//! ```

pub mod assignment;
mod extras;

// This is public only so that `main.rs` can reach it.
#[doc(hidden)]
pub use extras::frontend::main;
pub use extras::search::{Matching, Searcher, all_completions};

/// Runs the lesson's examples as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
