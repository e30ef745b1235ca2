//! What a student is told once every test passes.

use anyhow::Result;
use course::Program;
use course::cargo::{self, Diagnostic};
use course::text::printable;

use crate::check::Check;
use crate::homework::Homework;

/// The starter's `mod.rs` switches these lints off, since its `todo!()`s would set them off.
const SWITCHED_OFF: [&str; 2] = ["dead_code", "unused_variables"];

/// These find printing that was left in, which would spoil the program's own output.
const PRINTING: [&str; 3] = [
    "clippy::print_stdout",
    "clippy::print_stderr",
    "clippy::dbg_macro",
];

pub fn text(homework: &Homework, program: &Program, check: &Check) -> Result<String> {
    let advice = advice(homework, program, check)?;
    let next = what_comes_next(homework, program);
    Ok(format!(
        "Every visible test passes. Well done!\n\n{advice}\n{next}"
    ))
}

/// The compiler's warnings and then clippy's, one line for each kind.
fn advice(homework: &Homework, program: &Program, check: &Check) -> Result<String> {
    let name = &program.name;
    let mut command = cargo::command(&homework.root);
    command.args(["clippy", "--lib", "--no-deps", "--package", name]);
    // Some of clippy's lints are errors by default, and cargo would say "could not compile".
    let mut options = vec!["--", "--cap-lints=warn"];
    for lint in SWITCHED_OFF.into_iter().chain(PRINTING) {
        options.extend(["--force-warn", lint]);
    }
    let clippy = cargo::build_with(command, &options)?;

    // Clippy reports the compiler's warnings too.
    let has_clippy = clippy.failure.is_none();
    let mut remarks = check.build.warnings.clone();
    if has_clippy {
        remarks = clippy.warnings;
    }
    remarks.sort_by_key(|remark| cargo::code_of(remark).starts_with("clippy::"));
    let lines = one_line_for_each_kind(&remarks, program);

    Ok(match (lines.is_empty(), has_clippy) {
        (true, true) => {
            "Neither the compiler nor clippy has any advice on your style.\n".to_owned()
        }
        (true, false) => {
            "For advice on style, install clippy: rustup component add clippy\n".to_owned()
        }
        (false, _) => {
            let tool = if has_clippy { "clippy" } else { "check" };
            format!("Advice on style, for no points. `cargo {tool} -p {name}` says more.\n{lines}")
        }
    })
}

/// Only what is about the student's own code is shown.
fn one_line_for_each_kind(remarks: &[Diagnostic], program: &Program) -> String {
    let mut own = Vec::new();
    for remark in remarks {
        let Some(place) = cargo::place_of(remark) else {
            continue;
        };
        if let Some(file) = program.own_path(&place.file) {
            let mut line = format!("{file}:{}  {}", place.line, printable(&remark.message));
            if PRINTING.contains(&cargo::code_of(remark)) {
                line += ": take it out before you run the program";
            }
            own.push((cargo::code_of(remark), line));
        }
    }
    let mut text = String::new();
    while let Some((kind, line)) = own.first().cloned() {
        let count_before = own.len();
        own.retain(|(other, _)| *other != kind);
        text += &match count_before - own.len() - 1 {
            0 => format!("  {line}\n"),
            more => format!("  {line} (and {more} like it)\n"),
        };
    }
    text
}

fn what_comes_next(homework: &Homework, program: &Program) -> String {
    let name = &program.name;
    let folder = homework.root.display();
    let mut text = format!(
        "\
To see it run, follow the example in {name}/TASK.md.
`cargo handin YOUR_ID` packs your work to hand in.
If you made this starter yourself, go back to the full project. There,
  cargo grade \"{folder}\" -p {name}
runs the hidden tests too, and the lesson in its {name}/README.md
shows how to play the full program with your own code in it.
"
    );
    if !program.rubric.questions.is_empty() {
        text += &format!("Its {name}/ANSWERS.md has answers to the written questions.\n");
    }
    text
}
