//! `life::play`, through the example that uses it.

use std::io::Cursor;
use std::path::Path;

/// Two firing cells, with two resting ones behind them. They fly to the right.
const SHIP: &str = "-#..\n-#..\n";

/// A plain `cargo test` builds the examples beside the program. With `--test play` it does not.
fn brians_brain(args: &str, input: &str) -> (String, i32) {
    let program = Path::new(env!("CARGO_BIN_EXE_life")).with_file_name("examples/brians_brain");
    let done = duct::cmd(program, args.split(' '))
        .stdin_bytes(input)
        .stdout_capture()
        .stderr_capture()
        .unchecked()
        .run()
        .unwrap();
    let text = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
    (text, done.status.code().unwrap())
}

#[test]
fn picture_in_the_games_own_symbols_is_played() {
    let expected = "\
Generation 0: population 4
-#..
-#..
Generation 1: population 4
.-#.
.-#.
";
    assert_eq!(brians_brain("- -g 1", SHIP), (expected.to_owned(), 0));
    let (text, _) = brians_brain("- --size 4x4 --edge wrap -g 3", SHIP);
    assert!(text.ends_with("....\n#..-\n#..-\n....\n"), "{text}");
}

#[test]
fn seed_gives_one_soup_with_every_kind() {
    let (soup, _) = brians_brain("--seed 1 -g 0", "");
    assert_eq!(brians_brain("--seed 1 -g 0", "").0, soup);
    let row = soup.lines().nth(1).unwrap();
    assert!(
        row.len() == 40 && row.contains('#') && row.contains('-'),
        "{soup}"
    );
}

#[test]
fn pictures_are_in_the_games_own_colors() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str| {
        let path = folder.path().join(name);
        let args = format!("- --size 4x4 --edge wrap -o {}", path.display());
        assert_eq!(brians_brain(&args, SHIP).1, 0);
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
        ("-", "#O", "line 1: 'O' is none of this game's symbols"),
        ("- --size 3", SHIP, "does not fit on a board of 3x3"),
        ("--size 5000", "", "up to 4096 cells a side"),
        ("-o a.rle", "", "must end in .png or .gif"),
    ] {
        let (text, status) = brians_brain(args, input);
        assert!(status == 2 && text.contains(cause), "{text}");
    }
}
