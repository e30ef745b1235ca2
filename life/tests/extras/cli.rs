//! The full program, through pipes.

use std::process::Command;
use std::{fs, io};

use crate::{Outcome, PROGRAM, life};

#[track_caller]
fn assert_refused(args: &str, cause: &str) {
    let Outcome { status, stderr, .. } = life(args, "");
    assert_eq!(status, 2, "{stderr}");
    assert!(stderr.contains(cause), "{cause:?} is not in: {stderr}");
}

#[test]
fn each_generation_has_a_heading_and_its_rows() {
    let expected = "\
Generation 0: population 3
...
OOO
...
Generation 1: population 3
.O.
.O.
.O.
";
    let outcome = life("- --edge dead -g 1", "...\n***\n...\n");
    assert_eq!(outcome.stdout, expected);
}

#[test]
fn extrovert_in_a_picture_chooses_the_rule() {
    let expected = "\
Generation 0: population 3 (1 normal, 2 extrovert)
...
EOE
...
Generation 1: population 3 (1 normal, 2 extrovert)
.E.
.O.
.E.
";
    assert_eq!(life("- --size 3 -g 1", "EOE").stdout, expected);
}

#[test]
fn example_run_of_the_sheet_works() {
    let expected = "\
Generation 0: population 3 (1 normal, 2 extrovert)
.......
.......
..EOE..
.......
.......
Generation 1: population 3 (1 normal, 2 extrovert)
.......
...E...
...O...
...E...
.......
";
    let printed = life("extrovert example.txt", "").stdout;
    assert!(printed.starts_with(expected), "{printed}");
    assert_eq!(printed.matches("Generation").count(), 11);
}

#[test]
fn classic_and_extrovert_name_the_rule_of_a_soup() {
    for (game, heading) in [
        ("classic", "Generation 0: population 800\n"),
        (
            "extrovert --extroverts 1",
            "Generation 0: population 800 (0 normal, 800 extrovert)\n",
        ),
    ] {
        let printed = life(&format!("{game} --density 1 -g 0"), "").stdout;
        assert!(printed.starts_with(heading), "{printed}");
    }
    assert_refused("classic --rule B2/S", "leave out --rule");
}

#[test]
fn classic_has_dead_edges_unless_the_file_or_an_option_says_otherwise() {
    for (args, file, last_rows) in [
        ("classic - -g 1", "OOO", ": population 1\n.O.\n"),
        (
            "classic - -g 1 --edge open",
            "OOO",
            ": population 3\nO\nO\nO\n",
        ),
        (
            "classic - -g 1",
            "!Rule: B2/S:T3,3\nOOO",
            ": population 9\nOOO\nOOO\nOOO\n",
        ),
    ] {
        let printed = life(args, file).stdout;
        assert!(printed.ends_with(last_rows), "{printed}");
    }
}

/// This soup and the next come from a separate model of the generator.
#[test]
fn seed_gives_the_same_soup_in_every_release() {
    let expected = "\
Generation 0: population 12
..O.O...OO
.OO.OO....
O.O.O.O...
";
    let outcome = life("--seed 1 --size 10x3 -g 0", "");
    assert_eq!(outcome.stdout, expected);
    assert_eq!(outcome.stderr, "Soup: --seed 1 --size 10x3\n");
}

#[test]
fn seed_gives_the_same_extroverts_in_every_release() {
    let expected = "\
Generation 0: population 10 (1 normal, 9 extrovert)
..EE..E.E.
E....EEEO.
......E...
";
    let outcome = life("--seed 1 --size 10x3 -g 0 --extroverts 80%", "");
    assert_eq!(outcome.stdout, expected);
}

#[test]
fn pattern_stands_in_the_middle_as_in_golly() {
    let expected = "\
Generation 0: population 3
......
......
..OOO.
......
";
    assert_eq!(life("- --size 6x4 -g 0", "OOO").stdout, expected);
}

#[test]
fn saved_run_goes_on_as_if_unbroken() {
    let soup = "run --seed 5 --size 21x8 --edge wrap --rule extrovert -o -";
    let unbroken = life(&format!("{soup} -g 5"), "");
    let first_part = life(&format!("{soup} -g 2"), "");
    let second_part = life("run - -g 3 -o -", &first_part.stdout);
    assert!(second_part.stderr.starts_with("Generation 5: "));
    assert_eq!(second_part.stdout, unbroken.stdout);
}

#[test]
fn generations_may_be_written_as_powers() {
    for (text, count) in [
        ("1e6", "1000000"),
        ("25E1", "250"),
        ("2.5e6", "2500000"),
        ("2^20", "1048576"),
        ("1_000", "1000"),
        ("10000000000000001e1", "100000000000000010"),
    ] {
        let heading = life(&format!("run block -g {text}"), "").stdout;
        assert_eq!(heading, format!("Generation {count}: population 4\n"));
    }
    for text in ["1.5", "1.55e1", "1e-3", "e6", "2^", "2^64", "1e99"] {
        assert_refused(&format!("run block -g {text}"), "a whole number from 0");
    }
}

#[test]
fn rule_option_gets_past_an_unreadable_rule_and_keeps_the_board() {
    let file = "x = 3, y = 1, rule = B2c/S:T5,5\n3o!";
    assert!(life("run -", file).stderr.contains("; --rule overrides"));
    let saved = life("run - --rule conway -g 1 -o -", file).stdout;
    assert!(saved.ends_with("rule = B3/S23:T5,5\no$o$o!\n"), "{saved}");
}

#[test]
fn file_with_a_b0_rule_gets_a_note() {
    let outcome = life("run - -g 1", "x = 1, y = 1, rule = B0/S:P5,5\no!");
    assert_eq!(outcome.stdout, "Generation 1: population 16\n");
    assert!(outcome.stderr.starts_with("note: Golly stores"));
}

#[test]
fn own_box_is_the_board_wherever_the_file_puts_it() {
    let outcome = life("- --edge dead -g 0", "#Life 1.05\n#P 0 0\n*..\n...\n...");
    assert_eq!(
        outcome.stdout,
        "Generation 0: population 1\nO..\n...\n...\n"
    );
}

#[test]
fn empty_margins_need_not_fit_the_size() {
    let outcome = life("- --size 3x1 -g 0", "x = 99, y = 99\no!");
    assert_eq!(outcome.stdout, "Generation 0: population 1\n.O.\n");
}

#[test]
fn zip_archive_is_named() {
    let outcome = life("run -", "PK\x03\x04\x14\0\0\0");
    assert!(outcome.stderr.contains("this is a zip archive"));
}

#[test]
fn bad_arguments_exit_with_2() {
    assert_refused("missing.txt", "error: missing.txt: no such file");
    assert_refused("gosper-gun --size 10", "is 36x9, and does not fit");
    assert_refused("--size 32769", "from 1 to 32768");
    assert_refused("--density 1.5", "from 0 to 1");
    assert_refused("--rule B9/S23", "'B9/S23'");
    assert_refused("--rule conway --extroverts 1", "needs --rule extrovert");
    assert_refused("run -g 1000000000000000001", "10^18");
}

#[test]
fn errors_name_the_flag_that_fixes_them() {
    assert_refused("glider --rule B0/S", "; give it a board with --size");
    assert_refused("run glider --memory 0", "; --memory raises it");
    assert_refused("glider --engine plain", "; add --size");
    assert_refused("--engine hash", "; add --edge open");
}

#[test]
fn output_file_is_tried_before_any_work() {
    for name in ["out.txt", "missing/out.rle", "missing/out.gif"] {
        let Outcome { status, stderr, .. } = life(&format!("run -o {name}"), "");
        assert_eq!(status, 2, "{stderr}");
        // Making the soup would have put a line above the error.
        assert!(stderr.starts_with(&format!("error: {name}: ")), "{stderr}");
    }
}

#[test]
fn heading_after_a_gif_of_one_period_is_that_of_the_whole_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pulsar.gif");
    let outcome = life(&format!("run pulsar -g 10 -o {}", path.display()), "");
    // Its three phases have 48, 56 and 72 cells.
    assert_eq!(outcome.stdout, "Generation 10: population 56\n");
}

#[test]
fn closed_pipe_does_not_lose_the_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("out.rle", b"#CXRLE"), ("out.gif", b"GIF89a")] {
        let path = folder.path().join(name);
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let status = Command::new(PROGRAM)
            .args(["run", "blinker", "-o"])
            .arg(&path)
            .stdout(writer)
            .status()
            .unwrap();
        assert!(status.success());
        assert!(fs::read(&path).unwrap().starts_with(start));
    }
}
