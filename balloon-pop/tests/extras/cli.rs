//! The full program, through pipes.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_balloon-pop");

const SMALL_BOARD: &str = "\
^ ^ + +
= . + o
";

/// What a run of the program left behind.
struct Run {
    status: i32,
    output: String,
    errors: String,
    folder: TempDir,
}

/// Runs the program in a new folder, which holds `board` in the file `board.txt`.
fn run(board: &str, args: &[&str], typed: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), board).unwrap();
    let finished = duct::cmd(PROGRAM, args)
        .dir(folder.path())
        .stdin_bytes(typed)
        .stdout_capture()
        .stderr_capture()
        .unchecked()
        .run()
        .unwrap();
    Run {
        status: finished.status.code().unwrap(),
        output: String::from_utf8(finished.stdout).unwrap(),
        errors: String::from_utf8(finished.stderr).unwrap(),
        folder,
    }
}

fn play(board: &str, typed: &str) -> Run {
    run(board, &["board.txt"], typed)
}

#[track_caller]
fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "no {expected:?} in\n{text}");
}

#[track_caller]
fn assert_ends_with(text: &str, expected: &str) {
    assert!(
        text.ends_with(expected),
        "no {expected:?} at the end of\n{text}"
    );
}

#[track_caller]
fn assert_refused(args: &[&str], cause: &str) {
    let refused = run(SMALL_BOARD, args, "");
    assert_eq!(refused.status, 2);
    assert_contains(&refused.errors, cause);
}

#[test]
fn game_ends_when_no_cluster_is_left() {
    let game = play(SMALL_BOARD, "0 0\n\n# next\nU\nredo\n(0, 2)\n");
    assert_eq!(game.status, 0);
    assert_contains(&game.output, "  0 | = . . o |\n  1 | . . . . |\n");
    assert_ends_with(&game.output, "SCORE: 8\nFINAL SCORE: 8\n");
    assert!(!game.output.contains('\x1b'), "a pipe got an escape code");
}

#[test]
fn failed_commands_say_why_and_change_nothing() {
    for (typed, reason) in [
        ("1 0", "no neighbor"),
        ("1 1", "only air"),
        ("9 9", "off the board"),
        ("hello", "'hello' is not a move"),
        ("u", "Nothing to undo"),
        ("redo", "Nothing to redo"),
        ("save missing/game.txt", "Not saved"),
    ] {
        let game = play(SMALL_BOARD, typed);
        assert_eq!(game.status, 0);
        assert_contains(&game.output, reason);
        assert_eq!(game.output.matches("  0 |").count(), 1, "{}", game.output);
        assert_ends_with(&game.output, "FINAL SCORE: 0\n");
    }
}

#[test]
fn save_writes_the_first_board_and_the_moves() {
    let game = play(SMALL_BOARD, "0 0\nsave game.txt\n");
    let saved = fs::read_to_string(game.folder.path().join("game.txt")).unwrap();
    assert_eq!(saved, include_str!("samples/save-1.txt"));
}

#[test]
fn hint_names_the_best_move() {
    let sandwich = "
        ^ ^
        = =
        ^ ^";
    for typed in ["hint", "h", "H"] {
        assert_contains(&play(sandwich, typed).output, "Try 1 0.");
    }
}

#[test]
fn board_that_is_not_compact_floats_with_a_note() {
    let board = "
        . ^
        ^ =";
    let game = play(board, "");
    assert_contains(&game.output, "  0 | ^ ^ |\n  1 | . = |\n");
    assert_contains(&game.errors, "note: this board had air");
}

#[test]
fn board_from_a_pipe_leaves_nothing_to_type_with() {
    let game = run("", &["-"], SMALL_BOARD);
    assert_contains(&game.errors, "nothing can be typed");
}

#[test]
fn random_deal_prints_the_seed_that_repeats_it() {
    let first = run("", &[], "");
    let first_line = first.output.lines().next().unwrap();
    let seed = first_line.strip_prefix("Seed: ").unwrap();
    let second = run("", &["--seed", seed], "");
    assert_eq!(second.output, first.output);
}

#[test]
fn bad_arguments_exit_with_2() {
    assert_refused(&["missing.txt"], "error: missing.txt: ");
    assert_refused(&["--rows", "41"], "1 to 40 rows");
    assert_refused(&["--colors", "7"], "2 to 6 colors");
    assert_refused(&["board.txt", "--seed", "1"], "cannot be used with");
    assert_refused(&["solve", "board.txt", "--width", "0"], "must be from 1");
    assert_refused(&["--tui"], "needs a terminal; leave out --tui");
}

#[test]
fn escape_code_in_a_file_is_reported_but_not_sent_to_the_terminal() {
    let game = play("1 2\n\x1b[2J", "");
    assert_eq!(game.status, 2);
    assert_contains(
        &game.errors,
        "board.txt: line 2: '\\u{1b}' is not a balloon",
    );
}

#[test]
fn solution_of_a_saved_game_replays_in_it() {
    let saved = "
        ^ ^ + +
        = = o o
        ^ ^ + +
        moves: 1 0";
    let solved = run("", &["solve"], saved);
    // Two pairs and two clusters of four: 2 + 2 + 12 + 12.
    assert_ends_with(&solved.output, "# score 28 (optimal)\n");
    let replayed = play(saved, &solved.output);
    assert_ends_with(&replayed.output, "FINAL SCORE: 28\n");
}

#[test]
fn closed_pipe_ends_the_program_quietly() {
    for args in [vec!["--rows", "3"], vec!["solve", "--rows", "1"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let finished = Command::new(PROGRAM)
            .args(&args)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        let errors = String::from_utf8(finished.stderr).unwrap();
        assert_eq!(finished.status.code(), Some(0), "{args:?}: {errors}");
        assert!(!errors.contains("error"), "{args:?}: {errors}");
    }
}
