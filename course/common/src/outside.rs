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
        for name in OUTSIDE_NAMES {
            if let Some(line) = first_use(&code, name) {
                found.push((name, program.place(&path, line)));
            }
        }
    }
    found
}

/// The line on which a name first comes in a path that begins with `std`, or in an import from it.
/// A student's own variable or type may have the same name.
fn first_use(code: &str, name: &str) -> Option<usize> {
    let mut is_in_path = false;
    let mut is_in_import = false;
    for token in source::tokens(code) {
        is_in_import = token.text == "use" || (is_in_import && token.text != ";");
        let goes_on = is_in_import || token.text == ":" || token.before().ends_with("::");
        is_in_path = token.text == "std" || (is_in_path && goes_on);
        if is_in_path && token.text == name {
            return Some(token.line);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::first_use;

    #[test]
    fn only_the_name_from_std_counts() {
        for code in ["std::net::connect()", "use std::{fmt, net};"] {
            assert_eq!(first_use(code, "net"), Some(1), "{code}");
        }
        for code in ["use std::fmt; let net = 1;", "std::mem::take(net)"] {
            assert_eq!(first_use(code, "net"), None, "{code}");
        }
    }
}
