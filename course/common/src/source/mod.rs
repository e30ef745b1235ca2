//! Finding things in Rust source, and changing them.
//!
//! `syn` finds where things are, and the changes are made in the text. Printing the syntax tree
//! again would lose the comments and the line numbers.

mod edits;
mod functions;
pub mod modules;
pub mod stub;
mod syntax;
mod tokens;

pub use edits::Edits;
pub use functions::{Function, functions, methods};
pub use syntax::{
    attributes, blanked, declaration, derives, impl_header, impl_name, is_for_tests, is_public,
    items, last_name, line, line_at, parse, range, type_name, without_tests,
};
pub use tokens::{Token, names, plain_comments, tokens};
