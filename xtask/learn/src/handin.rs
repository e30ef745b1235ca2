//! `cargo handin ID`: one archive with all that is graded.

use std::collections::BTreeMap;
use std::fs;
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use course::text::show;
use course::{Program, Starter, Submission, files, rules};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::check::Check;

/// The contents of each file, by its path. They are never decoded, so nothing in them can be lost.
type Contents = BTreeMap<String, Vec<u8>>;

pub fn run(starter: &Starter, id: &str) -> Result<ExitCode> {
    let is_allowed = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    ensure!(
        id.starts_with(char::is_alphanumeric) && id.chars().all(is_allowed),
        "an ID is made of letters and digits, as in: cargo handin abc1234"
    );
    let programs = starter.handout.programs(&[])?;
    let mut files = Contents::new();
    for program in &programs {
        for path in paths_to_hand_in(starter, program)? {
            let bytes = fs::read(starter.root.join(&path)).with_context(|| path.clone())?;
            files.insert(path, bytes);
        }
    }
    files.insert("README.md".to_owned(), readme(id, &files).into_bytes());

    let folder = format!("{id}_homework");
    let path = starter.root.join(format!("{folder}.tgz"));
    fs::write(&path, pack(&folder, &files)?).with_context(|| path.display().to_string())?;

    // The archive comes first, so that nothing that goes wrong here can keep it from being made.
    if let Err(error) = check(starter, &programs) {
        show(&format!(
            "Warning: your work could not be checked: {error:#}\n"
        ))?;
    }
    show(&format!("Wrote {}. Hand in that file.\n", path.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn paths_to_hand_in(starter: &Starter, program: &Program) -> Result<Vec<String>> {
    let folder = program.assignment_folder();
    let mut paths = Vec::new();
    for path in files::list(&starter.root.join(&folder))? {
        paths.push(format!("{folder}/{path}"));
    }
    if starter.root.join(program.sheet_path()).is_file() {
        paths.push(program.sheet_path());
    }
    Ok(paths)
}

fn readme(id: &str, files: &Contents) -> String {
    let mut text = format!(
        "{} {id}\n\n| File | Lines |\n|---|---|\n",
        Submission::README_TITLE
    );
    for (path, bytes) in files {
        let lines = files::decode(bytes).lines().count();
        text += &format!("| `{path}` | {lines} |\n");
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

fn check(starter: &Starter, programs: &[Program]) -> Result<()> {
    for program in programs {
        let name = &program.name;
        let check = Check::run(starter, program)?;
        let mut warnings = Vec::new();
        if check.build.failure.is_some() {
            warnings.push(format!("{name} does not compile: see `cargo learn {name}`"));
        } else {
            let done = check.steps_done();
            show(&format!(
                "{name}: {done} of {} steps done\n",
                check.steps.len()
            ))?;
        }
        let sources = Submission::read(&starter.root, program)?.sources;
        warnings.extend(rules::warnings(program, &sources));
        warnings.extend(starter.changes_outside(program));
        warnings.extend(starter.unanswered(program));
        for warning in warnings {
            show(&format!("Warning: {warning}.\n"))?;
        }
    }
    Ok(())
}
