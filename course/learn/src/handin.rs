//! `cargo handin ID`: one archive with all that is graded.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use course::{Program, files};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::homework::Homework;
use crate::points;
use crate::screen::show;

/// The contents of each file, by its path. They are never decoded, so nothing in them can be lost.
type Contents = BTreeMap<String, Vec<u8>>;

pub fn run(homework: &Homework, id: &str) -> Result<ExitCode> {
    let is_allowed = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    ensure!(
        id.starts_with(char::is_alphanumeric) && id.chars().all(is_allowed),
        "an ID is made of letters and digits, as in: cargo handin abc1234"
    );
    let programs = homework.handout.programs(&[])?;
    let mut files = Contents::new();
    for program in &programs {
        for path in paths_to_hand_in(homework, program)? {
            let bytes = fs::read(homework.root.join(&path)).with_context(|| path.clone())?;
            files.insert(path, bytes);
        }
    }
    files.insert("README.md".to_owned(), readme(id, &files).into_bytes());

    let folder = format!("{id}_homework");
    let path = homework.root.join(format!("{folder}.tgz"));
    replace(&path, &pack(&folder, &files)?).with_context(|| path.display().to_string())?;

    // The archive comes first, so that nothing that goes wrong here can keep it from being made.
    if let Err(error) = points::show_points(homework, &programs) {
        show(&format!(
            "Warning: your work could not be checked: {error:#}\n"
        ))?;
    }
    show(&format!("Wrote {}. Hand in that file.\n", path.display()))?;
    Ok(ExitCode::SUCCESS)
}

/// The file gets its name only once it is whole, so a full disk leaves the earlier one as it was.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let temporary = path.with_extension("part");
    let written = fs::write(&temporary, contents).and_then(|()| fs::rename(&temporary, path));
    if written.is_err() {
        fs::remove_file(temporary).ok();
    }
    written
}

fn paths_to_hand_in(homework: &Homework, program: &Program) -> Result<Vec<String>> {
    let folder = program.assignment_folder();
    let mut paths = Vec::new();
    for path in files::list(&homework.root.join(&folder))? {
        paths.push(format!("{folder}/{path}"));
    }
    if homework.root.join(program.answers_path()).is_file() {
        paths.push(program.answers_path());
    }
    Ok(paths)
}

fn readme(id: &str, files: &Contents) -> String {
    let mut text = format!("# Homework of {id}\n\n");
    for path in files.keys() {
        text += &format!("- `{path}`\n");
    }
    text
}

fn pack(folder: &str, files: &Contents) -> Result<Vec<u8>> {
    const ORDINARY_PERMISSIONS: u32 = 0o644;
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(ORDINARY_PERMISSIONS);
        header.set_mtime(now);
        archive.append_data(&mut header, format!("{folder}/{path}"), bytes.as_slice())?;
    }
    Ok(archive.into_inner()?.finish()?)
}
