//! The ways in which a test can end.

use std::process::ExitStatus;

use crate::clock;
use crate::report::{MEMORY_LIMIT_MIB, Panic, TODO_MESSAGE};

/// Each place is a `FILE:LINE`.
pub enum Ending {
    Passed,
    /// A check failed, and this explains it.
    Wrong(String),
    /// It met a `todo!()`.
    NotWritten {
        name: String,
        place: String,
    },
    Panicked {
        message: String,
        place: String,
    },
    OverflowedStack,
    OutOfMemory,
    /// The process ended in the middle of the test.
    Exited(ExitStatus),
    TimedOut,
    /// Its time ran out, and it had printed a great deal.
    TimedOutPrinting,
}

impl Ending {
    pub fn of_panic(panic: &Panic) -> Self {
        let place = panic.place.clone();
        let message = panic.message.clone();
        if place.is_empty() {
            Self::Wrong(message)
        } else if let Some(rest) = message.strip_prefix(TODO_MESSAGE) {
            let name = rest.strip_prefix(": ").unwrap_or("todo!()").to_owned();
            Self::NotWritten { name, place }
        } else {
            Self::Panicked { message, place }
        }
    }

    /// For a person.
    pub fn explain(&self) -> String {
        let seconds = clock::seconds();
        match self {
            Self::Passed => "It passed.".to_owned(),
            Self::Wrong(explanation) => explanation.clone(),
            Self::NotWritten { name, place } => format!("Not written yet: {name}, at {place}"),
            Self::Panicked { message, place } => format!("It panicked at {place}:\n{message}"),
            Self::OverflowedStack => {
                "It overflowed the stack. Look for calls that nest too deeply, or without end."
                    .to_owned()
            }
            Self::OutOfMemory => {
                format!(
                    "It used over {MEMORY_LIMIT_MIB} MiB. Look for a loop that never ends, or for \
                     copies\nthat each hold all the copies before them."
                )
            }
            Self::Exited(status) => format!("It ended before the test did ({status})."),
            Self::TimedOut => {
                format!("It was still running after {seconds} s. Look for an endless or slow loop.")
            }
            Self::TimedOutPrinting => format!(
                "It was still running after {seconds} s, and had printed a great deal.\n\
                 Printing is slow. Take out each println! and dbg!, and try again."
            ),
        }
    }

    /// For `cargo learn` and the grader: a kind, and a place if there is one.
    pub fn summary(&self) -> String {
        match self {
            Self::NotWritten { place, .. } => format!("not-written {place}"),
            Self::Panicked { place, .. } => format!("panicked {place}"),
            Self::TimedOut | Self::TimedOutPrinting => "timed-out".to_owned(),
            _ => "other".to_owned(),
        }
    }
}
