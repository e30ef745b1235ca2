//! Finding all that could be a program's work among a student's files.
//!
//! Work is usually *laid out* as in the starter, in a folder `PROGRAM/src/assignment/` at any
//! depth. Other source files are *loose*, and are placed by their names. Archives are opened only
//! where no work is laid out, so the one that `cargo handin` left in a folder is not a second copy.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use course::files::{self, Files};
use course::{ASSIGNMENT, Program};

use super::found::{Candidate, Found, is_begun};
use super::loose;
use super::tree::{Tree, Used};

/// An archive, in an archive, in an archive.
const MAX_LEVELS: usize = 3;

pub struct Finder<'a> {
    programs: &'a [Program],
    all_names: &'a [String],
    found: Found,
    /// The files of each attempt, without those that lie in its archives.
    paths: Vec<String>,
}

impl<'a> Finder<'a> {
    pub fn new(programs: &'a [Program], all_names: &'a [String]) -> Self {
        Self {
            programs,
            all_names,
            found: Found::default(),
            paths: Vec::new(),
        }
    }

    /// Searches the files of one attempt. The latest comes first.
    pub fn add_attempt(&mut self, tree: &Tree) -> Result<()> {
        self.found.has_later_attempt = !self.paths.is_empty();
        self.paths.extend(tree.paths.clone());
        self.search(tree, "", 0)?;
        Ok(())
    }

    /// It is an error if there is nothing that even looks like work.
    pub fn finish(mut self) -> Result<Found> {
        let found = self.found;
        let has_code = !found.candidates.is_empty() || !found.ambiguities.is_empty();
        if !has_code && found.answer_files.is_empty() {
            ensure!(!self.paths.is_empty(), "there are no files in it");
            self.paths.truncate(3);
            bail!(
                "there is no PROGRAM/{ASSIGNMENT} folder, and no source file of an assignment, in {}",
                self.paths.join(", ")
            );
        }
        Ok(found)
    }

    /// `prefix` names the archives that the tree lies in, and `level` counts them.
    fn search(&mut self, tree: &Tree, prefix: &str, level: usize) -> Result<Used> {
        self.take_documents(tree, prefix);
        let mut rest = files_under(prefix, &tree.texts);
        let has_laid_out = self.take_laid_out(&mut rest);
        self.found.has_laid_out |= has_laid_out;
        let outside = rest
            .clone()
            .into_iter()
            .filter(|(path, _)| path.ends_with(".rs"));
        self.found.outside.extend(outside);
        loose::place(&rest, self.programs, self.all_names, &mut self.found);

        let mut used = tree.used;
        if has_laid_out && self.has_found_work() {
            return Ok(used);
        }
        for (path, archive) in &tree.archives {
            let name = format!("{prefix}{path}");
            ensure!(level < MAX_LEVELS, "{name} lies in too many archives");
            let inner = Tree::of_archive(archive, used).with_context(|| name.clone())?;
            used = self.search(&inner, &format!("{name}/"), level + 1)?;
        }
        Ok(used)
    }

    pub fn has_found_work(&self) -> bool {
        self.found.candidates.iter().any(|candidate| {
            let mut programs = self.programs.iter();
            programs
                .any(|program| program.name == candidate.program && is_begun(candidate, program))
        })
    }

    fn take_documents(&mut self, tree: &Tree, prefix: &str) {
        for (path, text) in tree
            .texts
            .iter()
            .filter(|(path, _)| loose::is_answer_file(path))
        {
            self.found
                .answer_files
                .push((format!("{prefix}{path}"), text.clone()));
        }
        for (path, checksum) in &tree.documents {
            self.found
                .documents
                .push((format!("{prefix}{path}"), *checksum));
        }
    }

    /// Takes what is laid out away from `texts`, and says whether there was any.
    fn take_laid_out(&mut self, texts: &mut Files) -> bool {
        let count_before = texts.len();
        for name in self.all_names {
            for folder in program_folders(texts, name) {
                let assignment = format!("{folder}/{ASSIGNMENT}");
                self.found.candidates.push(Candidate {
                    program: name.clone(),
                    place: folder,
                    sources: files::within(texts, &assignment),
                });
                texts.retain(|path, _| !path.starts_with(&format!("{assignment}/")));
            }
        }
        texts.len() < count_before
    }
}

fn files_under(prefix: &str, texts: &Files) -> Files {
    match prefix.strip_suffix('/') {
        Some(folder) => files::moved_under(texts, folder),
        None => texts.clone(),
    }
}

/// Each folder that has this name and an assignment folder in it.
fn program_folders(texts: &Files, name: &str) -> BTreeSet<String> {
    let mut folders = BTreeSet::new();
    for path in texts.keys() {
        if let Some((folder, _file)) = path.split_once(&format!("/{ASSIGNMENT}/"))
            && folder.rsplit('/').next() == Some(name)
        {
            folders.insert(folder.to_owned());
        }
    }
    folders
}
