//! Choosing what is graded, from all that was found in a submission.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use course::files::Files;
use course::{Program, written};
use serde::{Deserialize, Serialize};

use super::found::{Candidate, Found, is_begun, is_students_code, misplaced};

/// The work for each program, by its name.
pub type AllWork = BTreeMap<String, Work>;

/// What is graded for one program. Nothing else of the student's is used.
#[derive(Clone, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Work {
    /// The files of the assignment folder. There are none if nothing was handed in.
    pub sources: Files,
    /// Whether they have any code of the student's.
    pub is_begun: bool,
    /// The text of `WRITTEN.md`, or of a file like it. It is empty unless it has an answer.
    #[serde(rename = "sheet")]
    pub answer_file: String,
    /// The other files that may have answers, such as a PDF or a photo.
    pub documents: Vec<String>,
    /// A checksum of what is in those files.
    #[serde(default)]
    pub documents_checksum: u32,
    /// What a person should know about how it was found.
    pub notes: Vec<String>,
}

impl Work {
    /// Whether its code is no longer to be had. An older folder of marks keeps that only in
    /// `sources/`, which a person may have deleted.
    pub fn is_lost(&self) -> bool {
        self.is_begun && self.sources.is_empty()
    }
}

pub fn choose(found: &Found, programs: &[Program]) -> Result<AllWork> {
    // Beside work that is laid out, a file that cannot be placed is most likely a backup.
    if !found.has_laid_out && !found.ambiguities.is_empty() {
        bail!("{}", found.ambiguities[0]);
    }
    let mut all_work = BTreeMap::new();
    for program in programs {
        let mut work = choose_sources(found, program)?;
        choose_answers(found, program, &mut work);
        let mut sources = work.sources.iter();
        work.is_begun = sources.any(|(path, text)| is_students_code(path, text, program));
        if !work.is_begun
            && let Some(path) = misplaced(found, program)
        {
            bail!(
                "the work seems to be in {path}, and only {}/ is graded",
                program.assignment_folder()
            );
        }
        if all_work.is_empty() {
            for ambiguity in &found.ambiguities {
                work.notes.push(format!("not used: {ambiguity}"));
            }
        }
        if work.is_begun && found.has_later_attempt {
            let note = "the last attempt has no code, so the one before it was graded";
            work.notes.push(note.to_owned());
        }
        all_work.insert(program.name.clone(), work);
    }
    Ok(all_work)
}

fn choose_sources(found: &Found, program: &Program) -> Result<Work> {
    let mut all: Vec<&Candidate> = found.candidates.iter().collect();
    all.retain(|candidate| candidate.program == program.name);
    // An untouched starter does not count if there is work beside it.
    if all.iter().any(|candidate| is_begun(candidate, program)) {
        all.retain(|candidate| is_begun(candidate, program));
    } else {
        all.truncate(1);
    }

    // If the submission is itself a starter, its top-level program folder wins over nested copies.
    let mut best = all.clone();
    if best.iter().any(|candidate| candidate.place == program.name) {
        best.retain(|candidate| candidate.place == program.name);
    }
    let winner = match best[..] {
        [] => return Ok(Work::default()),
        [only] => only,
        [first, second, ..] => bail!(
            "there are two candidates for {}: {} and {}",
            program.name,
            first.place,
            second.place
        ),
    };

    let mut work = Work {
        sources: with_given_names(&winner.sources, program),
        ..Work::default()
    };
    for other in all.iter().filter(|other| other.place != winner.place) {
        work.notes.push(format!(
            "{} was graded, and not {}",
            winner.place, other.place
        ));
    }
    Ok(work)
}

/// On Windows and macOS, `mod board` finds `Board.rs` too.
fn with_given_names(sources: &Files, program: &Program) -> Files {
    let mut renamed = Files::new();
    for (path, text) in sources {
        let lower_case = path.to_lowercase();
        let is_given_name =
            program.starter.contains_key(&lower_case) && !sources.contains_key(&lower_case);
        let path = if is_given_name {
            lower_case
        } else {
            path.clone()
        };
        renamed.insert(path, text.clone());
    }
    renamed
}

/// Answers may be in the program's folder, or may have been handed in on their own.
fn choose_answers(found: &Found, program: &Program, work: &mut Work) {
    let questions = &program.rubric.questions;
    let has_answers = |text: &String| !written::answers(text, questions).concat().is_empty();
    let mut filled_in = found
        .answer_files
        .iter()
        .filter(|(_, text)| has_answers(text));
    if let Some((path, text)) = filled_in.next() {
        work.answer_file = text.clone();
        for (other, _) in filled_in.filter(|(_, other_text)| other_text != text) {
            work.notes
                .push(format!("the answers are from {path}, and not {other}"));
        }
    }
    if !questions.is_empty() {
        for (path, checksum) in &found.documents {
            work.documents.push(path.clone());
            work.documents_checksum = work.documents_checksum.wrapping_add(*checksum);
        }
    }
}
