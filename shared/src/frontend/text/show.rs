//! Putting text into messages. A file may hold control characters that a terminal would obey, for
//! example by clearing the screen. They are shown in escaped form instead, such as `\u{1b}`.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most characters of a user's text that a message repeats.
const MAX_QUOTE_CHARS: usize = 40;

/// A full screen hides standard error, so it shows these itself.
static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// While a full screen is open, a line on standard error would be drawn over it.
pub static IS_SCREEN_OPEN: AtomicBool = AtomicBool::new(false);

/// Writes one line to standard error, with control characters escaped.
pub fn note(message: impl Display) {
    let line = printable(&message.to_string()).into_owned();
    if !IS_SCREEN_OPEN.load(Ordering::SeqCst) {
        // Unlike `eprintln!`, this does not panic if it fails. There is nowhere to report that.
        writeln!(io::stderr(), "{line}").ok();
    }
    NOTES.lock().expect("a push does not panic").push(line);
}

/// Writes all that the user should check as one [`note`], unless there is nothing.
pub fn remark(remarks: &[String]) {
    if !remarks.is_empty() {
        note(format!("note: {}", remarks.join("; ")));
    }
}

/// What [`note`] was given since the last call, such as how a file was read.
pub fn take_notes() -> Vec<String> {
    std::mem::take(&mut NOTES.lock().expect("a push does not panic"))
}

/// A user's text for use in a message: in quotes, [`printable`], and cut short if it is long.
pub fn quoted(text: impl Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(MAX_QUOTE_CHARS) {
        Some((end, _)) => format!("'{}...'", printable(&text[..end])),
        None => format!("'{}'", printable(&text)),
    }
}

/// A number and its noun: `1 line`, `2 lines`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The text with control characters escaped, so that it cannot steer a terminal. Tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    if is_plain_ascii(text) || !text.contains(needs_escape) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if needs_escape(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

pub fn needs_escape(c: char) -> bool {
    c.is_control() && c != '\t'
}

/// A quick test for the common case: nothing but printable ASCII. Unlike `all`, the loop never
/// stops early, which lets the compiler check many bytes with one instruction.
fn is_plain_ascii(text: &str) -> bool {
    let mut is_plain = true;
    for byte in text.bytes() {
        is_plain &= matches!(byte, b' '..=b'~');
    }
    is_plain
}
