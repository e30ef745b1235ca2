//! Saying whose fault it is when a test meets a `todo!()`.
//!
//! The tests of `pop` need a board, so they all fail while `from_symbols` is missing. That says
//! nothing about `pop`, and the report should not seem to.

use course::Program;
use course::testing::{Cause, Failure};

use crate::repair::Repairer;

/// The text of a failure of one of `item`'s tests. It is reworded if it is a `todo!()`.
pub fn explain(failure: Failure, item: &str, program: &Program, repairer: &Repairer) -> String {
    let Cause::NotWritten(place) = &failure.cause else {
        return failure.text;
    };
    let Some(function) = program.function_at(place, &repairer.compiled) else {
        return failure.text;
    };
    let name = function.full_name();
    let quoted = format!("`{name}`");
    let repair = repairer.repairs.iter().find(|r| r.action.contains(&quoted));
    let cause = match repair {
        Some(repair) => format!("{}.", repair.action),
        None if place.file.contains("stubs_for_") => format!("{quoted} was replaced by its stub."),
        None => format!("{quoted} is not written yet: there is a todo!() at {place}"),
    };
    match program.item_of(&function) {
        Some(own) if own == item => cause,
        Some(other) => format!("blocked by {other}\n{cause}"),
        None => format!("blocked by {}\n{cause}", function.name),
    }
}
