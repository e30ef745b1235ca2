//! The assignment: a singly linked list, in safe Rust.
//!
//! The list owns its first node, and each node owns the next:
//!
//! ```text
//! List ──▶ "This" ──▶ "is" ──▶ "a" ──▶ "test" ──▶ None
//! ```
//!
//! A list may have millions of nodes, and the call stack has room for far fewer calls. So nothing
//! here may recurse.

mod list;

pub use list::{IntoIter, Iter, IterMut, List};
