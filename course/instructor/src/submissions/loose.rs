//! Placing files that do not lie where a starter has them, by their names.

use std::collections::BTreeMap;

use course::Program;
use course::files::Files;

use super::found::{Candidate, Found};

/// Adds a candidate for each program that a folder has files of.
pub fn place(texts: &Files, programs: &[Program], all_names: &[String], found: &mut Found) {
    let mut folders: BTreeMap<&str, Files> = BTreeMap::new();
    for (path, text) in texts.iter().filter(|(path, _)| path.ends_with(".rs")) {
        let (folder, file) = split_path(path);
        let files = folders.entry(folder).or_default();
        if files.insert(file.clone(), text.clone()).is_some() {
            let is_copy = |other: &&String| split_path(other) == (folder, file.clone());
            let copies: Vec<&str> = texts.keys().filter(is_copy).map(String::as_str).collect();
            found
                .ambiguities
                .push(format!("{} are copies of one file", copies.join(" and ")));
        }
    }
    for (folder, mut files) in folders {
        // A folder that is named after a program has that program's files.
        let mut possible: Vec<&Program> = programs.iter().collect();
        let is_a_name = |step: &&str| all_names.iter().any(|name| name == step);
        if let Some(name) = folder.rsplit('/').find(is_a_name) {
            possible.retain(|program| program.name == name);
        }
        // Its `mod.rs` may lead to the folders inside it.
        if files.contains_key("mod.rs") {
            for (path, text) in texts {
                if let Some(inside) = path.strip_prefix(folder).filter(|rest| rest.contains('/')) {
                    files.insert(inside.to_owned(), text.clone());
                }
            }
        }
        place_folder(folder, &files, &possible, found);
    }
}

fn place_folder(folder: &str, files: &Files, programs: &[&Program], found: &mut Found) {
    let mut known_files: Vec<&String> = files.keys().collect();
    known_files.retain(|file| programs.iter().any(|program| is_work_of(program, file)));
    let Some(first) = known_files.first() else {
        return;
    };

    // If they are all of one program, then the other files there are its helpers.
    let mut owners = programs.to_vec();
    owners.retain(|program| known_files.iter().all(|file| is_work_of(program, file)));
    if let [owner] = owners[..] {
        found.candidates.push(candidate(
            &owner.name,
            format!("{folder}{first}"),
            files.clone(),
        ));
        return;
    }

    let mut by_program: BTreeMap<&str, Files> = BTreeMap::new();
    for file in known_files {
        let owners = programs.iter().filter(|program| is_work_of(program, file));
        let names: Vec<&str> = owners.map(|program| program.name.as_str()).collect();
        if let [name] = names[..] {
            let sources = by_program.entry(name).or_default();
            sources.insert(file.clone(), files[file].clone());
        } else {
            let names = names.join(" or ");
            found.ambiguities.push(format!(
                "{folder}{file} could belong to {names}; say which with -p"
            ));
        }
    }
    for (name, sources) in by_program {
        let first = sources.keys().next().expect("each has a file");
        found
            .candidates
            .push(candidate(name, format!("{folder}{first}"), sources));
    }
}

fn candidate(program: &str, place: String, sources: Files) -> Candidate {
    Candidate {
        program: program.to_owned(),
        place,
        sources,
    }
}

/// Whether the student has to write in a file of this name.
fn is_work_of(program: &Program, file: &str) -> bool {
    let file = file.to_lowercase();
    file != "mod.rs" && program.starter.contains_key(&file) && !program.gives(&file)
}

/// Whether a file has one of the usual names for written answers.
pub fn is_answer_file(path: &str) -> bool {
    let (_folder, file) = split_path(path);
    ["written.md", "written.txt", "answers.md", "answers.txt"].contains(&&*file.to_lowercase())
}

/// Whether a file may hold answers in another form, such as a PDF or a photo. That is any file which
/// is not code or an archive, and did not come with the starter.
pub fn is_document(path: &str) -> bool {
    const OTHER_KINDS: [&str; 7] = [".rs", ".toml", ".lock", ".zip", ".tgz", ".tar", ".gz"];
    const GIVEN: [&str; 4] = ["readme.md", "task.md", "example.txt", "license"];
    let file = split_path(path).1.to_lowercase();
    let is_other_kind = OTHER_KINDS.iter().any(|kind| file.contains(kind));
    !is_other_kind && !GIVEN.contains(&file.as_str()) && !is_answer_file(path)
}

/// The folder with its last `/`, and the name that the file had before it was copied.
pub fn split_path(path: &str) -> (&str, String) {
    let (folder, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    match file.rsplit_once('.') {
        Some((stem, extension)) => (folder, format!("{}.{extension}", without_copy_mark(stem))),
        None => (folder, file.to_owned()),
    }
}

/// Canvas calls a second upload of `board` `board-1`, and a browser calls it `board (1)`.
pub fn without_copy_mark(stem: &str) -> &str {
    let without_digits = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == ')');
    without_digits
        .strip_suffix(['-', '('])
        .map_or(stem, str::trim_end)
}
