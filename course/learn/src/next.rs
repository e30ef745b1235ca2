//! The next thing to do in one program: what, where, why, and the hints for it.

use course::cargo::{self, Diagnostic};
use course::files::Files;
use course::signatures::Change;
use course::source::modules;
use course::testing::Cause;
use course::{Place, Program};

use crate::check::{Check, Step};
use crate::compiler;

/// These warnings often explain a failing test. Others, on style, can wait until the finish.
const LINTS_THAT_MEAN_A_BUG: [&str; 6] = [
    "path_statements",
    "unconditional_recursion",
    "unreachable_code",
    "unreachable_patterns",
    "unused_assignments",
    "unused_must_use",
];

const FORBIDDEN: &str = "\
Its tests pass, but it uses something that TASK.md does not allow, so it earns
nothing. Write it without that.";

pub struct Next {
    /// What to do.
    pub task: String,
    pub place: Option<Place>,
    /// The first failure, or the compiler's first error.
    pub detail: String,
    /// What to do about it, if it is a usual mistake.
    pub advice: Option<String>,
    /// The step whose hints apply, if any does.
    pub step: Option<String>,
}

impl Next {
    pub fn new(task: &str, detail: &str) -> Self {
        Self {
            task: task.to_owned(),
            place: None,
            detail: detail.to_owned(),
            advice: None,
            step: None,
        }
    }

    pub fn add_advice(&mut self, program: &Program) {
        self.advice = program.rubric.advice_for(&self.detail);
    }

    pub fn for_missing_file(path: &str) -> Self {
        let detail = format!(
            "This file is missing. If it had your work in it, try your editor's undo and the trash \
             first. Otherwise this command brings back the file as it was handed out:\n\n\
             cargo learn --reset {path}"
        );
        Self::new(&format!("put back {path}"), &detail)
    }

    pub fn for_signature(change: &Change, program: &Program) -> Self {
        let cause = format!(
            "{}.\nYour work is marked with tests that rely on that.",
            change.description
        );
        let mut next = Self::new("put back a signature", &cause);
        next.place = Some(program.place(&change.path, change.line));
        next.add_advice(program);
        next
    }

    /// For a step that compiles.
    pub fn for_step(step: &Step, program: &Program, sources: &Files, check: &Check) -> Self {
        let mut next = Self::new(
            &step.name,
            "Its visible tests pass. Hidden ones try the same rules on more inputs.",
        );
        next.step = Some(step.name.clone());
        next.place = first_function_of(step, program, sources);
        let Some(test) = &step.first_failure else {
            if step.is_forbidden {
                next.detail = FORBIDDEN.to_owned();
            }
            return next;
        };

        next.detail = format!("The test {} fails.\n{}", test.name, test.failure.text);
        if let Cause::NotWritten(place) | Cause::Panicked(place) = &test.failure.cause {
            if let Some(function) = program.function_at(place, sources) {
                next.place = Some(place.clone());
                if matches!(test.failure.cause, Cause::NotWritten(_)) {
                    next.detail = format!(
                        "`{}` is not written yet. Replace its todo!() with your code.\n\
                         The comment above it says what it must do.",
                        function.full_name()
                    );
                }
            }
        }
        next.add_advice(program);
        let needs = program.rubric.step(&step.name).needs;
        let is_lacking = |other: &&Step| needs.contains(&other.name) && !other.is_done();
        if let Some(other) = check.steps.iter().find(is_lacking) {
            next.advice = Some(format!(
                "Its tests rely on {}, which is not done yet.",
                other.name
            ));
        }
        if matches!(test.failure.cause, Cause::NotWritten(_)) {
            return next;
        }
        let mut warnings = check.build.warnings.iter();
        if let Some(warning) = warnings.find(|found| may_explain(found, step, program, sources)) {
            // Each note stands under the message that it is about.
            if let Some(advice) = &next.advice {
                next.detail += &format!("\n\n{advice}");
            }
            let warning = compiler::text_of(warning);
            next.detail += &format!("\n\nThis warning may or may not be the cause:\n{warning}");
            next.advice = program.rubric.advice_for(&warning);
        }
        next
    }
}

/// Whether a warning points at a likely bug in a step's functions, or in their helpers.
fn may_explain(warning: &Diagnostic, step: &Step, program: &Program, sources: &Files) -> bool {
    let place = cargo::place_of(warning);
    let Some(function) = place.and_then(|place| program.function_at(&place, sources)) else {
        return false;
    };
    LINTS_THAT_MEAN_A_BUG.contains(&cargo::code_of(warning))
        && program
            .steps_needing(&function, sources)
            .contains(&step.name.as_str())
}

/// A wrong result points at no line, so this gives that of the step's first function.
fn first_function_of(step: &Step, program: &Program, sources: &Files) -> Option<Place> {
    let functions = modules::functions(sources);
    for name in program.rubric.step(&step.name).functions {
        for (path, function) in &functions {
            if function.is_called(&name) && program.step_of(function).is_some() {
                return Some(program.place(path, function.line));
            }
        }
    }
    None
}
