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

struct Finder<'a> {
    programs: &'a [Program],
    all_names: &'a [String],
    found: Found,
}

pub fn in_tree(tree: &Tree, programs: &[Program], all_names: &[String]) -> Result<Found> {
    let mut finder = Finder {
        programs,
        all_names,
        found: Found::default(),
    };
    finder.search(tree, "", 0)?;
    let found = finder.found;
    if !found.has_laid_out && found.candidates.is_empty() && found.ambiguities.is_empty() {
        let names: Vec<&str> = tree.paths.iter().take(3).map(String::as_str).collect();
        ensure!(!names.is_empty(), "there are no files in it");
        bail!(
            "there is no PROGRAM/{ASSIGNMENT} folder, and no source file of an assignment, in {}",
            names.join(", ")
        );
    }
    Ok(found)
}

impl Finder<'_> {
    /// `prefix` names the archives that the tree lies in, and `level` counts them.
    fn search(&mut self, tree: &Tree, prefix: &str, level: usize) -> Result<Used> {
        self.take_documents(tree, prefix);
        let mut rest = files_under(prefix, &tree.texts);
        let has_laid_out = self.take_laid_out(&mut rest);
        self.found.has_laid_out |= has_laid_out;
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

    fn has_found_work(&self) -> bool {
        self.found.candidates.iter().any(|candidate| {
            let mut programs = self.programs.iter();
            programs
                .any(|program| program.name == candidate.program && is_begun(candidate, program))
        })
    }

    fn take_documents(&mut self, tree: &Tree, prefix: &str) {
        for (path, text) in &tree.texts {
            let name = loose::split_path(path).1.to_lowercase();
            if name == "written.md" || name == "written.txt" {
                self.found
                    .sheets
                    .insert(format!("{prefix}{path}"), text.clone());
            }
        }
        for path in &tree.paths {
            let (_, extension) = path.rsplit_once('.').unwrap_or_default();
            if ["pdf", "doc", "docx", "odt", "rtf"].contains(&&*extension.to_lowercase()) {
                self.found.documents.push(format!("{prefix}{path}"));
            }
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
