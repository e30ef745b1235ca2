//! What students were given, kept apart from what they have made of it since.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::files::{self, Files};
use crate::rubric::Rubric;
use crate::source::{self, Function};
use crate::written;

/// Where a student writes, within a program's folder.
pub const ASSIGNMENT: &str = "src/assignment";

/// Where a starter keeps all that is not homework.
pub const HIDDEN_FOLDER: &str = ".course";

/// A starter as it was handed out. It holds no solution.
#[derive(Clone, Serialize, Deserialize)]
pub struct Handout {
    /// A workspace that builds: the programs with their stubs and tests, and what those depend on.
    pub files: Files,
    /// The hidden tests, by their paths in that workspace. A student's copy has none.
    pub hidden: Files,
}

/// One assignment of a handout.
#[derive(Clone)]
pub struct Program {
    /// The name of its folder and its package.
    pub name: String,
    /// How it is graded.
    pub rubric: Rubric,
    /// Its assignment folder, as it was handed out.
    pub starter: Files,
}

/// A line of a file.
#[derive(Clone, PartialEq)]
pub struct Place {
    /// Its path from the root of the workspace.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl Handout {
    /// Where a starter keeps its untouched copy.
    pub const PATH: &str = ".course/handout.json";

    /// Reads the copy in a starter.
    pub fn load(root: &Path) -> Result<Self> {
        let text = files::read(&root.join(Self::PATH))?;
        serde_json::from_str(&text).context(Self::PATH)
    }

    /// The programs with these names, or all if no name is given, in alphabetical order.
    pub fn programs(&self, names: &[String]) -> Result<Vec<Program>> {
        let mut programs = Vec::new();
        for (path, text) in &self.files {
            if let Some(name) = path.strip_suffix("/tests/rubric.toml") {
                programs.push(Program {
                    name: name.to_owned(),
                    rubric: Rubric::parse(text).with_context(|| path.clone())?,
                    starter: files::within(&self.files, &format!("{name}/{ASSIGNMENT}")),
                });
            }
        }
        let known: Vec<&str> = programs.iter().map(|program| &*program.name).collect();
        for name in names {
            ensure!(
                known.contains(&name.as_str()),
                "there is no assignment '{name}'; there are: {}",
                known.join(", ")
            );
        }
        programs.retain(|program| names.is_empty() || names.contains(&program.name));
        Ok(programs)
    }
}

impl Program {
    /// Its assignment folder, from the root of a workspace.
    pub fn assignment_folder(&self) -> String {
        format!("{}/{ASSIGNMENT}", self.name)
    }

    /// Its sheet of written answers, from the root of a workspace.
    pub fn sheet_path(&self) -> String {
        format!("{}/{}", self.name, written::FILE)
    }

    /// A line of the file that has this path within the assignment folder.
    pub fn place(&self, path: &str, line: usize) -> Place {
        let file = format!("{}/{path}", self.assignment_folder());
        Place { file, line }
    }

    /// The path of a file within the assignment folder, if that is where it lies.
    pub fn own_path<'a>(&self, file: &'a str) -> Option<&'a str> {
        file.strip_prefix(&format!("{}/", self.assignment_folder()))
    }

    /// The function of `sources` that a place lies in.
    pub fn function_at(&self, place: &Place, sources: &Files) -> Option<Function> {
        let text = sources.get(self.own_path(&place.file)?)?;
        let mut functions = source::functions(text).into_iter();
        functions.find(|function| (function.line..=function.last_line).contains(&place.line))
    }

    /// The name by which Rust code imports its library.
    pub fn crate_name(&self) -> String {
        self.name.replace('-', "_")
    }

    /// Whether a file of the assignment folder is handed out whole.
    pub fn gives(&self, path: &str) -> bool {
        self.rubric.given.iter().any(|given| given == path)
    }
}

impl Place {
    /// Reads `FILE:LINE`.
    pub fn parse(text: &str) -> Option<Self> {
        let (file, line) = text.rsplit_once(':')?;
        Some(Self {
            file: file.to_owned(),
            line: line.parse().ok()?,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
