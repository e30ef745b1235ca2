//! The `save` command of a game: from a typed name to a line that says how it went.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::file::replace;
use crate::console::Console;
use crate::text::{printable, quoted};

/// The `save` command. It asks before it replaces a file, unless this run loaded or wrote the file.
#[derive(Debug, Default)]
pub struct Saver {
    own_files: Vec<PathBuf>,
}

impl Saver {
    /// A saver for a run that began by loading this file, if any.
    pub fn new(loaded: Option<&Path>) -> Self {
        let mut own_files = Vec::new();
        own_files.extend(loaded.and_then(|path| fs::canonicalize(path).ok()));
        Self { own_files }
    }

    /// Saves under a name that the player typed, and says how it went. A failed save is reported
    /// and the game goes on, so `Err` only means that the console failed.
    pub fn save(&mut self, console: &mut Console, name: &str, text: &str) -> io::Result<()> {
        if name.is_empty() {
            return writeln!(console, "Give the file a name: save FILE");
        }
        let path = typed_path(name);
        if self.must_ask(&path) {
            let question = format!("Replace {}? (y/n): ", quoted(name));
            let answer = console.ask(&question)?.unwrap_or_default();
            if !matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") {
                return writeln!(console, "Not saved.");
            }
        }
        let outcome = self.write(&path, |file| file.write_all(text.as_bytes()));
        writeln!(console, "{outcome}")
    }

    /// Whether saving here would replace a file that this run did not load or write.
    pub(crate) fn must_ask(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| path.is_file() && !self.own_files.contains(&path))
    }

    /// Writes the file, and gives back a line for the player.
    pub(crate) fn write(
        &mut self,
        path: &Path,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> String {
        let outcome = match replace(path, contents) {
            Ok(()) => {
                self.own_files.extend(fs::canonicalize(path));
                format!("Saved to {}.", path.display())
            }
            Err(error) => format!("Not saved: {}: {error}", path.display()),
        };
        printable(&outcome).into_owned()
    }
}

/// Does what a shell would have done with the name: drops its quotes, and expands `~/`.
pub fn typed_path(name: &str) -> PathBuf {
    const QUOTES: [char; 2] = ['"', '\''];
    let inside = name
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES));
    let name = inside.unwrap_or(name);
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
