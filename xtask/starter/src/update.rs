//! `cargo starter --update`: everything but the files that a student writes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files::{self, Files};
use course::{HIDDEN_FOLDER, Handout, Program};

use crate::folder;
use crate::kit::{Kit, TOOLS};

/// `dir` is a starter, or a new folder that students will copy over theirs.
pub fn write(kit: &Kit, wanted: &[String], dir: &Path) -> Result<()> {
    let readme = files::read(&dir.join("README.md")).unwrap_or_default();
    let old_handout = old_handout(dir);
    ensure!(
        old_handout.is_some() || readme.starts_with(folder::TITLE) || folder::is_new_or_empty(dir)?,
        "{}: this folder is neither a starter nor empty",
        dir.display()
    );

    // A program that the starter has is never dropped from its workspace.
    let mut names = kit.assignments(wanted)?;
    for name in kit.assignments(&[])? {
        if dir.join(&name).is_dir() {
            names.push(name);
        }
    }
    let (mut files, programs) = folder::make(kit, &names)?;
    files.retain(|path, _| !programs.iter().any(|program| program.is_students(path)));

    let untouched = old_handout.map(|handout| handout.files).unwrap_or_default();
    let leftovers = leftovers(dir, &files, &programs)?;
    for path in files.keys().chain(&leftovers) {
        let Ok(text) = files::read(&dir.join(path)) else {
            continue;
        };
        let is_as_given = [&files, &untouched]
            .iter()
            .any(|given| given.get(path) == Some(&text));
        let is_the_tools = path.starts_with(HIDDEN_FOLDER) || path == "Cargo.lock";
        if !is_as_given && !is_the_tools {
            eprintln!("Kept the old {path} as {}", files::keep_a_copy(dir, path)?);
        }
    }
    for path in leftovers {
        fs::remove_file(dir.join(&path)).context(path)?;
    }
    if dir.join(TOOLS).exists() {
        eprintln!("The folder {TOOLS} is no longer used, and may be deleted.");
    }
    files::write_folder(dir, &files)
}

/// What the starter was handed out with. The first release kept no such record.
fn old_handout(dir: &Path) -> Option<Handout> {
    let paths = [Handout::PATH, "xtask/handout.json"];
    let text = paths
        .iter()
        .find_map(|path| files::read(&dir.join(path)).ok())?;
    serde_json::from_str(&text).ok()
}

/// The source files that are neither the student's work nor part of the new starter.
fn leftovers(dir: &Path, new_files: &Files, programs: &[Program]) -> Result<Vec<String>> {
    let mut crates = vec!["shared"];
    crates.extend(programs.iter().map(|program| program.name.as_str()));
    let mut paths = Vec::new();
    for name in crates {
        for file in files::list(&dir.join(name).join("src"))? {
            let path = format!("{name}/src/{file}");
            let is_work = programs.iter().any(|program| program.is_students(&path));
            if path.ends_with(".rs") && !is_work && !new_files.contains_key(&path) {
                paths.push(path);
            }
        }
    }
    Ok(paths)
}
