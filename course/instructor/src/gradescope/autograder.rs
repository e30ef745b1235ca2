//! `cargo autograder`: a zip for Gradescope.
//!
//! It holds two scripts and a *packed kit*: the source of this tool, and the handout with its
//! hidden tests in place of the programs. So the marks there are the same as those here.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use course::Handout;
use course::files::{self, Files};
use shared::save;
use starter::Kit;
use starter::handout::manifest;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::grader::{Grader, SECONDS_PER_TEST};

const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("setup.sh")),
    ("run_autograder", include_str!("run_autograder")),
];

const CRATES: [&str; 4] = [
    "shared",
    "course/common",
    "course/instructor",
    "course/starter",
];

pub fn write(kit: &Kit, wanted: &[String], path: &Path) -> Result<()> {
    let names = kit.assignments(wanted)?;
    save::check_writable(path)?;
    // There will be no reference solution to try, so it is tried now.
    Grader::new(kit, &names, SECONDS_PER_TEST)?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in SCRIPTS {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
        zip.write_all(text.as_bytes())?;
    }
    for (name, text) in files::moved_under(&packed_kit(kit)?, "kit") {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    zip.start_file(
        format!("kit/{}", Handout::PATH),
        SimpleFileOptions::default(),
    )?;
    zip.write_all(&starter::handout::for_grading(kit, &names)?.to_bytes()?)?;
    let bytes = zip.finish()?.into_inner();
    Ok(save::write_file(path, |file| file.write_all(&bytes))?)
}

fn packed_kit(kit: &Kit) -> Result<Files> {
    let mut files = Files::new();
    for folder in CRATES {
        files.extend(kit.read_crate(folder)?);
    }
    let workspace = manifest::for_packed_kit(&kit.read("Cargo.toml")?, &files)?;
    files.insert("Cargo.toml".into(), workspace);
    files.insert("Cargo.lock".into(), kit.read("Cargo.lock")?);
    Ok(files)
}
