//! What students were given, kept apart from what they have made of it since.

use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::files::{self, Files};
use crate::rubric::Rubric;
use crate::source::{self, Function, modules};
use crate::written;

/// Where a student writes, within a program's folder.
pub const ASSIGNMENT: &str = "src/assignment";

/// Where a starter keeps all that is not homework.
pub const HIDDEN_FOLDER: &str = ".course";

/// A starter as it was handed out. It holds no solution.
#[derive(Clone, Serialize, Deserialize)]
pub struct Handout {
    /// A workspace that builds: the programs with their stubs and tests, and what those depend on.
    /// A student's copy has the sheets to read too.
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
    /// The functions in that folder.
    pub functions: Vec<Function>,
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
    /// Where a starter keeps its untouched copy. That is compressed, so that a search of the
    /// starter does not find everything a second time.
    pub const PATH: &str = ".course/handout.json.gz";

    /// Reads the copy in a starter.
    pub fn load(root: &Path) -> Result<Self> {
        let file = File::open(root.join(Self::PATH)).context(Self::PATH)?;
        let text = io::read_to_string(GzDecoder::new(file)).context(Self::PATH)?;
        serde_json::from_str(&text).context(Self::PATH)
    }

    /// The contents of that copy.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
        packed.write_all(&serde_json::to_vec(self)?)?;
        Ok(packed.finish()?)
    }

    /// The programs with these names, or all if no name is given, in alphabetical order.
    pub fn programs(&self, names: &[String]) -> Result<Vec<Program>> {
        let mut programs = Vec::new();
        for (path, text) in &self.files {
            if let Some(name) = path.strip_suffix("/tests/rubric.toml") {
                let starter = files::within(&self.files, &format!("{name}/{ASSIGNMENT}"));
                let functions = modules::functions(&starter).into_iter();
                programs.push(Program {
                    name: name.to_owned(),
                    rubric: Rubric::parse(text).with_context(|| path.clone())?,
                    functions: functions.map(|(_path, function)| function).collect(),
                    starter,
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

    /// The files that are now in that folder of a workspace.
    pub fn read_sources(&self, root: &Path) -> Result<Files> {
        files::read_folder(&root.join(self.assignment_folder()))
    }

    /// Its file of written answers, from the root of a workspace.
    pub fn answers_path(&self) -> String {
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

    /// The step that a function belongs to. A helper, which is any function that the student has
    /// added, has none.
    pub fn step_of(&self, function: &Function) -> Option<&str> {
        if !self
            .functions
            .iter()
            .any(|given| given.is_same_as(function))
        {
            return None;
        }
        let mut steps = self.rubric.points.keys().map(String::as_str);
        steps.find(|step| {
            let names = self.rubric.step(step).functions;
            names.iter().any(|name| function.is_called(name))
        })
    }

    /// The step that a function's mistakes are charged to. For a helper, that is the first step that
    /// calls it.
    pub fn owner_of(&self, function: &Function, sources: &Files) -> Option<&str> {
        let own = self.step_of(function);
        own.or_else(|| self.steps_needing(function, sources).first().copied())
    }

    /// The step of a function. For a helper, all the steps that call it, in the order of work.
    pub fn steps_needing(&self, function: &Function, sources: &Files) -> Vec<&str> {
        let mut not_visited = modules::functions(sources);
        let mut to_visit = vec![function.clone()];
        let mut found = Vec::new();
        while let Some(function) = to_visit.pop() {
            if let Some(step) = self.step_of(&function) {
                found.push(step);
                continue;
            }
            not_visited.retain(|(_path, other)| {
                let is_a_caller = other.calls(&function);
                if is_a_caller {
                    to_visit.push(other.clone());
                }
                !is_a_caller
            });
        }
        let steps = self.rubric.points.keys().map(String::as_str);
        steps.filter(|step| found.contains(step)).collect()
    }

    /// The student's files, and the starter's in place of any that they lack.
    pub fn with_missing_files(&self, sources: &Files) -> Files {
        let mut all = self.starter.clone();
        // The compiler refuses a module that is both `board.rs` and `board/mod.rs`.
        all.retain(|path, _| !sources.contains_key(&path.replace(".rs", "/mod.rs")));
        all.extend(sources.clone());
        all
    }

    /// The name by which Rust code imports its library.
    pub fn crate_name(&self) -> String {
        self.name.replace('-', "_")
    }

    /// Whether this path, from the root of a workspace, is one that a student writes and hands in.
    pub fn is_students(&self, path: &str) -> bool {
        self.own_path(path).is_some() || path == self.answers_path()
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

#[cfg(test)]
pub mod tests {
    use super::*;

    /// An assignment folder that is one file.
    pub fn files(text: &str) -> Files {
        Files::from([("mod.rs".to_owned(), text.to_owned())])
    }

    pub fn program(rubric: &str, starter: &str) -> Program {
        let mut files = files::moved_under(&files(starter), "p/src/assignment");
        files.insert("p/tests/rubric.toml".into(), format!("task = ''\n{rubric}"));
        let hidden = Files::new();
        Handout { files, hidden }.programs(&[]).unwrap().remove(0)
    }

    #[test]
    fn helper_is_needed_by_the_steps_that_lead_to_it() {
        let starter = "pub fn a() {} pub fn b() {} pub fn c() {}";
        let program = program("[points]\na = 1\nb = 1\nc = 1", starter);
        let work = "fn inner() { inner() } fn outer() { inner() }
            pub fn c() { outer() } pub fn b() { inner() } pub fn a() { b() }";
        let inner = &source::functions(work)[0];
        assert_eq!(program.steps_needing(inner, &files(work)), ["b", "c"]);
    }
}
