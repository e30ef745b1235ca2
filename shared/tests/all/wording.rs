//! Sizes in comments, and lines that are too long for the screen.

use homework_shared::screen::fit_line;
use homework_shared::text::remark_on_size;

#[test]
fn size_is_found_however_it_is_worded() {
    for text in [
        "# size: 3 4",
        "#C SIZE = 4x3 squares",
        "# 3x4",
        "!4 x 3",
        "# board size: 4x3",
        "# seed 7, on a 3 by 4 board",
        "# ROWS=3, COLS=4",
    ] {
        assert_eq!(remark_on_size(text, 3, 4), None, "{text}");
        assert!(remark_on_size(text, 2, 4).is_some(), "{text}");
    }
}

#[test]
fn other_numbers_are_no_size() {
    for text in ["# 7", "# board 7", "# 7 9", "# max 7, index 9", "7x9"] {
        assert_eq!(remark_on_size(text, 3, 4), None, "{text}");
    }
}

#[test]
fn line_loses_whole_parts() {
    let line = "Paused | oscillator, period 15 | rule B3/S23";
    assert_eq!(fit_line(line, 44), line);
    assert_eq!(fit_line(line, 43), "Paused | oscillator, period 15");
    assert_eq!(fit_line(line, 29), "Paused | rule B3/S23");
    assert_eq!(fit_line("Moves 0   Rows 4-11", 18), "Moves 0");
    assert_eq!(fit_line("Took 1.5 s. Press a key.", 5), "Took 1.5 s.");
}
