//! The message `FILE: line N: cause`. A [`ParseError`] is `line N: cause`, and a [`FileError`] puts
//! the file's name in front.

use std::error::Error;
use std::fmt::Display;
use std::path::Path;

/// A file that could not be read, understood or written.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct FileError {
    name: String,
    cause: Box<dyn Error + Send + Sync>,
}

impl FileError {
    /// An error about a file, or about standard input if the path is `-`.
    pub fn new(path: &Path, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        let name = if path == "-" {
            "standard input".to_owned()
        } else {
            path.display().to_string()
        };
        Self {
            name,
            cause: cause.into(),
        }
    }
}

/// What is wrong with a text, and on which line if that is known.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    /// An error in the text as a whole.
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    /// An error on one line, counted from 1.
    pub fn at(line: usize, cause: impl Display) -> Self {
        Self(format!("line {line}: {cause}"))
    }
}
