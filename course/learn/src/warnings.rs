//! Telling a student of what the tests accept, but would be marked differently when handed in.

use course::files::Files;
use course::{Program, forbidden, given, outside};

use crate::check::Check;
use crate::homework::Homework;

/// A warning as it is shown.
pub fn line(warning: &str) -> String {
    format!("Warning: {warning}.\n")
}

/// A sentence for each such thing. `sources` are the files of the assignment folder.
pub fn find(homework: &Homework, program: &Program, sources: &Files, check: &Check) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(offense) = forbidden::find(program, sources) {
        let mut warning = format!("`{}`, at {}, is not allowed", offense.name, offense.place);
        if !offense.steps.is_empty() {
            warning += &format!(". You get no points for {}", offense.steps.join(", "));
        }
        warnings.push(warning);
    }
    for (name, place) in outside::find(program, sources) {
        warnings.push(format!("`{name}`, at {place}, will not work in the grader"));
    }
    for change in &check.changed_signatures {
        let place = program.place(&change.path, change.line);
        let description = &change.description;
        warnings.push(format!(
            "the signature at {place} has changed, which can cost its step: {description}"
        ));
    }
    for name in given::restore(program, &mut program.with_missing_files(sources)) {
        warnings.push(format!(
            "you have changed the given `{name}`. The grader will put it back"
        ));
    }
    for path in homework.changed_paths(program) {
        warnings.push(if path.ends_with("Cargo.toml") {
            format!("{path} is changed. It is not handed in, so no new dependency can be used")
        } else {
            let folder = program.assignment_folder();
            format!("{path} is changed or new. Only {folder}/ is handed in and graded")
        });
    }
    warnings
}
