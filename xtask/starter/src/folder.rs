//! The folder that students get: the handout, the sheets to read, and their commands.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files::{self, Files};
use course::{ASSIGNMENT, HIDDEN_FOLDER, Handout, Program, written};

use crate::handout::manifest::{self, RUST_VERSION};
use crate::handout::{self, Imports};
use crate::kit::Kit;

const CARGO_CONFIG: &str = r#"[alias]
learn = "run --quiet --package launcher -- learn learn"
handin = "run --quiet --package launcher -- learn handin"
grade = "run --quiet --package launcher -- grader"

# The tools are a workspace of their own. With this, `cargo clean` covers them too.
[build]
target-dir = "target"
"#;

/// What a student's commands are built from.
const STUDENT_TOOLS: [&str; 3] = ["course", "grader", "learn"];

/// Writes the starter for the `wanted` assignments into a new or empty folder, or else nothing.
pub fn write(kit: &Kit, wanted: &[String], dir: &Path) -> Result<()> {
    if dir.exists() {
        let mut entries = fs::read_dir(dir).with_context(|| dir.display().to_string())?;
        let is_empty = entries.next().is_none();
        ensure!(is_empty, "{}: this folder is not empty", dir.display());
    }
    let mut handout = handout::make(kit, &kit.assignments(wanted)?, Imports::OfTheAssignment)?;
    handout.hidden.clear();
    let mut programs = handout.programs(&[])?;
    programs.sort_by_key(|program| program.rubric.difficulty);

    let mut files = handout.files.clone();
    for program in &programs {
        files.extend(sheets(kit, program)?);
    }
    files.extend(tools(kit)?);
    files.insert(Handout::PATH.into(), serde_json::to_string(&handout)?);
    files.insert(".cargo/config.toml".into(), CARGO_CONFIG.into());
    files.insert("README.md".into(), readme(&programs));
    for name in [".gitignore", "LICENSE"] {
        files.insert(name.into(), kit.read(name)?);
    }
    files::write_folder(dir, &files)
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
fn sheets(kit: &Kit, program: &Program) -> Result<Files> {
    let name = &program.name;
    for needed in [format!("examples/plain-{name}.rs"), "TASK.md".to_owned()] {
        let path = format!("{name}/{needed}");
        ensure!(kit.has(&path), "{path} is missing, and a starter needs it");
    }
    let mut files = Files::new();
    for file in ["TASK.md", "example.txt"] {
        let path = format!("{name}/{file}");
        if kit.has(&path) {
            files.insert(path.clone(), kit.read(&path)?);
        }
    }
    let questions = &program.rubric.questions;
    if !questions.is_empty() {
        files.insert(program.sheet_path(), written::blank_sheet(questions));
    }
    Ok(files)
}

fn readme(programs: &[Program]) -> String {
    let first = &programs[0].name;
    let mut rows = String::new();
    for Program { name, rubric, .. } in programs {
        rows += &format!("| [{name}]({name}/TASK.md) | {} |\n", rubric.task.trim());
    }
    format!(
        "\
# Homework

You need Rust {RUST_VERSION} or later: <https://rustup.rs> installs it. Then read
[{first}/TASK.md]({first}/TASK.md), and type this in a terminal, in this folder:

```sh
cargo learn
```

It shows your progress and the next thing to do. The first time, it takes about a minute to build.
Each `TASK.md` names the chapters of the Rust book that its program needs.

| Program, easiest first | Task |
|---|---|
{rows}
You write only in each program's `{ASSIGNMENT}/`. Replace each `todo!()` and each \"goes here\"
comment there, and keep the public signatures. Add private helpers, imports and files as you like.
No code outside those folders is handed in.

| Command | Does |
|---|---|
| `cargo learn {first}` | The next step of that program |
| `cargo learn --watch` | The same, again each time you save a file |
| `cargo learn --hint` | A hint for that step; `--hint 2` and `--hint 3` give more away |
| `cargo test -p {first}` | All of its visible tests; add a word to run only those named with it |
| `cargo run -p {first} -- ...` | The program itself, as its `TASK.md` shows |
| `cargo doc -p homework-shared --open` | The helpers that you may import from `shared` |
| `cargo grade` | Your points so far, and a warning of anything that would not count |
| `cargo handin abc1234` | Packs your work as `abc1234_homework.tgz`; use your own student ID |

Without `-p`, `cargo test` stops at the first program that fails, which may not be yours.
A failing test shows whatever your code printed, so `println!` and `dbg!` work as usual. To follow
a test in a debugger, set the environment variable `GRADED_NO_LIMITS`.

If you made this starter yourself, go back to the full project each time you finish a program. Its
lesson is there, as in `{first}/README.md`.
"
    )
}
