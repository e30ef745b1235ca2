//! The page that a student gets. It has none of the notes for staff.

use course::round_down;
use course::text::excerpt;

use super::manual::Adjustment;
use super::mark::Mark;
use super::markdown::{INDENT, escaped};
use super::record::ProgramRecord;
use crate::grader::doubt::{self, Root};
use crate::grader::{FailureKind, Outcome, ProgramGrade, Repair, StepGrade};

/// How many of a step's failures are shown in full. One mistake often fails every test.
const MAX_FAILURES_SHOWN: usize = 3;

pub fn page(mark: &Mark) -> String {
    let Mark { record, manual, .. } = mark;
    let mut page = format!("# Feedback for {}\n\n", escaped(&record.student.title()));
    if let Some(error) = record.error() {
        page += &format!("This could not be graded:\n\n{}\n", excerpt(error, INDENT));
    }
    let begun = record.programs.values().filter(|program| program.is_begun);
    let grades: Vec<&ProgramGrade> = begun.map(|program| &program.program_grade).collect();
    let mut roots = doubt::roots(&grades);
    roots.retain(|root| root.grade.outcome == Outcome::Tested);
    if let Some(root) = roots.first() {
        page += &format!("**Look at this first.** {}.\n\n", escaped(&root.describe()));
    }

    page += &points_table(mark);
    for line in manual.comment.lines() {
        page += &format!("{}\n\n", escaped(line));
    }
    for grade in grades {
        page += &program_section(grade);
    }
    page.trim_end().to_owned() + "\n"
}

fn points_table(mark: &Mark) -> String {
    let Mark { record, manual, .. } = mark;
    let Some(total) = mark.total() else {
        return "This has no mark yet.\n\n".to_owned();
    };
    let mut table = "| Part | Points |\n|---|---|\n".to_owned();
    if let Some(points) = manual.points {
        table += &format!("| Programs, as marked by a person | {points} |\n");
    } else {
        for (name, program) in &record.programs {
            table += &format!("| {name} | {} |\n", points_of(program));
        }
    }
    if let Some(points) = manual.written {
        table += &format!("| Written answers | {points} |\n");
    }
    if let Some(points) = mark.adjustment() {
        let share = match manual.adjust {
            Some(Adjustment::Percent(percent)) => format!(" of {percent}%"),
            _ => String::new(),
        };
        table += &format!("| Adjustment{share} | {points} |\n");
    }
    table += &format!("| **Total** | **{total}** |\n");
    if let Some(scale) = mark.scale {
        table += &format!(
            "| On the course site, where {} earns {} | **{}** |\n",
            scale.out_of,
            scale.maximum,
            mark.scaled(total)
        );
    }
    if manual.points.is_none() && doubt::reason_to_hold(&record.grades()).is_some() {
        table += "\nThis mark is not final. A person has to look at what the tests cannot judge.\n";
    }
    table + "\n"
}

/// This is all that the feedback says of a program that was not begun.
fn points_of(program: &ProgramRecord) -> String {
    let program_grade = &program.program_grade;
    let points = format!("{} of {}", program_grade.points(), program_grade.out_of());
    if program.is_begun {
        points
    } else if program.is_handed_in() {
        points + ": not begun"
    } else {
        points + ": not handed in"
    }
}

fn program_section(grade: &ProgramGrade) -> String {
    let mut text = format!("## {}\n\n", grade.program);
    if let Outcome::DoesNotBuild(why) = &grade.outcome {
        return text + &excerpt(why, INDENT) + "\n";
    }
    text += "| Step | Tests passed | Points from the tests |\n|---|---|---|\n";
    for step in &grade.steps {
        let tests = format!("{} of {}", step.passed().count(), step.tests.len());
        let points = format!("{} of {}", round_down(step.points()), step.out_of);
        let doubt = if step.root.is_some() {
            ", in doubt"
        } else {
            ""
        };
        text += &format!("| {} | {tests} | {points}{doubt} |\n", step.name);
    }
    text += "\n";
    for warning in &grade.warnings {
        text += &format!("**Warning:** {}.\n\n", escaped(warning));
    }

    let mut repairs: Vec<&Repair> = grade.repairs.iter().collect();
    for root in doubt::roots(&[grade]) {
        text += &root_section(&root, &mut repairs);
    }
    if !repairs.is_empty() {
        text += "### Other changes that were needed\n\n";
    }
    for repair in repairs {
        text += &format!("{}\n", excerpt(&repair.explanation(), INDENT));
    }
    text
}

/// This takes the repairs that it shows out of `repairs`.
fn root_section(root: &Root, repairs: &mut Vec<&Repair>) -> String {
    let step = root.step;
    let mut text = format!("### {}\n\n", step.name);
    let own = repairs.extract_if(.., |repair| repair.step.as_ref() == Some(&step.name));
    let explanations: Vec<String> = own.map(Repair::explanation).collect();
    // A repair explains the failures better than they do themselves.
    let shown = if explanations.is_empty() {
        MAX_FAILURES_SHOWN
    } else {
        0
    };
    text += &failures(step, shown);
    for explanation in explanations {
        text += &format!("{}\n", excerpt(&explanation, INDENT));
    }
    for other in &root.others {
        text += &format!(
            "#### {}, which may fail only because of that\n\n",
            other.name
        );
        // It may have a mistake of its own too, which only a wrong result could show.
        let has_wrong_result = other
            .tests
            .iter()
            .all(|test| test.panicked_at.is_none() && test.kind == FailureKind::Wrong);
        text += &failures(other, usize::from(has_wrong_result));
    }
    text
}

/// Names each test of a step that failed, and shows the first few failures that differ.
fn failures(step: &StepGrade, max_shown: usize) -> String {
    let mut names = Vec::new();
    let mut shown = Vec::new();
    let mut places = Vec::new();
    for (test, why) in step.failures() {
        let hidden = if test.is_hidden { " (hidden)" } else { "" };
        names.push(format!("`{}`{hidden}", test.name));
        let is_same_panic = test.panicked_at.is_some() && places.contains(&&test.panicked_at);
        if shown.len() < max_shown && !shown.contains(&why) && !is_same_panic {
            shown.push(why);
            places.push(&test.panicked_at);
        }
    }
    let mut text = format!("Failed: {}.\n\n", names.join(", "));
    for why in shown {
        text += &format!("{}\n", excerpt(why, INDENT));
    }
    text
}
