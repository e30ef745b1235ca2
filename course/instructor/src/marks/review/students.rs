//! The students whose marks a person should check: one line for each, with the most at stake first.

use std::collections::BTreeMap;

use course::round_down;

use crate::grader::{FailureKind, Outcome, ProgramGrade};
use crate::marks::mark::Mark;
use crate::marks::record::Record;

/// Why a mark may not be the one that a person would give.
#[derive(Default)]
struct Findings {
    /// The points that were lost in another way than by a wrong result in the step itself.
    at_stake: f64,
    /// The root cause comes first.
    causes: Vec<String>,
}

pub fn lines(marks: &[Mark]) -> Vec<String> {
    let mut all = Vec::new();
    for Mark { record, .. } in marks {
        let findings = Findings::of(record);
        if !findings.causes.is_empty() {
            all.push((record, findings));
        }
    }
    all.sort_by(|(_, a), (_, b)| b.at_stake.total_cmp(&a.at_stake));

    let mut lines = Vec::new();
    for (record, findings) in all {
        lines.push(format!(
            "{} earns {}, with {} at stake: {}.",
            record.student.title(),
            record.points(),
            round_down(findings.at_stake),
            findings.causes.join("; ")
        ));
    }
    lines
}

impl Findings {
    fn of(record: &Record) -> Self {
        let mut findings = Self::default();
        for (name, program) in &record.programs {
            let grade = &program.program_grade;
            if program.is_begun {
                findings.add_failures(grade);
            } else if record.has_work() {
                findings.at_stake += grade.out_of() - grade.points();
                findings.causes.push(format!("{name} is not begun"));
            }
            findings.causes.extend(grade.warnings.clone());
            findings.causes.extend(grade.notes.clone());
        }

        let history = &record.history;
        if let Some(why) = &history.kept {
            findings
                .causes
                .push(format!("an earlier mark was kept, since {why}"));
        }
        if let Some(title) = &history.regrade {
            findings.causes.push(format!("regraded from {title}"));
        }
        if let Some(title) = &history.replaced {
            findings
                .causes
                .push(format!("a new entry has replaced the regrade from {title}"));
        }
        findings
    }

    fn add_failures(&mut self, grade: &ProgramGrade) {
        if let Outcome::DoesNotBuild(why) = &grade.outcome {
            self.at_stake += grade.out_of();
            self.causes
                .push(Vec::from_iter(why.lines().take(2)).join(" "));
            return;
        }
        // Later repairs often only follow from the first.
        if let Some((first, others)) = grade.repairs.split_first() {
            self.causes.push(match others.len() {
                0 => first.action.clone(),
                more => format!("{} (and {more} more repairs)", first.action),
            });
        }

        let mut timed_out = Vec::new();
        let mut by_culprit: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for item in &grade.items {
            let name = item.name.as_str();
            for (test, _) in item.failures() {
                let is_stub = test.kind == FailureKind::NotWritten && !grade.repairs.is_empty();
                if let Some(culprit) = &test.blocked_by {
                    by_culprit.entry(culprit).or_default().push(name);
                } else if test.kind == FailureKind::TimedOut {
                    timed_out.push(name);
                } else if test.kind != FailureKind::NotRun && !is_stub {
                    continue;
                }
                self.at_stake += item.worth_of(test);
            }
        }
        for (culprit, mut items) in by_culprit {
            items.dedup();
            self.causes.push(format!(
                "{culprit} also fails tests of {}",
                items.join(", ")
            ));
        }
        timed_out.dedup();
        if !timed_out.is_empty() {
            self.causes
                .push(format!("out of time in {}", timed_out.join(", ")));
        }
    }
}
