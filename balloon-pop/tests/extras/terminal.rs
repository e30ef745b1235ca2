//! The program on a pseudo-terminal, for what it does only there.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

const PROMPT: &str = "q: quit, help): ";
const LAST_PROMPT: &str = "No cluster is left";
const TIME_LIMIT_MS: u64 = 20_000;

/// Waits for a prompt, and answers it.
fn answer(session: &mut PtySession, prompt: &str, line: &str) {
    session.exp_string(prompt).unwrap();
    session.send_line(line).unwrap();
}

#[test]
fn last_pop_can_be_saved_and_undone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), "^ ^ =").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_balloon-pop"));
    command.arg("board.txt").current_dir(&folder);
    command.env("TERM", "xterm");
    let mut session = spawn_command(command, Some(TIME_LIMIT_MS)).unwrap();

    answer(&mut session, PROMPT, "0 0");
    answer(&mut session, LAST_PROMPT, "h");
    session.exp_string("There is nothing to pop.").unwrap();
    answer(&mut session, LAST_PROMPT, "save game.txt");
    session.exp_string("Saved to game.txt.").unwrap();
    answer(&mut session, LAST_PROMPT, "u");
    answer(&mut session, PROMPT, "q");
    session.exp_string("FINAL SCORE: 0").unwrap();

    let saved = fs::read_to_string(folder.path().join("game.txt")).unwrap();
    assert!(saved.ends_with("^ ^ =\nmoves: 0 0\n"), "{saved}");
}

#[test]
fn full_screen_shows_the_note_on_how_the_file_was_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), "^^\n\n==\n").unwrap();
    // A new pseudo-terminal has no size.
    let script = "stty rows 24 cols 80; \"$0\" --tui board.txt 2>/dev/null";
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_balloon-pop")]);
    command.current_dir(&folder).env("TERM", "xterm");
    let mut session = spawn_command(command, Some(TIME_LIMIT_MS)).unwrap();

    session.exp_string("note:").unwrap();
    session.send_line("q").unwrap();
    session.exp_string("FINAL SCORE: 0").unwrap();
}
