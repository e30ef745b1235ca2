//! Telling a student of code that the tests accept, but that the sheet does not allow.

use crate::files::Files;
use crate::handout::{Place, Program};
use crate::signatures::{self, Kind};
use crate::source::{self, modules};
use crate::{forbidden, given};

/// The parts of `std` that reach beyond the program. No assignment has a use for them.
const OUTSIDE_NAMES: [&str; 3] = ["fs", "net", "Command"];

/// A sentence for each rule that the files of an assignment folder break.
pub fn warnings(program: &Program, sources: &Files) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(offense) = forbidden::find(program, sources) {
        let mut warning = format!("`{}`, at {}, is not allowed", offense.name, offense.place);
        if !offense.items.is_empty() {
            warning += &format!(". You would get no points for {}", offense.items.join(", "));
        }
        warnings.push(warning);
    }
    for (name, place) in outside_names(program, sources) {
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
    warnings
}

/// The first use in each file of each part of `std` that reaches beyond the program.
pub fn outside_names(program: &Program, sources: &Files) -> Vec<(&'static str, Place)> {
    let mut found = Vec::new();
    for path in modules::in_use(sources) {
        let code = source::without_tests(&sources[&path]);
        let tokens = source::tokens(&code);
        for name in OUTSIDE_NAMES {
            if let Some(token) = tokens.iter().find(|token| token.text == name) {
                found.push((name, program.place(&path, token.line)));
            }
        }
    }
    found
}
