//! `cargo learn --reset FILE`: a file as it was given.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};
use course::files::{self, Files};
use course::text::show;

use crate::homework::Homework;

/// `program` is the one to look in, if the student has named one.
pub fn run(homework: &Homework, program: Option<&str>, file: &Path) -> Result<()> {
    let path = find(homework, program, file)?;
    let original = &homework.handout.files[path];
    let on_disk = homework.root.join(path);
    if fs::read(&on_disk).is_ok_and(|now| now == original.as_bytes()) {
        return Ok(show(&format!("{path} is already as it was given.\n"))?);
    }
    if on_disk.exists() {
        let copy = files::keep_a_copy(&homework.root, path)?;
        show(&format!("Kept what was there as {copy}.\n"))?;
    }
    let just_this = Files::from([(path.to_owned(), original.clone())]);
    files::write_folder(&homework.root, &just_this)?;
    Ok(show(&format!("Put back {path}, as it was given.\n"))?)
}

/// The file's path may be given from the current folder, or just its end, as in `types.rs`.
fn find<'a>(homework: &'a Homework, program: Option<&str>, file: &Path) -> Result<&'a str> {
    let from_here = env::current_dir()?.join(file);
    let mut matches = Vec::new();
    for path in homework.handout.files.keys() {
        if program.is_some_and(|name| !Path::new(path).starts_with(name)) {
            continue;
        }
        if homework.root.join(path) == from_here {
            return Ok(path);
        }
        if Path::new(path).ends_with(file) {
            matches.push(path.as_str());
        }
    }
    match matches[..] {
        [path] => Ok(path),
        [] => bail!(
            "{} is not a file that the starter came with",
            file.display()
        ),
        _ => bail!("say which one you mean:\n  {}", matches.join("\n  ")),
    }
}
