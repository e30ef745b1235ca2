//! The prompt, through a pseudo-terminal.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

const PROMPT: &str = "('quit' to quit): ";

fn start() -> PtySession {
    start_on(Path::new("example.txt"))
}

fn start_on(file: &Path) -> PtySession {
    let mut command = Command::new(env!("CARGO_BIN_EXE_line-search"));
    command.arg(file).env("TERM", "xterm");
    let mut session = spawn_command(command, Some(20_000)).unwrap();
    session.exp_string(PROMPT).unwrap();
    session
}

/// Presses keys, and waits for an answer and the next prompt.
fn press(session: &mut PtySession, keys: &str, answer: &str) {
    session.send(keys).unwrap();
    session.flush().unwrap();
    session.exp_string(answer).unwrap();
    session.exp_string(PROMPT).unwrap();
}

#[test]
fn lines_can_be_edited_and_recalled() {
    let mut session = start();
    press(&mut session, "hisx\x7f\x01T\r", "Found 'This' at line 0.");
    press(&mut session, "\x1b[A!\r", "'This!' not found.");
}

#[test]
fn pasted_lines_all_count() {
    press(&mut start(), "is\ra\rtest\r", "Found 'test' at line 3.");
}

#[test]
fn ctrl_c_and_ctrl_d_quit() {
    for key in ['c', 'd'] {
        let mut session = start();
        session.send_control(key).unwrap();
        session.exp_string("Deleted 4 lines. Goodbye.").unwrap();
    }
}

#[test]
fn tab_completes_a_line_of_the_file() {
    press(&mut start(), "te\t\r", "Found 'test' at line 3.");
}

/// Presses Tab twice on a file with this content, and waits for the text that should appear.
fn press_tab_twice(content: &str, expected: &str) -> PtySession {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    let mut session = start_on(file.path());
    session.send("\t\t").unwrap();
    session.flush().unwrap();
    session.exp_string(expected).unwrap();
    session
}

fn numbered_words(count: usize) -> String {
    (0..count).map(|number| format!("w{number}\n")).collect()
}

#[test]
fn second_tab_counts_every_choice() {
    press_tab_twice(&numbered_words(2630), "all 2630 possibilities");
}

#[test]
fn too_many_choices_are_counted_and_still_completed() {
    let mut session = press_tab_twice(&numbered_words(70_000), "70000 possibilities");
    press(&mut session, "7\r", "Found 'w7' at line 7.");
}

#[test]
fn very_long_line_can_be_listed() {
    press_tab_twice(&("a".repeat(70_000) + "\nlast"), "last");
}
