//! `life::play`, through the example that uses it.

use std::io::Cursor;
use std::path::Path;

use crate::{Outcome, PROGRAM, run};

/// Two firing cells, with two resting ones behind them. They fly to the right.
const SHIP: &str = "-#..\n-#..\n";

/// A plain `cargo test` builds the examples beside the program. With `--test extras` it does not.
fn brians_brain(args: &str, input: &str) -> Outcome {
    run(
        &Path::new(PROGRAM).with_file_name("examples/brians_brain"),
        args,
        input,
    )
}

/// A solution may print lines of its own, so this looks for one generation at a time.
#[track_caller]
fn assert_prints(args: &str, input: &str, generation: &str) {
    let Outcome { status, stdout, .. } = brians_brain(args, input);
    assert!(status == 0 && stdout.contains(generation), "{stdout}");
}

#[test]
fn picture_in_the_games_own_symbols_is_played() {
    assert_prints("- -g 1", SHIP, "Generation 0: population 4\n-#..\n-#..\n");
    assert_prints("- -g 1", SHIP, "Generation 1: population 4\n.-#.\n.-#.\n");
    let wrapped = "Generation 3: population 4\n....\n#..-\n#..-\n....\n";
    assert_prints("- --size 4x4 --edge wrap -g 3", SHIP, wrapped);
}

#[test]
fn short_and_blank_rows_end_in_empty_squares() {
    assert_prints("- -g 0", "#  \n\n.-\n \n", "population 2\n#.\n..\n.-\n");
}

#[test]
fn printed_generation_is_read_back() {
    assert_prints(
        "- -g 0",
        "Generation 4: population 1\n.#\n",
        "population 1\n.#\n",
    );
}

#[test]
fn seed_gives_one_soup_with_every_kind() {
    let soup = brians_brain("--seed 1 -g 0", "").stdout;
    assert_eq!(brians_brain("--seed 1 -g 0", "").stdout, soup);
    let has_every_kind = |row: &str| row.len() == 40 && row.contains('#') && row.contains('-');
    assert!(soup.lines().any(has_every_kind), "{soup}");
}

#[test]
fn pictures_are_in_the_games_own_colors() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str| {
        let path = folder.path().join(name);
        let args = format!("- --size 4x4 --edge wrap -o {}", path.display());
        assert_eq!(brians_brain(&args, SHIP).status, 0);
        Cursor::new(std::fs::read(path).unwrap())
    };
    let black_white_blue = [0, 0, 0, 255, 255, 255, 40, 90, 255];

    let png = png::Decoder::new(write("a.png")).read_info().unwrap();
    assert!(
        png.info()
            .palette
            .as_ref()
            .unwrap()
            .starts_with(&black_white_blue)
    );
    let gif = gif::Decoder::new(write("a.gif")).unwrap();
    assert!(gif.global_palette().unwrap().starts_with(&black_white_blue));
    // The ship is back where it began after four generations.
    assert_eq!(gif.into_iter().count(), 4);
}

#[test]
fn bad_requests_are_refused_by_name() {
    for (args, input, cause) in [
        (
            "-",
            ".\n#O",
            "line 2: 'O' is not a cell; this game's symbols are '.#-'",
        ),
        ("-", ". #", "line 1: ' ' is not a cell"),
        ("-", " \n", "there is no picture"),
        ("-", &".".repeat(4097), "line 1: a picture has up to 4096"),
        ("- --size 3", SHIP, "does not fit on a board of 3x3"),
        ("--size 5000", "", "up to 4096 cells a side"),
        ("--edge open", "", "this game needs a board"),
        ("-o a.rle", "", "must end in .txt or .png or .gif"),
    ] {
        let Outcome { status, stderr, .. } = brians_brain(args, input);
        assert!(status == 2 && stderr.contains(cause), "{stderr}");
    }
}
