//! Boards in the game's own symbols.

use crate::{assert_error, assert_reads};

#[test]
fn every_form_gives_the_same_board() {
    for text in [
        "2 3\n^ ^ o\n= + o\n",
        "2\n3^^o=+o",
        "^^o\n=+o",
        "# mine\n2,3,\n\n^,^,O # top\n=;+;O\n,,\n",
    ] {
        assert_reads(text, &["^^o", "=+o"]);
    }
}

#[test]
fn empty_file_is_refused() {
    assert_error("", "there is no board");
}

#[test]
fn unknown_symbol_is_named_with_its_line() {
    assert_error("My board\n^^\n", "line 1: 'M' is not a balloon");
    assert_error("2 2\n^ ^\n= ?\n", "line 3: '?' is not a balloon");
}

#[test]
fn size_is_two_numbers_from_1_to_40() {
    assert_error("2\n^^\n==", "line 1: a size is two numbers");
    assert_error("41 1", "line 1: a board has 1 to 40 rows");
    assert_error("1 0", "line 1: a board has 1 to 40 rows");
    assert_error("1\n99999999999999999999999", "line 2: a board has 1 to 40");
}

#[test]
fn board_without_a_size_has_the_same_limits() {
    assert_error(&"^".repeat(41), "line 1: a board has 1 to 40 rows");
    assert_error(&"^\n".repeat(41), "line 41: a board has 1 to 40 rows");
}

#[test]
fn symbols_must_fill_the_size_exactly() {
    assert_error(
        "2 3\n^^o=+",
        "line 2: the size 2 3 takes 6 symbols, but the board ends after 5",
    );
    assert_error(
        "1 2\n^^\n=",
        "line 3: the size 1 2 takes 2 symbols, but there are more",
    );
}

#[test]
fn rows_on_their_own_lines_must_be_complete() {
    assert_error(
        "^^o\n\n=+\n",
        "line 3: this row has 2 symbols, but the top row has 3",
    );
    assert_error("^,^,\n=,,+", "line 2: a cell is blank");
}
