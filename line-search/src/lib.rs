//! Look up the lines of a file, kept in a linked list.
//!
//! | Part | Holds |
//! |---|---|
//! | [`assignment`] | The [`List`](assignment::List) and its iterators. Start here. |
//! | [`Matching`] | When a line counts as a match |
//! | [`Searcher`] | Answers to queries, by walking the list or from a hash index |
//! | [`all_completions`] | The lines that Tab offers |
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
mod completion;
mod index;
mod matching;
mod search;

pub use completion::all_completions;
pub use matching::Matching;
pub use search::Searcher;

/// Runs the lesson's examples as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
