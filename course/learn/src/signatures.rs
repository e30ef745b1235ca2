//! Keeping the signatures as they were given, since the hidden tests rely on them too.

use std::collections::BTreeSet;

use anyhow::Result;
use course::Program;
use course::cargo::{self, Diagnostic, DiagnosticSpan};
use course::files::{self, Files};
use course::signatures::{self, Change, Kind};
use course::stubs::{Purpose, Stubs};

use crate::homework::Homework;

/// Where a copy of the work is built, with the checks of its signatures.
const COPY: &str = "target/signatures";

/// The changes to the given signatures. `sources` must compile.
///
/// `Result<Board, E>` is only another way to write `Result<Self, E>`. So where the text differs,
/// the compiler decides, with the same checks that the grader gives it.
pub fn changes(homework: &Homework, program: &Program, sources: &Files) -> Result<Vec<Change>> {
    let mut changes = signatures::changes(program, sources);
    if changes.iter().any(|change| change.kind == Kind::Signature) {
        let misfits = misfits(homework, program, sources)?;
        changes.retain(|change| change.kind != Kind::Signature || misfits.contains(&change.name));
    }
    Ok(changes)
}

/// Whether following a `help` of the compiler's would change a given signature.
pub fn would_change_one(help: &Diagnostic, program: &Program, sources: &Files) -> bool {
    let count = signatures::changes(program, sources).len();
    let mut outcomes = help
        .spans
        .iter()
        .filter_map(|span| with_suggestion(span, program, sources));
    outcomes.any(|changed| signatures::changes(program, &changed).len() > count)
}

/// The bare names of the functions that cannot be called as the given ones can.
fn misfits(homework: &Homework, program: &Program, sources: &Files) -> Result<BTreeSet<String>> {
    let stubs = Stubs::new(program, sources, &BTreeSet::new(), true);
    let copy = homework.root.join(COPY);
    let folder = program.assignment_folder();
    let mut workspace = homework.handout.files.clone();
    workspace.retain(|path, _| program.own_path(path).is_none());
    workspace.extend(files::moved_under(&stubs.added_to(sources), &folder));
    files::write_folder(&copy, &workspace)?;

    let mut command = cargo::command(&copy);
    command.args(["check", "--lib", "--package", &program.name]);
    command.args(["--target-dir", "build"]);
    let build = cargo::build(command)?;

    let mut names = BTreeSet::new();
    for span in build.errors.iter().flat_map(|error| &error.spans) {
        let file = span.file_name.replace('\\', "/");
        if let Some(Purpose::Signature(name)) = stubs.purpose_at(&file, span.byte_start as usize) {
            names.extend(name.rsplit("::").next().map(String::from));
        }
    }
    Ok(names)
}

/// The student's files, once the compiler's suggestion is made on its line.
fn with_suggestion(span: &DiagnosticSpan, program: &Program, sources: &Files) -> Option<Files> {
    let suggestion = span.suggested_replacement.as_ref()?;
    let file = span.file_name.replace('\\', "/");
    let mut changed = sources.clone();
    let text = changed.get_mut(program.own_path(&file)?)?;

    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let line = lines.get_mut(span.line_start - 1)?;
    let before: String = line.chars().take(span.column_start - 1).collect();
    let after: String = line.chars().skip(span.column_end - 1).collect();
    *line = format!("{before}{suggestion}{after}");
    *text = lines.join("\n");
    Some(changed)
}
