//! Advice on which flag fixes an error. The viewer shows it, and so does the command line.

use anyhow::anyhow;

use crate::Error;

/// The library knows nothing of the command line, so its errors name only a cause. This adds the
/// flag that would help, if there is one.
pub fn add_advice(error: anyhow::Error) -> anyhow::Error {
    // An `anyhow::Error` can hold any type of error. This asks whether it holds the library's.
    let advice = match error.downcast_ref() {
        Some(Error::FillsThePlane(_)) => "give it a board with --size",
        Some(Error::OutOfMemory(_)) => "--memory raises it",
        Some(Error::NeedsOpenPlane) => "add --edge open",
        Some(Error::NeedsBoard) => "add --size, or --edge dead or wrap",
        _ => return error,
    };
    anyhow!("{error}; {advice}")
}
