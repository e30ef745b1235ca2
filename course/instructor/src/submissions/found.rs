//! All that could be work in one submission, and telling work from an untouched starter.

use std::collections::BTreeSet;

use course::files::Files;
use course::{Program, source};

#[derive(Default)]
pub struct Found {
    pub candidates: Vec<Candidate>,
    /// Whether anything is laid out, even for an assignment that is not being graded.
    pub has_laid_out: bool,
    /// The source files that lie in no assignment folder.
    pub outside: Files,
    /// Why some loose files could not be placed.
    pub ambiguities: Vec<String>,
    /// The files of written answers, each with its path.
    pub answer_files: Vec<(String, String)>,
    /// Files such as PDFs and photos, which may hold answers too, each with its checksum.
    pub documents: Vec<(String, u32)>,
    /// Whether the search went on past an attempt that had no code.
    pub has_later_attempt: bool,
}

pub struct Candidate {
    pub program: String,
    /// Where it was found.
    pub place: String,
    pub sources: Files,
}

/// Whether the student has written anything for this assignment. An unrelated file may have the
/// same name, so it takes two of the assignment's functions.
pub fn is_begun(candidate: &Candidate, program: &Program) -> bool {
    let mut sources = candidate.sources.iter();
    sources.any(|(path, text)| {
        is_students_code(path, text, program) && functions_in(text, program) >= 2
    })
}

/// `mod.rs` is given, but a student may have moved everything into it.
pub fn is_students_code(path: &str, text: &str, program: &Program) -> bool {
    let may_be_work = path.ends_with(".rs") && (path == "mod.rs" || !program.gives(path));
    let is_untouched = program.starter.get(path).is_some_and(|blank| blank == text);
    may_be_work && !is_untouched && has_code(text)
}

/// A file outside the assignment folder that has many of the assignment's functions, written out.
pub fn misplaced<'a>(found: &'a Found, program: &Program) -> Option<&'a str> {
    let mut files = found.outside.iter();
    let (path, _) = files.find(|(_, text)| {
        2 * functions_in(text, program) >= program.functions.len() && has_code(text)
    })?;
    Some(path)
}

fn functions_in(text: &str, program: &Program) -> usize {
    let mut found = BTreeSet::new();
    for function in &program.functions {
        if text.contains(&format!("fn {}(", function.name)) {
            found.insert(&function.name);
        }
    }
    found.len()
}

/// Whether some function is more than a stub. A file that does not parse has been worked on too.
fn has_code(text: &str) -> bool {
    if source::parse(text).is_err() {
        return true;
    }
    source::functions(text).into_iter().any(|function| {
        let names = source::names(&text[function.body]);
        names.iter().any(|name| name != "todo")
    })
}
