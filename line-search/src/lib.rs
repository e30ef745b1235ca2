//! Look up the lines of a file, kept in a linked list.
//!
//! | Module | Holds |
//! |---|---|
//! | [`assignment`] | The [`List`](assignment::List) and its iterators. Start here. |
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
