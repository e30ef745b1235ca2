//! The folder that students get: the handout, the sheets to read, and their commands.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files::{self, Files};
use course::{HIDDEN_FOLDER, Handout, Program, written};

use crate::handout;
use crate::handout::manifest::{self, RUST_VERSION};
use crate::kit::Kit;
use crate::sheet;

const CARGO_CONFIG: &str = r#"[alias]
learn = "run --quiet --package launcher -- learn"
handin = "run --quiet --package launcher -- handin"
grade = "run --quiet --package launcher -- grade"

# The tools are a workspace of their own. With this, `cargo clean` covers them too.
[build]
target-dir = "target"
"#;

/// What a student's commands are built from.
const STUDENT_TOOLS: [&str; 2] = ["common", "learn"];

/// How a starter's README begins.
pub const TITLE: &str = "# Homework\n";

/// Writes the starter for the `wanted` assignments into a new or empty folder, or else nothing.
pub fn write(kit: &Kit, wanted: &[String], dir: &Path) -> Result<()> {
    ensure!(
        is_new_or_empty(dir)?,
        "{}: this folder is not empty; if it is a starter, --update keeps the work in it",
        dir.display()
    );
    let (files, handout) = make(kit, wanted)?;
    write_all(dir, &files, &handout)
}

pub fn write_all(dir: &Path, files: &Files, handout: &Handout) -> Result<()> {
    files::write_folder(dir, files)?;
    fs::write(dir.join(Handout::PATH), handout.to_bytes()?).context(Handout::PATH)
}

pub fn is_new_or_empty(dir: &Path) -> Result<bool> {
    if !dir.exists() {
        return Ok(true);
    }
    let mut entries = fs::read_dir(dir).with_context(|| dir.display().to_string())?;
    Ok(entries.next().is_none())
}

/// All the files of a starter, and what it keeps an untouched copy of.
pub fn make(kit: &Kit, wanted: &[String]) -> Result<(Files, Handout)> {
    let mut handout = handout::make(kit, &kit.assignments(wanted)?)?;
    handout.hidden.clear();
    let mut programs = handout.programs(&[])?;
    programs.sort_by_key(|program| program.rubric.difficulty);

    // Whatever is in the handout, `cargo learn --reset` can put back.
    let given = &mut handout.files;
    for program in &programs {
        given.extend(documents(kit, program)?);
    }
    given.insert(".cargo/config.toml".into(), CARGO_CONFIG.into());
    given.insert("README.md".into(), readme(&programs));
    for name in [".gitignore", "LICENSE"] {
        given.insert(name.into(), kit.read(name)?);
    }

    let mut files = handout.files.clone();
    files.extend(tools(kit)?);
    Ok((files, handout))
}

/// The workspace that the launcher builds.
fn tools(kit: &Kit) -> Result<Files> {
    let mut files = kit.read_tools(&STUDENT_TOOLS)?;
    let workspace = manifest::for_tools(&kit.read("Cargo.toml")?, &files)?;
    files.insert("Cargo.toml".into(), workspace);
    files.insert("Cargo.lock".into(), kit.read("Cargo.lock")?);
    Ok(files::moved_under(
        &files,
        &format!("{HIDDEN_FOLDER}/tools"),
    ))
}

/// The task, the sample input if there is one, and the written questions if there are any.
fn documents(kit: &Kit, program: &Program) -> Result<Files> {
    let name = &program.name;
    for needed in [format!("examples/plain-{name}.rs"), "TASK.md".to_owned()] {
        let path = format!("{name}/{needed}");
        ensure!(kit.has(&path), "{path} is missing, and a starter needs it");
    }
    let mut files = Files::new();
    let task = format!("{name}/TASK.md");
    let text = sheet::with_points(&kit.read(&task)?, &program.rubric).context(task.clone())?;
    files.insert(task, text);
    let example = format!("{name}/example.txt");
    if kit.has(&example) {
        files.insert(example.clone(), kit.read(&example)?);
    }
    let questions = &program.rubric.questions;
    if !questions.is_empty() {
        files.insert(program.answers_path(), written::blank_file(questions));
    }
    Ok(files)
}

fn readme(programs: &[Program]) -> String {
    let mut rows = String::new();
    for Program { name, rubric, .. } in programs {
        rows += &format!("| [{name}]({name}/TASK.md) | {} |\n", rubric.task.trim());
    }
    include_str!("readme.md")
        .replace("{rust}", RUST_VERSION)
        .replace("{first}", &programs[0].name)
        .replace("{programs}\n", &rows)
}
