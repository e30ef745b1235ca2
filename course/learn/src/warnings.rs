//! Telling a student of what the tests accept, but would be marked differently when handed in.

use course::files::Files;
use course::signatures::{self, Kind};
use course::{Program, forbidden, given, outside};

use crate::homework::Homework;

const WIDTH: usize = 80;

/// A warning as it is shown, broken between its words.
pub fn line(warning: &str) -> String {
    let mut text = "Warning:".to_owned();
    let mut column = text.len();
    for word in format!("{warning}.").split(' ') {
        column += 1 + word.len();
        if column > WIDTH {
            text += "\n ";
            column = 2 + word.len();
        }
        text += &format!(" {word}");
    }
    text + "\n"
}

/// A sentence for each such thing. `sources` are the files of the assignment folder.
pub fn find(homework: &Homework, program: &Program, sources: &Files) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(offense) = forbidden::find(program, sources) {
        let mut warning = format!("`{}`, at {}, is not allowed", offense.name, offense.place);
        if !offense.items.is_empty() {
            warning += &format!(". You get no points for {}", offense.items.join(", "));
        }
        warnings.push(warning);
    }
    for (name, place) in outside::find(program, sources) {
        warnings.push(format!("`{name}`, at {place}, will not work in the grader"));
    }
    for change in signatures::changes(program, sources) {
        // Only the compiler can tell whether another way to write a signature means the same.
        if change.kind != Kind::Signature {
            let place = program.place(&change.path, change.line);
            warnings.push(format!("{}, at {place}", change.description));
        }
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
