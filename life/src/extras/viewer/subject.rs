//! What the viewer asks of the game that it shows.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use crate::Scene;
use crate::assignment::Cell;
use crate::extras::frontend::options::Soup;

/// A scene that can be changed, copied and saved.
pub trait Subject {
    /// All that it takes to come back to a generation.
    type Backup;

    /// The cells.
    fn scene(&self) -> &dyn Scene;
    /// The cells, to run them.
    fn scene_mut(&mut self) -> &mut dyn Scene;
    /// The words around the picture.
    fn labels(&self) -> Labels;

    /// The most memory that [`Subject::copy`] would take.
    fn bytes_to_copy(&self) -> usize;
    /// Copies the current generation.
    fn copy(&self) -> Result<Self::Backup>;
    /// Goes back to a copy.
    fn restore(&mut self, copy: &Self::Backup) -> Result<()>;

    /// Changes one square.
    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<()>;
    /// Starts over from a soup, with the same rule and board.
    fn start_soup(&mut self, soup: Soup) -> Result<()>;
    /// Starts over with no live cells.
    fn clear(&mut self) -> Result<()>;

    /// Writes the current generation, in the format that the name `path` asks for.
    fn save(&self, path: &Path, file: &mut dyn Write) -> io::Result<()>;
}

/// The words that go with one generation.
#[derive(Clone)]
pub struct Labels {
    /// What the pattern is called.
    pub name: String,
    /// A line such as `Generation 7: population 5`.
    pub heading: String,
    /// The name of the rule, if it has one.
    pub rule: Option<String>,
    /// What to call each kind of cell.
    pub kind_names: Vec<String>,
    /// The soup that the run began with, if it did.
    pub soup: Option<Soup>,
    /// Something that the user should be told once, when it first becomes true.
    pub remark: Option<&'static str>,
}

/// How the viewer begins.
pub struct Settings {
    /// It pauses after this many generations.
    pub generations: Option<u64>,
    /// Whether to play slowly at first, since something happens early that is easy to miss.
    pub begins_slowly: bool,
    /// The most memory for the copies that make it possible to go back.
    pub history_mib: usize,
    /// The file name that saving suggests.
    pub save_name: &'static str,
    /// Puts an error into words. A program may add the flag that would help.
    pub explain: fn(anyhow::Error) -> String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            generations: None,
            begins_slowly: false,
            history_mib: 256,
            save_name: "board.txt",
            explain: |error| error.to_string(),
        }
    }
}
