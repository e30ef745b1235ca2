//! All that could be work in one upload.

use course::files::Files;

#[derive(Default)]
pub struct Found {
    pub candidates: Vec<Candidate>,
    /// Whether anything is laid out, even for an assignment that is not being graded.
    pub has_laid_out: bool,
    /// Why some loose files could not be placed.
    pub ambiguities: Vec<String>,
    /// The sheets of written answers, each with its path.
    pub sheets: Files,
    /// Files such as PDFs, which may hold answers too.
    pub documents: Vec<String>,
    /// Whether something shows that it was made from a starter with `TASK.md` sheets.
    pub is_from_new_starter: bool,
}

pub struct Candidate {
    pub program: String,
    /// Where it was found.
    pub place: String,
    pub sources: Files,
}
