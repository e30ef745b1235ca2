//! The students whose marks a person should check: one line for each, with the most lost first.

use course::round_down;

use crate::grader::doubt::{self, Root};
use crate::grader::{FailureKind, Outcome, ProgramGrade};
use crate::marks::mark::Mark;
use crate::marks::record::Record;

pub fn lines(marks: &[Mark]) -> Vec<String> {
    let mut records: Vec<&Record> = marks.iter().map(|mark| mark.record).collect();
    records.sort_by(|a, b| a.points().total_cmp(&b.points()));

    let mut lines = Vec::new();
    for record in records {
        let findings = findings(record);
        if findings.is_empty() {
            continue;
        }
        let mut line = format!("{} earns {}", record.student.title(), record.points());
        let grades = record.grades().into_iter();
        let in_doubt = round_down(grades.map(ProgramGrade::points_in_doubt).sum());
        if in_doubt > 0.0 {
            line += &format!(", with {in_doubt} more in doubt");
        }
        lines.push(format!("{line}: {}.", findings.join("; ")));
    }
    lines
}

/// Why a mark may not be the one that a person would give. What costs most comes first.
fn findings(record: &Record) -> Vec<String> {
    let mut findings = Vec::new();
    let mut tested = Vec::new();
    for (name, program) in &record.programs {
        let grade = &program.program_grade;
        if !program.is_begun {
            if record.has_work() {
                findings.push(format!("{name} is not begun"));
            }
        } else if let Outcome::DoesNotBuild(why) = &grade.outcome {
            let start: Vec<&str> = why.lines().take(2).collect();
            findings.push(start.join(" "));
        } else {
            tested.push(grade);
        }
    }

    for root in doubt::roots(&tested) {
        let repairs = &root.grade.repairs;
        let name = Some(&root.step.name);
        let is_repaired = repairs.iter().any(|repair| repair.step.as_ref() == name);
        if has_timed_out(&root) {
            findings.push(format!("{} (it runs out of time)", root.describe()));
        } else if is_repaired || !root.others.is_empty() {
            findings.push(root.describe());
        }
    }
    for grade in record.grades() {
        // Later repairs often only follow from the first.
        let other_repair = grade.repairs.iter().find(|repair| repair.step.is_none());
        findings.extend(other_repair.map(|repair| repair.action.clone()));
        findings.extend(grade.warnings.clone());
        findings.extend(grade.notes.clone());
    }

    let history = &record.history;
    if let Some(why) = &history.kept {
        findings.push(format!("an earlier mark was kept, since {why}"));
    }
    if let Some(title) = &history.regrade {
        findings.push(format!("regraded from {title}"));
    }
    if let Some(title) = &history.replaced {
        findings.push(format!("a new entry has replaced the regrade from {title}"));
    }
    findings
}

fn has_timed_out(root: &Root) -> bool {
    let mut tests = root.step.tests.iter();
    tests.any(|test| test.kind == FailureKind::TimedOut)
}
