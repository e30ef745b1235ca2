//! Boards in the game's own symbols.

use balloon_pop::assignment::Board;
use balloon_pop::game::Game;
use balloon_pop::{Position, format};

use super::{assert_error, assert_reads};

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
    assert_error("2\n^^\n==", "line 2: a size is two numbers");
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
        "line 2: the size 2 3 takes 6 symbols, but there are 5",
    );
    assert_error(
        "1 2\n^^\n=",
        "line 3: the size 1 2 takes 2 symbols, but there are 3",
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

#[test]
fn reader_says_so_if_the_board_is_not_as_it_is_drawn() {
    for text in ["2 3\n^ ^ o\n\n= + o\n", "2 3 ^^o=+o", "^^o\n=+o"] {
        assert_eq!(format::parse(text).unwrap().remarks, [""; 0], "{text}");
    }
    for (text, expected) in [
        ("^^=\n==o\n\n++o\noo+", "4 rows and 3 columns"),
        ("3 2\n^^=\n==o", "3 rows and 2 columns"),
        ("^^=;==o", "1 row and 6 columns"),
        ("^ =\n ^=", "2 rows and 2 columns"),
        ("# Size: 3 3\n^^\n==", "size in the comment on line 1"),
    ] {
        assert!(
            format::parse(text).unwrap().remarks[0].contains(expected),
            "{text}"
        );
    }
}

#[test]
fn printed_board_is_read_with_its_frame() {
    let rows = ["^^++", "=.+o"];
    let printed = format!("Seed: 1\n{}SCORE: 0\n", Board::from_symbols(&rows).unwrap());
    assert_reads(&printed, &rows);
    assert_error(&printed.repeat(2), "line 10: a second board begins here");
    assert_error(&(printed + "^^\n=="), "line 9: a second board begins here");
}

#[test]
fn saved_game_keeps_the_moves_that_clear_it() {
    let mut game = format::parse("^^\n==").unwrap().game;
    let reloaded = |game: &Game| format::parse(&format::write(game)).unwrap().game;
    game.clearing_moves = Some(vec![Position::new(0, 0); 2]);
    assert_reads(&format::write(&game), &["^^", "=="]);
    assert_eq!(reloaded(&game).clearing_moves, game.clearing_moves);

    game.clearing_moves = Some(vec![Position::new(0, 0)]);
    assert_eq!(reloaded(&game).clearing_moves, None, "one is too few");
}
