//! The full program, through pipes.

use std::io;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sliding-puzzle");

/// The board of the assignment's example run.
const EXAMPLE: &str = "4 0 2/5 1 3/7 8 6";

const UNSOLVABLE: &str = "2 1/3 0";

/// How a run of the program ended.
struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run(args: &[&str], input: &str) -> Outcome {
    let output = duct::cmd(PROGRAM, args)
        .stdin_bytes(input)
        .stdout_capture()
        .stderr_capture()
        .unchecked()
        .run()
        .unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The exit status of `solve` when nothing reads its output, as after `| head` has ended.
fn status_of_solve_into_closed_pipe(boards: &str) -> i32 {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let output = duct::cmd(PROGRAM, ["solve"])
        .stdin_bytes(boards)
        .stdout_file(writer)
        .stderr_null()
        .unchecked()
        .run()
        .unwrap();
    output.status.code().unwrap()
}

#[track_caller]
fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "no {expected:?} in\n{text}");
}

#[track_caller]
fn assert_refused(args: &[&str], cause: &str) {
    let outcome = run(args, "");
    assert_eq!(outcome.status, 2);
    assert_contains(&outcome.stderr, cause);
}

#[test]
fn example_run_is_exact() {
    let expected = "\
4\t\t2\n5\t1\t3\n7\t8\t6\nEnter move (u,d,l,r): u
4\t1\t2\n5\t\t3\n7\t8\t6\nEnter move (u,d,l,r): r
4\t1\t2\n\t5\t3\n7\t8\t6\nEnter move (u,d,l,r): d
\t1\t2\n4\t5\t3\n7\t8\t6\nEnter move (u,d,l,r): l
1\t\t2\n4\t5\t3\n7\t8\t6\nEnter move (u,d,l,r): l
1\t2\t\n4\t5\t3\n7\t8\t6\nEnter move (u,d,l,r): u
1\t2\t3\n4\t5\t\n7\t8\t6\nEnter move (u,d,l,r): u
1\t2\t3\n4\t5\t6\n7\t8\t\nNice Job!\nSolved in 7 moves.\n";
    let outcome = run(&["--board", EXAMPLE], "u\nr\nd\nl\nl\nu\nu\n");
    let (_intro, game) = outcome.stdout.split_once("or quit.\n").unwrap();
    assert_eq!(game, expected);
    assert_eq!(outcome.status, 0);
}

#[test]
fn line_of_moves_stops_at_the_first_impossible_one() {
    let outcome = run(&["--board", EXAMPLE], "rrl\n");
    let expected = "rrl\nCannot move right: there is no tile to the left of the gap.\n\t4\t2\n";
    assert_contains(&outcome.stdout, expected);
}

#[test]
fn game_goes_on_after_a_word_that_is_not_a_move() {
    let outcome = run(&["--board", EXAMPLE], "banana\nurdlluu\n");
    assert_contains(&outcome.stdout, "'banana' is not a move");
    assert_contains(&outcome.stdout, "Solved in 7 moves.");
    assert_eq!(outcome.status, 0);
}

#[test]
fn hint_suggests_and_solve_plays() {
    let outcome = run(&["--board", EXAMPLE], "hint\nu\nsolve\n");
    assert_contains(&outcome.stdout, "Try u.\n");
    assert_contains(&outcome.stdout, "Playing rdlluu\n");
    assert_contains(&outcome.stdout, "Solved in 7 moves.\n");
}

#[test]
fn h_is_short_for_hint() {
    assert_contains(&run(&["--board", EXAMPLE], "h\n").stdout, "Try u.\n");
}

#[test]
fn saved_game_resumes_with_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("My Puzzle.txt").display().to_string();
    run(&["--board", EXAMPLE], &format!("urdl\nSAVE {file}\n"));
    let resumed = run(&["--file", &file], "undo\nundo\nredo\nL2U2\n");
    assert_contains(&resumed.stdout, "Nice Job!\nSolved in 7 moves.\n");
}

#[test]
fn file_is_played_without_a_flag_and_keeps_its_goal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt").display().to_string();
    let args = ["--board", "1 4 2/3 0 5/6 7 8", "--goal", "first"];
    run(&args, &format!("d\nsave {file}\n"));
    let resumed = run(&[&file], "hint\nr\n");
    assert_contains(&resumed.stdout, "with the gap first.");
    assert_contains(&resumed.stdout, "Try r.\n");
    assert_contains(&resumed.stdout, "\t1\t2\n3\t4\t5\n6\t7\t8\nNice Job!");
    assert_eq!(run(&["solve", &file], "").stdout, "1\tshortest\tr\n");
    assert_refused(&[&file, "--seed", "1"], "cannot be used with a file");
}

#[test]
fn deal_for_the_gap_first_goal_can_reach_it() {
    let outcome = run(&["3x2", "--seed", "1", "--goal", "first"], "solve\n");
    assert_contains(&outcome.stdout, "\t1\t2\n3\t4\t5\nNice Job!");
}

#[test]
fn board_that_is_meant_for_the_other_goal_gets_a_note() {
    let board = "1 0/2 3";
    for args in [&["solve", "--board", board][..], &["--board", board]] {
        let outcome = run(args, "");
        assert_eq!(outcome.status, 1);
        assert_contains(&outcome.stderr, "use --goal first");
    }
    // On a 3x3, the same boards reach both goals.
    assert_eq!(run(&["solve"], "2 1 3/4 5 6/7 8 0").stderr, "");
}

#[test]
fn unsolvable_board_is_not_played() {
    let outcome = run(&["--board", "1 2 3/4 5 6/8 7 0"], "");
    assert_eq!(outcome.status, 1);
    assert_eq!(outcome.stdout, "");
    assert_contains(&outcome.stderr, "Swap tiles 7 and 8");
}

#[test]
fn scramble_prints_boards_to_stdout_and_its_seed_to_stderr() {
    let outcome = run(&["scramble", "4", "--seed", "1", "--count", "3"], "");
    let boards: Vec<&str> = outcome.stdout.lines().collect();
    assert_eq!(boards.len(), 3);
    assert_eq!(boards[0], "2 7 11 14/3 10 0 1/15 4 13 9/8 5 6 12");
    assert_eq!(outcome.stderr, "Seed: 1\n");
}

#[test]
fn bad_arguments_exit_with_2() {
    assert_refused(&["101"], "from 2 to 100");
    assert_refused(&["3x1"], "from 2 to 100");
    assert_refused(&["missing.txt"], "there is no file 'missing.txt'");
    assert_refused(&["--file", "missing.txt"], "error: missing.txt: ");
    assert_refused(
        &["--board", "1 1/2 0"],
        "error: --board: line 1: 1 appears twice",
    );
}

#[test]
fn full_screen_is_refused_on_a_pipe() {
    assert_refused(&["--tui"], "needs a terminal; leave out --tui");
}

#[test]
fn solve_answers_each_board_in_order() {
    let outcome = run(&["solve"], &format!("{UNSOLVABLE}\n{EXAMPLE}\n1 2/3 0\n"));
    let expected = "unsolvable\n7\tshortest\turdlluu\n0\tshortest\t\n";
    assert_eq!(outcome.stdout, expected);
    assert_eq!(outcome.status, 1);
}

#[test]
fn closed_pipe_does_not_hide_a_later_unsolvable_board() {
    let boards = format!("{EXAMPLE}\n{EXAMPLE}\n{UNSOLVABLE}\n");
    assert_eq!(status_of_solve_into_closed_pipe(&boards), 1);
}

#[test]
fn closed_pipe_is_not_an_error() {
    assert_eq!(status_of_solve_into_closed_pipe(EXAMPLE), 0);
}
