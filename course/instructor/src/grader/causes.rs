//! Saying why a test or a step failed, and where in the student's code to look.

use course::source::{Function, modules};
use course::testing::{Cause, Failure};
use course::{Place, Program};

use super::repair::Repairer;
use super::results::{FailureKind, RepairKind, TestResult};

/// The code of one step, as it was tested.
pub struct StepCode<'a> {
    program: &'a Program,
    repairer: &'a Repairer<'a>,
    step: &'a str,
}

impl<'a> StepCode<'a> {
    pub fn new(program: &'a Program, repairer: &'a Repairer, step: &'a str) -> Self {
        Self {
            program,
            repairer,
            step,
        }
    }

    /// Notes a failure in the result of its test.
    pub fn record(&self, failure: &Failure, test: &mut TestResult) {
        test.failure = Some(failure.text.clone());
        match &failure.cause {
            Cause::NotWritten(place) => {
                test.kind = FailureKind::NotWritten;
                if let Some(function) = self.function_at(place) {
                    let mut text = format!("{}.", self.why_not_written(&function, place));
                    if let Some(owner) = self.owner_of(&function).filter(|&own| own != self.step) {
                        text = format!("blocked by {owner}\n{text}");
                    }
                    test.failure = Some(text);
                }
            }
            Cause::TimedOut => test.kind = FailureKind::TimedOut,
            Cause::Panicked(place) => test.panicked_at = Some(place.to_string()),
            Cause::Other => {}
        }
    }

    /// False if one of its functions is blank, or one of its tests met a `todo!()` of its own.
    pub fn is_written(&self, failures: &[&Failure]) -> bool {
        let meets_own_todo = |failure: &&Failure| match &failure.cause {
            Cause::NotWritten(place) => self.own_function_at(place).is_some(),
            _ => false,
        };
        let has_blank = self.functions().iter().any(|(_, own)| own.is_blank());
        !has_blank && !failures.iter().any(meets_own_todo)
    }

    /// Where the step goes wrong, as far as its failures show. A wrong result points at no line, so
    /// then this names each of the step's functions.
    pub fn cause(&self, failures: &[&Failure]) -> String {
        let step = self.step;
        for failure in failures {
            if let Cause::NotWritten(place) | Cause::Panicked(place) = &failure.cause
                && let Some(function) = self.own_function_at(place)
            {
                return match failure.cause {
                    Cause::NotWritten(_) => self.why_not_written(&function, place),
                    _ => format!("`{}` panics, at {place}", function.full_name()),
                };
            }
        }
        let mut places = Vec::new();
        for (path, function) in self.functions() {
            let name = function.full_name();
            places.push(format!("`{name}` at {path}:{}", function.line));
        }
        let program = &self.program.name;
        format!(
            "The step {step} of {program} fails: see {}",
            places.join(", ")
        )
    }

    fn why_not_written(&self, function: &Function, place: &Place) -> String {
        let name = function.full_name();
        let mut repairs = self.repairer.repairs.iter();
        let repair = repairs.find(|repair| {
            repair.kind == RepairKind::Removed && repair.function.as_ref() == Some(&name)
        });
        let is_students = self.program.function_at(place, &self.repairer.sources);
        match (repair, is_students) {
            (Some(repair), Some(_)) => format!("{}, at {place}", repair.action),
            (Some(repair), None) => repair.action.clone(),
            (None, Some(_)) => {
                format!("`{name}` is not written yet: there is a todo!() at {place}")
            }
            (None, None) => format!("`{name}` was replaced by its stub"),
        }
    }

    /// Those that the rubric gives it, each with its file.
    fn functions(&self) -> Vec<(String, Function)> {
        let mut functions = modules::functions(&self.repairer.compiled);
        functions.retain(|(_, function)| self.program.step_of(function) == Some(self.step));
        functions
    }

    fn own_function_at(&self, place: &Place) -> Option<Function> {
        let function = self.function_at(place);
        function.filter(|function| self.owner_of(function) == Some(self.step))
    }

    fn function_at(&self, place: &Place) -> Option<Function> {
        self.program.function_at(place, &self.repairer.compiled)
    }

    fn owner_of(&self, function: &Function) -> Option<&str> {
        self.program.owner_of(function, &self.repairer.compiled)
    }
}
