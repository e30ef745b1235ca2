//! How the viewer begins.

use std::path::PathBuf;

use crate::extras::subject::Soup;

/// What the command line tells the viewer.
pub struct Settings {
    /// Where the first generation came from.
    pub origin: Origin,
    /// A new soup is like this one, but for its seed and size.
    pub soup: Soup,
    /// It pauses after this many generations, and so does each new soup.
    pub generations: Option<u64>,
    /// The most memory for the copies that make going back quick.
    pub history_mib: usize,
}

/// What a run began with.
#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    /// A file, or a built-in pattern.
    Pattern(PathBuf),
    /// Random cells.
    Soup(Soup),
    /// No cells.
    Drawing,
}

impl Origin {
    /// What the heading calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Pattern(path) => path.file_stem().unwrap_or_default().display().to_string(),
            Self::Soup(_) => "soup".to_owned(),
            Self::Drawing => "drawing".to_owned(),
        }
    }
}
