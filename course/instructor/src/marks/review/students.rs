//! The students whose marks a person should check, by the reason.

use std::collections::{BTreeMap, BTreeSet};

use crate::grader::{FailureKind, Outcome, ProgramGrade};
use course::text::printable;

use crate::marks::history::History;
use crate::marks::manual::Manual;
use crate::marks::record::Record;
use crate::marks::roster::Roster;
use crate::submissions::Student;

/// In the order of the page: the more a mark may be off, the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    NotGraded,
    NotHandedIn,
    NotOnRoster,
    EarlierMarkKept,
    Regrade,
    DoesNotBuild,
    Repair,
    Timeout,
    LostThroughAnother,
    Note,
    UnmarkedAnswers,
}

impl Reason {
    fn heading(self) -> &'static str {
        match self {
            Self::NotGraded => "Not graded",
            Self::NotHandedIn => "Not handed in",
            Self::NotOnRoster => "Not on the roster, so not in the upload",
            Self::EarlierMarkKept => "An earlier mark was kept",
            Self::Regrade => "Regraded",
            Self::DoesNotBuild => "Does not build, so it earns 0",
            Self::Repair => "Repaired so that it builds",
            Self::Timeout => "Ran out of time",
            Self::LostThroughAnother => "Lost points only through another step",
            Self::Note => "Notes",
            Self::UnmarkedAnswers => "Written answers",
        }
    }
}

#[derive(Default)]
struct Findings {
    lines: BTreeMap<Reason, Vec<String>>,
}

pub fn sections(records: &[&Record], manual: &Manual, roster: Option<&Roster>) -> String {
    let mut findings = Findings::default();
    let students: Vec<&Student> = records.iter().map(|record| &record.student).collect();
    if let Some(roster) = roster {
        findings.add_roster(roster, &students);
    }
    for id in manual.unknown_ids(&students) {
        let student = Student::with_id(id);
        findings.add(
            Reason::NotHandedIn,
            &student,
            "has marks in manual.csv, but no work",
        );
    }
    let set_programs = programs_that_somebody_began(records);
    for record in records {
        findings.add_record(record, &set_programs);
    }
    findings.add_unmarked_answers(records, manual);

    let mut text = String::new();
    for (reason, lines) in &findings.lines {
        text += &format!("### {}\n\n{}\n\n", reason.heading(), lines.join("\n"));
    }
    if text.is_empty() {
        text += "Nobody.\n\n";
    }
    text
}

/// Without `-p`, the programs of other weeks are graded too, and nobody has handed those in.
fn programs_that_somebody_began<'a>(records: &[&'a Record]) -> BTreeSet<&'a String> {
    let programs = records.iter().flat_map(|record| &record.programs);
    let begun = programs.filter(|(_, program)| program.is_begun);
    begun.map(|(name, _)| name).collect()
}

impl Findings {
    fn add(&mut self, reason: Reason, student: &Student, what: &str) {
        let line = format!("- {}: {}", student.title(), printable(what));
        let lines = self.lines.entry(reason).or_default();
        // What is wrong with an upload is wrong for each of its programs.
        if lines.last() != Some(&line) {
            lines.push(line);
        }
    }

    fn add_roster(&mut self, roster: &Roster, students: &[&Student]) {
        for student in roster.all_but(students) {
            self.add(Reason::NotHandedIn, student, "on the roster, with no work");
        }
        for student in students.iter().filter(|student| !roster.has(&student.id)) {
            self.add(Reason::NotOnRoster, student, "no row of it has this ID");
        }
    }

    fn add_record(&mut self, record: &Record, set_programs: &BTreeSet<&String>) {
        let student = &record.student;
        for error in record.errors.values() {
            self.add(Reason::NotGraded, student, error);
        }
        for (name, history) in &record.histories {
            self.add_history(student, name, history);
        }
        for (name, program) in &record.programs {
            if program.is_begun {
                self.add_failures(student, &program.program_grade);
            } else if set_programs.is_empty() || set_programs.contains(name) {
                let what = if program.is_handed_in() {
                    "is the untouched starter"
                } else {
                    "is not handed in"
                };
                self.add(Reason::NotHandedIn, student, &format!("{name} {what}"));
            }
            for note in &program.program_grade.notes {
                self.add(Reason::Note, student, note);
            }
        }
    }

    fn add_history(&mut self, student: &Student, name: &str, history: &History) {
        if let Some(why) = &history.kept {
            self.add(Reason::EarlierMarkKept, student, why);
        }
        if let Some(regrade) = &history.regrade {
            let what = format!("{name} is graded from {}", regrade.title);
            self.add(Reason::Regrade, student, &what);
        }
        if let Some(title) = &history.replaced {
            let what = format!("a new entry for {name} has replaced the regrade from {title}");
            self.add(Reason::Regrade, student, &what);
        }
    }

    fn add_failures(&mut self, student: &Student, program_grade: &ProgramGrade) {
        let earned = program_grade.points();
        let mut add = |reason, what: &str| {
            let what = format!("{} earns {earned}: {what}", program_grade.program);
            self.add(reason, student, &what);
        };
        if let Outcome::DoesNotBuild(why) = &program_grade.outcome {
            return add(Reason::DoesNotBuild, why.lines().next().unwrap_or_default());
        }
        for repair in &program_grade.repairs {
            add(Reason::Repair, &repair.action);
        }

        let mut timed_out = Vec::new();
        let mut by_culprit: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for item in &program_grade.items {
            let failed: Vec<_> = item.failures().map(|(test, _)| test).collect();
            if failed.iter().any(|test| test.kind == FailureKind::TimedOut) {
                timed_out.push(item.name.as_str());
            }
            if failed.iter().all(|test| test.blocked_by.is_some())
                && let Some(culprit) = failed.first().and_then(|test| test.blocked_by.as_ref())
            {
                by_culprit.entry(culprit).or_default().push(&item.name);
            }
        }
        if !timed_out.is_empty() {
            add(Reason::Timeout, &format!("in {}", timed_out.join(", ")));
        }
        for (culprit, items) in by_culprit {
            let what = format!("{} failed through {culprit}", items.join(", "));
            add(Reason::LostThroughAnother, &what);
        }
    }

    fn add_unmarked_answers(&mut self, records: &[&Record], manual: &Manual) {
        let mut unmarked = Vec::new();
        for record in records {
            let mut programs = record.programs.values();
            let has_answers = programs.any(|program| program.program_grade.has_answers);
            if has_answers && manual.marks_of(&record.student.id).written.is_none() {
                unmarked.push(record.student.id.as_str());
            }
        }
        if !unmarked.is_empty() {
            let line = format!("Still to be marked in manual.csv: {}", unmarked.join(", "));
            self.lines.insert(Reason::UnmarkedAnswers, vec![line]);
        }
    }
}
