//! Finding code that reaches beyond the program, to files, the network or other programs.

use crate::files::Files;
use crate::handout::{Place, Program};
use crate::source::{self, modules};

/// The parts of `std` that reach beyond the program. No assignment has a use for them.
const OUTSIDE_NAMES: [&str; 3] = ["fs", "net", "Command"];

/// The first use of each of those parts in each file.
pub fn find(program: &Program, sources: &Files) -> Vec<(&'static str, Place)> {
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
