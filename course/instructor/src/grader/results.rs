//! The result of grading, and the points that it comes to.

use course::round_down;
use serde::{Deserialize, Serialize};

/// The marks for one program.
#[derive(Clone, Serialize, Deserialize)]
pub struct ProgramGrade {
    /// The program's name.
    pub program: String,
    /// Whether the tests could run.
    pub outcome: Outcome,
    /// What had to be changed before they could.
    pub repairs: Vec<Repair>,
    /// The rubric's steps, in order.
    #[serde(rename = "items")]
    pub steps: Vec<StepGrade>,
    /// The rules of the sheet that were broken, and other things that the student is told too.
    #[serde(default)]
    pub warnings: Vec<String>,
    /// What no test can judge, for the staff alone to look at.
    pub notes: Vec<String>,
    /// The compiler's first error about a feature that it calls unstable, if there was one.
    #[serde(default)]
    pub unstable: Option<String>,
    /// Whether any written question has an answer, or a document may have one.
    pub has_answers: bool,
}

/// Whether the tests of a program could run.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// They ran.
    Tested,
    /// There was no code to test.
    NotHandedIn,
    /// No repair made it compile. The text is the compiler's.
    DoesNotBuild(String),
}

/// A change that made the code compile.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Repair {
    /// What sort it was.
    pub kind: RepairKind,
    /// The full name of the function that it was made in, if it was made in one.
    pub function: Option<String>,
    /// The step of that function. After a fix it earns nothing. A stub costs just the tests that
    /// call it.
    #[serde(rename = "costs")]
    pub step: Option<String>,
    /// What was done, such as "`undo` does not compile, and was replaced by its stub".
    pub action: String,
    /// The compiler's message. It is empty if the error only followed from another repair.
    pub message: String,
    /// The lines that a fix changed, as they were afterward. It is empty if the step
    /// fails its tests even so, since the change is then no fix to copy.
    pub new_lines: String,
}

/// The sorts of repair.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum RepairKind {
    /// A small edit, which keeps the student's code.
    Fixed,
    /// Code was taken out, or a stub stands in its place.
    #[default]
    Removed,
}

/// The marks for one step of the rubric.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StepGrade {
    /// The step's name.
    pub name: String,
    /// What it is worth.
    pub out_of: f64,
    /// Its visible tests, and then its hidden ones.
    pub tests: Vec<TestResult>,
    /// If it fails, a sentence that says where.
    #[serde(default)]
    pub cause: Option<String>,
    /// If its lost points are in doubt, the failing step at the root of that.
    #[serde(default)]
    pub root: Option<String>,
}

/// How one test went.
#[derive(Clone, Serialize, Deserialize)]
pub struct TestResult {
    /// Its full name, such as `pop::nothing_floats`.
    pub name: String,
    /// Whether it is one of the hidden tests.
    pub is_hidden: bool,
    /// Why it failed, or `None` if it passed.
    pub failure: Option<String>,
    /// What sort of failure that was.
    #[serde(default)]
    pub kind: FailureKind,
    /// The line that panicked, if one did.
    #[serde(default)]
    pub panicked_at: Option<String>,
}

/// The sorts of failure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum FailureKind {
    /// A wrong result, a panic, or any other.
    #[default]
    Wrong,
    /// Its time ran out.
    TimedOut,
    /// It met a `todo!()` or a stub.
    NotWritten,
    /// Its step earns nothing, whatever the test says.
    NotRun,
}

impl ProgramGrade {
    /// The points earned, rounded down to tenths.
    pub fn points(&self) -> f64 {
        round_down(self.steps.iter().map(StepGrade::points).sum())
    }

    /// What the program is worth.
    pub fn out_of(&self) -> f64 {
        round_down(self.steps.iter().map(|step| step.out_of).sum())
    }

    /// The lost points that the tests cannot judge.
    pub fn points_in_doubt(&self) -> f64 {
        let in_doubt = self.steps.iter().filter(|step| step.root.is_some());
        in_doubt.map(StepGrade::points_lost).sum()
    }

    /// The first step with a test that failed.
    pub fn first_unfinished(&self) -> Option<&StepGrade> {
        self.steps.iter().find(|step| !step.is_finished())
    }

    /// All that a person should know beside the points.
    pub fn remarks(&self) -> Vec<String> {
        let program = &self.program;
        let mut remarks = self.notes_for_a_person();
        for repair in &self.repairs {
            remarks.push(format!("{program}: {}", repair.action));
        }
        match self.outcome {
            Outcome::Tested => {}
            Outcome::NotHandedIn => remarks.push(format!("{program} not handed in")),
            Outcome::DoesNotBuild(_) => remarks.push(format!("{program} does not build")),
        }
        remarks
    }

    /// The warnings and the notes, with one more if there are answers to mark.
    pub fn notes_for_a_person(&self) -> Vec<String> {
        let mut notes = [self.warnings.clone(), self.notes.clone()].concat();
        if self.has_answers {
            notes.push(format!("{} has written answers to mark", self.program));
        }
        notes
    }
}

impl StepGrade {
    /// The points earned.
    pub fn points(&self) -> f64 {
        self.passed().map(|test| self.worth_of(test)).sum()
    }

    /// The points not earned.
    pub fn points_lost(&self) -> f64 {
        self.out_of - self.points()
    }

    /// Fails each of its tests, because of a rule.
    pub fn forfeit(&mut self, why: &str) {
        for test in &mut self.tests {
            test.failure = Some(why.to_owned());
            test.kind = FailureKind::NotRun;
            test.panicked_at = None;
        }
    }

    /// What one of the step's tests is worth. If there are hidden tests, they share one half of
    /// the points, and the visible ones share the other.
    pub fn worth_of(&self, test: &TestResult) -> f64 {
        let is_alike = |other: &&TestResult| other.is_hidden == test.is_hidden;
        let alike = self.tests.iter().filter(is_alike).count();
        let share = if alike == self.tests.len() { 1.0 } else { 0.5 };
        self.out_of * share / alike as f64
    }

    /// The tests that passed.
    pub fn passed(&self) -> impl Iterator<Item = &TestResult> {
        self.tests.iter().filter(|test| test.failure.is_none())
    }

    /// The tests that failed, each with its failure.
    pub fn failures(&self) -> impl Iterator<Item = (&TestResult, &str)> {
        let tests = self.tests.iter();
        tests.filter_map(|test| Some((test, test.failure.as_deref()?)))
    }

    /// Whether every test passed.
    pub fn is_finished(&self) -> bool {
        self.failures().next().is_none()
    }
}

impl Repair {
    /// All that the student should know of it.
    pub fn explanation(&self) -> String {
        const MAX_LINES_OF_A_MESSAGE: usize = 25;
        let mut lines = vec![format!("{}.", self.action)];
        let message = self.message.lines().take(MAX_LINES_OF_A_MESSAGE);
        lines.extend(message.map(String::from));
        if !self.new_lines.is_empty() {
            lines.push(format!("It was tested with this fix:\n{}", self.new_lines));
        }
        lines.join("\n")
    }
}

impl TestResult {
    /// A test that has not failed.
    pub fn new(name: String, is_hidden: bool) -> Self {
        Self {
            name,
            is_hidden,
            failure: None,
            kind: FailureKind::default(),
            panicked_at: None,
        }
    }

    /// Its name, and whether it is hidden.
    pub fn title(&self) -> String {
        let mark = if self.is_hidden { " (hidden)" } else { "" };
        format!("{}{mark}", self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_tests_carry_half_of_a_step() {
        let test = |is_hidden, failure: Option<&str>| TestResult {
            failure: failure.map(String::from),
            ..TestResult::new(String::new(), is_hidden)
        };
        let mut step = StepGrade {
            out_of: 12.0,
            tests: vec![test(false, None), test(false, None), test(false, Some(""))],
            ..StepGrade::default()
        };
        assert_eq!(step.points(), 8.0);
        step.tests.push(test(true, Some("")));
        assert_eq!(step.points(), 4.0);
        step.tests.push(test(true, None));
        assert_eq!(step.points(), 7.0);
    }
}
