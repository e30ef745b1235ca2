//! Which lost points are *in doubt*.
//!
//! The tests of `pop` need a board, so they all fail while `from_symbols` is missing or wrong. That
//! says nothing about `pop`, which may be right or wrong. So when a written step fails, and a step
//! that it relies on fails too, the grader does not judge it. It names the step at the *root*, and
//! leaves the rest to a person.

use std::collections::BTreeSet;

use super::results::{ProgramGrade, StepGrade};

/// A mark is held if more than this share of the homework's points is in doubt.
const MAX_SHARE_IN_DOUBT: f64 = 0.1;

/// What the tests of one step have shown.
pub struct Evidence {
    /// Whether any of them failed. For code that did not compile, that is with its fix.
    pub fails: bool,
    /// Whether its points depend on them: it is written, and does not lose them by a rule.
    pub is_judged: bool,
    /// The steps that its tests need, and those whose code ran in a test that failed.
    pub relies_on: BTreeSet<String>,
}

/// A step that fails, together with the steps that are in doubt because of it.
pub struct Root<'a> {
    pub grade: &'a ProgramGrade,
    pub step: &'a StepGrade,
    /// In the order of work.
    pub others: Vec<&'a StepGrade>,
}

/// Gives each step that is in doubt its root: the first failing step that it relies on, or that
/// one's own root. `evidence` has an entry for each of the `steps`.
pub fn find_roots(steps: &mut [StepGrade], evidence: &[Evidence]) {
    for (index, own) in evidence.iter().enumerate() {
        if !own.fails || !own.is_judged {
            continue;
        }
        let is_a_cause = |&other: &usize| {
            other != index && evidence[other].fails && own.relies_on.contains(&steps[other].name)
        };
        if let Some(cause) = (0..steps.len()).find(is_a_cause) {
            let cause = &steps[cause];
            steps[index].root = Some(cause.root.as_ref().unwrap_or(&cause.name).clone());
        }
    }
}

/// All that fails in these programs, with the root that costs most first.
pub fn roots<'a>(grades: &[&'a ProgramGrade]) -> Vec<Root<'a>> {
    let mut roots = Vec::new();
    for grade in grades {
        for step in &grade.steps {
            let is_under_it = |other: &&StepGrade| {
                other.name != step.name && other.root.as_ref() == Some(&step.name)
            };
            let others: Vec<&StepGrade> = grade.steps.iter().filter(is_under_it).collect();
            let is_under_another = step.root.as_ref().is_some_and(|root| *root != step.name);
            if !others.is_empty() || !(step.is_finished() || is_under_another) {
                roots.push(Root {
                    grade,
                    step,
                    others,
                });
            }
        }
    }
    roots.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
    roots
}

/// Why the tests' mark for these programs cannot be final, if it cannot.
pub fn reason_to_hold(grades: &[&ProgramGrade]) -> Option<String> {
    if let Some(error) = grades.iter().find_map(|grade| grade.unstable.as_ref()) {
        return Some(format!(
            "it uses a feature that the grader's Rust calls unstable, which may be newer Rust or \
             may be a slip ({error})"
        ));
    }
    let sum = |part: fn(&ProgramGrade) -> f64| grades.iter().map(|grade| part(grade)).sum();
    let in_doubt = course::round_down(sum(ProgramGrade::points_in_doubt));
    if in_doubt <= MAX_SHARE_IN_DOUBT * sum(ProgramGrade::out_of) {
        return None;
    }
    let lowest = course::round_down(sum(ProgramGrade::points));
    let highest = course::round_down(lowest + in_doubt);
    let roots = roots(grades);
    let root = roots.iter().find(|root| !root.others.is_empty())?;
    Some(format!(
        "it earns from {lowest} to {highest} points. {}",
        root.describe()
    ))
}

impl Root<'_> {
    /// The points that it and the steps under it have lost.
    pub fn cost(&self) -> f64 {
        let others: f64 = self.others.iter().map(|step| step.points_lost()).sum();
        self.step.points_lost() + others
    }

    /// What fails and where, and which steps that puts in doubt.
    pub fn describe(&self) -> String {
        let step = self.step;
        let mut text = match &step.cause {
            Some(cause) => cause.clone(),
            None => format!("The step {} fails", step.name),
        };
        if !self.others.is_empty() {
            let names: Vec<&str> = self.others.iter().map(|other| &*other.name).collect();
            text += &format!(
                ". Until that is right, the tests cannot judge {}",
                names.join(", ")
            );
        }
        text
    }
}
