//! `cargo starter --update`: everything but the files that a student writes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files::{self, Files};
use course::{HIDDEN_FOLDER, Handout, Program};

use crate::folder;
use crate::kit::Kit;

/// Writes all but the work. `dir` is a starter, or a new folder that students will copy over theirs.
pub fn update(kit: &Kit, wanted: &[String], dir: &Path) -> Result<()> {
    let readme = files::read(&dir.join("README.md")).unwrap_or_default();
    let old_handout = Handout::load(dir).ok();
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
    let (mut files, handout) = folder::make(kit, &names)?;
    let programs = handout.programs(&[])?;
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
    folder::write_all(dir, &files, &handout)
}

/// The source files and the tools that are neither the student's work nor in the new starter.
fn leftovers(dir: &Path, new_files: &Files, programs: &[Program]) -> Result<Vec<String>> {
    let mut folders = vec![HIDDEN_FOLDER.to_owned(), "shared/src".to_owned()];
    for program in programs {
        folders.push(format!("{}/src", program.name));
    }
    let mut paths = Vec::new();
    for folder in folders {
        for file in files::list(&dir.join(&folder))? {
            let path = format!("{folder}/{file}");
            let is_work = programs.iter().any(|program| program.is_students(&path));
            let is_ours = path.ends_with(".rs") || folder == HIDDEN_FOLDER;
            if is_ours && !is_work && !new_files.contains_key(&path) {
                paths.push(path);
            }
        }
    }
    Ok(paths)
}
