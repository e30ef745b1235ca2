//! The student's folder, and how it differs from what was handed out.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::files::{self, Files};
use course::source::modules;
use course::{Handout, Program, written};

/// The folder that a student works in.
pub struct Homework {
    /// The folder with the workspace's `Cargo.toml`.
    pub root: PathBuf,
    /// What was in it at first.
    pub handout: Handout,
}

impl Homework {
    /// The starter that this tool lies in.
    pub fn find() -> Result<Self> {
        // `cargo run` sets this, so the folder can be moved after it is built.
        let this_tool = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let mut folders = this_tool.ancestors();
        let root = folders.find(|folder| folder.join(Handout::PATH).exists());
        let root = root.with_context(|| format!("there is no {}", Handout::PATH))?;
        let homework = Self {
            root: root.to_owned(),
            handout: Handout::load(root)?,
        };
        homework.set_up_new_programs()?;
        Ok(homework)
    }

    /// Writes the blank files of each program that has no assignment folder yet. An update leaves
    /// those files out, so that it can never overwrite a student's work.
    fn set_up_new_programs(&self) -> Result<()> {
        for program in self.handout.programs(&[])? {
            let folder = program.assignment_folder();
            if self.root.join(&folder).exists() {
                continue;
            }
            let mut blank = self.handout.files.clone();
            blank.retain(|path, _| program.is_students(path) && !self.root.join(path).exists());
            files::write_folder(&self.root, &blank)?;
            eprintln!("Wrote the blank files of {folder}/.");
        }
        Ok(())
    }

    /// The files that a program was handed out with, and still needs, but no longer has.
    pub fn missing_files(&self, program: &Program, sources: &Files) -> Vec<String> {
        let in_use = modules::in_use(&program.with_missing_files(sources));
        let mut missing = Vec::new();
        for path in self.handout.files.keys() {
            let is_needed = match program.own_path(path) {
                Some(own) => in_use.iter().any(|used| used == own),
                None => Path::new(path).starts_with(&program.name) || path.starts_with("shared/"),
            };
            if is_needed && !self.root.join(path).exists() {
                missing.push(path.clone());
            }
        }
        missing
    }

    /// The numbers of the written questions that have no answer yet, as a sentence.
    pub fn unanswered(&self, program: &Program) -> Option<String> {
        let path = program.answers_path();
        let text = files::read(&self.root.join(&path)).unwrap_or_default();
        let mut numbers = Vec::new();
        for (number, answer) in (1..).zip(written::answers(&text, &program.rubric.questions)) {
            if answer.is_empty() {
                numbers.push(format!("question {number}"));
            }
        }
        if numbers.is_empty() {
            return None;
        }
        Some(format!(
            "{path} has no answer yet to {}",
            numbers.join(", ")
        ))
    }

    /// The code that `cargo test` sees changed, but that is not handed in.
    pub fn changed_paths(&self, program: &Program) -> Vec<String> {
        let name = &program.name;
        let mut now = Files::new();
        for folder in [
            "shared/src",
            &format!("{name}/src"),
            &format!("{name}/tests"),
        ] {
            let found = files::read_folder(&self.root.join(folder)).unwrap_or_default();
            now.extend(files::moved_under(&found, folder));
        }
        for path in ["Cargo.toml", &format!("{name}/Cargo.toml")] {
            now.insert(
                path.to_owned(),
                files::read(&self.root.join(path)).unwrap_or_default(),
            );
        }
        now.retain(|path, text| {
            let is_own_work = Path::new(path).starts_with(program.assignment_folder());
            let is_code = path.ends_with(".rs") || path.ends_with(".toml");
            let original = self.handout.files.get(path);
            let is_own_test = original.is_none() && path.starts_with(&format!("{name}/tests/"));
            is_code && !is_own_work && !is_own_test && original != Some(text)
        });
        now.into_keys().collect()
    }
}
