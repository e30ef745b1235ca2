//! Saying which item is to blame for a failure.
//!
//! The tests of `pop` need a board, so they all fail while `from_symbols` is missing or wrong. That
//! says nothing about `pop`, and the report should not seem to. But blame needs evidence: another
//! item gets it only if the failure came from a call of that item.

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
            Cause::Panicked(place) => test.panicked_at = Some(place.to_string()),
            Cause::Other => {}
        }
        if let Some(culprit) = self.culprit(&failure) {
            let advice = format!(
                "It failed inside {culprit}, which fails its own tests too. Fix that first."
            );
            test.failure = Some(format!("{advice}\n{}", failure.text));
            test.blocked_by = Some(culprit.to_owned());
        }
    }

    /// The earlier item whose code was running when the test failed. If that item passes its own
    /// tests, it was more likely given something wrong.
    fn culprit(&self, failure: &Failure) -> Option<&str> {
        let mut suspects = Vec::from_iter(failure.relying_on.as_deref());
        let sources = &self.repairer.compiled;
        if let Cause::Panicked(place) = &failure.cause
            && let Some(function) = self.program.function_at(place, sources)
        {
            suspects.extend(self.program.items_needing(&function, sources));
        }
        let mut earlier = self.earlier_items.iter();
        let culprit =
            earlier.find(|item| suspects.contains(&&*item.name) && !item.is_finished())?;
        Some(&culprit.name)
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
