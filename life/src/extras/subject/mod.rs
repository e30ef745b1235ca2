//! What the commands and the viewer need of a game. It is all that differs between `life`, whose
//! subject is a `Simulation`, and `life::play`, whose subject is the plain engine.

mod any_game;
mod simulation;
mod soup;

use std::io::{self, Write};
use std::path::Path;

use crate::assignment::Cell;
use crate::world::{Point, Rule};
use crate::{Error, Scene, picture};
pub use soup::Soup;

/// A scene that can be changed, copied and saved.
pub trait Subject: Scene + Sized {
    /// All that it takes to come back to a generation.
    type Backup;

    /// The extensions of the files that keep its cells as text. The first is the usual one.
    const TEXT_FORMATS: &[&str];

    /// The rule, if it is one that has a name.
    fn named_rule(&self) -> Option<Rule> {
        None
    }

    /// What the heading says after the population, if anything.
    fn breakdown(&self) -> String {
        String::new()
    }

    /// The most memory that [`Subject::backup`] would take.
    fn backup_bytes(&self) -> usize;

    /// Copies the current generation.
    fn backup(&self) -> Result<Self::Backup, Error>;

    /// Goes back to a copy.
    fn restore(&mut self, backup: &Self::Backup) -> Result<(), Error>;

    /// Changes one square.
    fn paint(&mut self, point: Point, cell: Cell) -> Result<(), Error>;

    /// Starts again at generation 0, on the same board: from a soup, or with no cells. Without a
    /// `rule`, that stays the same too.
    fn start_over(&mut self, soup: Option<Soup>, rule: Option<Rule>) -> Result<(), Error>;

    /// Writes the rows that are printed under the heading.
    fn write_rows(&self, output: &mut dyn Write) -> io::Result<()>;

    /// Writes the current generation in one of the [`Subject::TEXT_FORMATS`].
    fn write_text(&self, format: &str, output: &mut dyn Write) -> io::Result<()>;

    /// A line such as `Generation 7: population 5`.
    fn heading(&self) -> String {
        let generation = self.generation();
        let population = self.live_count();
        format!(
            "Generation {generation}: population {population}{}",
            self.breakdown()
        )
    }

    /// Writes the current generation, in the format that the name `path` asks for. It returns a
    /// remark if the file leaves out cells.
    fn save(&self, path: &Path, output: &mut dyn Write) -> io::Result<Option<String>> {
        match Self::format_of(path, &["png"])? {
            "png" => picture::write_png(self, output),
            format => self.write_text(format, output).map(|()| None),
        }
    }

    /// The extension of a file's name, which must be a text format or one of `images`.
    fn format_of(path: &Path, images: &[&'static str]) -> io::Result<&'static str> {
        let extension = path.extension().unwrap_or_default();
        let formats = [Self::TEXT_FORMATS, images].concat();
        for &format in &formats {
            if extension.eq_ignore_ascii_case(format) {
                return Ok(format);
            }
        }
        let cause = format!("the name must end in .{}", formats.join(" or ."));
        Err(io::Error::other(cause))
    }
}
