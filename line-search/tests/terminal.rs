//! The prompt, through a pseudo-terminal.
#![cfg(unix)]

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

const PROMPT: &str = "('quit' to quit): ";

fn start() -> PtySession {
    let mut command = Command::new(env!("CARGO_BIN_EXE_line-search"));
    command.arg("example.txt").env("TERM", "xterm");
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
