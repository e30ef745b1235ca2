//! What the child tells the parent.
//!
//! The child may be stopped at any moment, so it reports each thing as it happens, on a line of
//! its standard output. The code under test prints there too. A report therefore begins with a
//! random key, which the parent makes up and that code never sees.

/// Set in the environment of a child.
pub const CHILD_VARIABLE: &str = "GRADED_CHILD";

/// The most memory that a test may use.
pub const MEMORY_LIMIT_MIB: usize = 256;

/// How the message of `todo!()` begins.
pub const TODO_MESSAGE: &str = "not yet implemented";

/// A longer text is cut short, so that a report fits on one line of output.
const MAX_TEXT_CHARS: usize = 10_000;

/// Stands for a newline within a report.
const NEWLINE: &str = "\u{1e}";

pub enum Report {
    /// The test is about to make the call that this text describes.
    Calling(String),
    /// The test relies on this other step for now. An empty name ends that.
    RelyingOn(String),
    /// A check failed, or something else panicked.
    Panicked(Panic),
    /// The last panic was expected, and the test goes on.
    Recovered,
    Passed,
}

pub struct Panic {
    /// As `FILE:LINE`. It is empty for a check that failed, whose message says it all.
    pub place: String,
    pub message: String,
}

impl Report {
    pub fn to_line(&self, key: &str) -> String {
        let (kind, text) = match self {
            Self::Calling(text) => ("calling", text.clone()),
            Self::RelyingOn(step) => ("relying-on", step.clone()),
            Self::Panicked(panic) => ("panicked", format!("{}\n{}", panic.place, panic.message)),
            Self::Recovered => ("recovered", String::new()),
            Self::Passed => ("passed", String::new()),
        };
        let text = text.replace('\n', NEWLINE);
        format!("{key} {kind} {text:.MAX_TEXT_CHARS$}")
    }

    pub fn from_line(line: &str, key: &str) -> Option<Self> {
        let (kind, text) = line.strip_prefix(key)?.trim_start().split_once(' ')?;
        let text = text.replace(NEWLINE, "\n");
        match kind {
            "calling" => Some(Self::Calling(text)),
            "relying-on" => Some(Self::RelyingOn(text)),
            "panicked" => {
                let (place, message) = text.split_once('\n')?;
                Some(Self::Panicked(Panic {
                    place: place.to_owned(),
                    message: message.to_owned(),
                }))
            }
            "recovered" => Some(Self::Recovered),
            "passed" => Some(Self::Passed),
            _ => None,
        }
    }
}
