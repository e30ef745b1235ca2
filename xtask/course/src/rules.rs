//! Telling a student of code that the tests accept, but that the sheet does not allow.

use crate::files::Files;
use crate::given;
use crate::handout::Program;
use crate::source::{self, modules};

/// The parts of `std` that reach beyond the program. No assignment has a use for them.
pub const OUTSIDE_NAMES: [&str; 3] = ["fs", "net", "Command"];

/// A sentence for each rule that the files of an assignment folder break.
pub fn warnings(program: &Program, sources: &Files) -> Vec<String> {
    let mut warnings = Vec::new();
    for path in modules::in_use(sources) {
        let code = source::without_tests(&sources[&path]);
        for (name, line) in source::first_lines_of_names(&code) {
            let place = program.place(&path, line);
            if program.rubric.forbidden.contains(&name) {
                warnings.push(format!("`{name}`, at {place}, is not allowed"));
            } else if OUTSIDE_NAMES.contains(&name.as_str()) {
                warnings.push(format!("`{name}`, at {place}, will not work in the grader"));
            }
        }
    }
    for name in given::restore(program, &mut sources.clone()) {
        warnings.push(format!(
            "you have changed the given `{name}`. The grader will put it back"
        ));
    }
    warnings
}
