//! Saying which item is to blame for a failure.
//!
//! The tests of `pop` need a board, so they all fail while `from_symbols` is missing or wrong. That
//! says nothing about `pop`, and the report should not seem to.

use course::testing::{Cause, Failure};
use course::{Place, Program};

use crate::grader::repair::Repairer;
use crate::grader::results::{FailureKind, ItemGrade, RepairKind, TestResult};

/// What a failure is judged against.
pub struct Blame<'a> {
    pub program: &'a Program,
    pub repairer: &'a Repairer<'a>,
    /// The item that the test belongs to.
    pub item: &'a str,
    pub earlier_items: &'a [ItemGrade],
}

impl Blame<'_> {
    /// Notes a failure in the result of its test.
    pub fn record(&self, failure: Failure, test: &mut TestResult) {
        test.failure = Some(failure.text.clone());
        match &failure.cause {
            Cause::NotWritten(place) => return self.record_todo(place, test),
            Cause::TimedOut => test.kind = FailureKind::TimedOut,
            Cause::Panicked(_) | Cause::Other => test.kind = FailureKind::Wrong,
        }
        let needs = self.program.rubric.step(self.item).needs;
        let mut earlier = self.earlier_items.iter();
        if let Some(other) =
            earlier.find(|other| needs.contains(&other.name) && !other.is_finished())
        {
            let advice = format!(
                "This test relies on {}, which fails too. Fix that first.",
                other.name
            );
            test.failure = Some(format!("{advice}\n{}", failure.text));
            test.blocked_by = Some(other.name.clone());
        }
    }

    fn record_todo(&self, place: &Place, test: &mut TestResult) {
        test.kind = FailureKind::NotWritten;
        let Some(function) = self.program.function_at(place, &self.repairer.compiled) else {
            return;
        };
        let name = function.full_name();
        let repair = self.repairer.repairs.iter().find(|repair| {
            repair.kind == RepairKind::Removed && repair.function.as_ref() == Some(&name)
        });
        let is_students = self
            .program
            .function_at(place, &self.repairer.sources)
            .is_some();
        let mut cause = match repair {
            Some(repair) => format!("{}.", repair.action),
            None if is_students => {
                format!("`{name}` is not written yet: there is a todo!() at {place}")
            }
            None => format!("`{name}` was replaced by its stub."),
        };

        let culprit = self.program.item_of(&function).unwrap_or(&function.name);
        if culprit != self.item {
            cause = format!("blocked by {culprit}\n{cause}");
            test.blocked_by = Some(culprit.to_owned());
        }
        test.failure = Some(cause);
    }
}

/// Fails each test of an item, without running it.
pub fn forfeit(item: &mut ItemGrade, why: &str) {
    for test in &mut item.tests {
        test.failure = Some(why.to_owned());
        test.kind = FailureKind::NotRun;
    }
}
