//! The workspace that this tool belongs to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use course::Handout;
use course::files::{self, Files};

/// The folder of the course tools.
pub const TOOLS: &str = "course";

/// The reference solutions, with their tests and rubrics.
pub struct Kit {
    /// The folder with the workspace's `Cargo.toml`.
    pub root: PathBuf,
    /// In an autograder, this stands in place of the programs, so there are no solutions.
    pub packed: Option<Handout>,
}

impl Kit {
    /// The kit that the running tool was built from.
    pub fn find() -> Result<Self> {
        // Cargo sets this at run time too, so the kit can be moved after it is built.
        let this_tool = std::env::var_os("CARGO_MANIFEST_DIR");
        let this_tool = PathBuf::from(this_tool.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
        // Each tool lies in a folder `ROOT/course/NAME`.
        let root = this_tool.ancestors().nth(2);
        Self::at(root.context("no workspace here")?)
    }

    /// The kit in this folder.
    pub fn at(root: &Path) -> Result<Self> {
        let root = root.to_owned();
        let mut packed = None;
        if root.join(Handout::PATH).exists() {
            packed = Some(Handout::load(&root)?);
        }
        Ok(Self { root, packed })
    }

    /// The assignments that are `wanted`, or all if none is, in alphabetical order. An assignment
    /// is a folder with a rubric.
    pub fn assignments(&self, wanted: &[String]) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.root)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if self.has(&format!("{name}/tests/rubric.toml")) {
                names.push(name);
            }
        }
        if let Some(handout) = &self.packed {
            let programs = handout.programs(&[])?;
            names.extend(programs.into_iter().map(|program| program.name));
        }
        names.sort();
        for name in wanted {
            ensure!(
                names.contains(name),
                "there is no such assignment as '{name}'; there are: {}",
                names.join(", ")
            );
        }
        names.retain(|name| wanted.is_empty() || wanted.contains(name));
        ensure!(!names.is_empty(), "this workspace has no assignment");
        Ok(names)
    }

    /// Whether there is such a file.
    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).is_file()
    }

    /// The text of a file. One in a legacy encoding is refused, since it would reach students
    /// with letters missing.
    pub fn read(&self, path: &str) -> Result<String> {
        let text = files::read(&self.root.join(path))?;
        let is_whole = !text.contains(char::REPLACEMENT_CHARACTER);
        ensure!(is_whole, "{path}: save this file as UTF-8");
        Ok(text)
    }

    /// The files under a folder, with paths that begin there.
    pub fn read_folder(&self, path: &str) -> Result<Files> {
        files::read_folder(&self.root.join(path))
    }

    /// A crate's manifest and source, by their paths in the workspace.
    pub fn read_crate(&self, folder: &str) -> Result<Files> {
        let source = format!("{folder}/src");
        let mut files = files::moved_under(&self.read_folder(&source)?, &source);
        let manifest = format!("{folder}/Cargo.toml");
        files.insert(manifest.clone(), self.read(&manifest)?);
        Ok(files)
    }

    /// The crates of these course tools, each in a folder of its own name.
    pub fn read_tools(&self, names: &[&str]) -> Result<Files> {
        let mut files = Files::new();
        for name in names {
            files.extend(self.read_crate(&format!("{TOOLS}/{name}"))?);
        }
        Ok(files::within(&files, TOOLS))
    }
}
