//! Board files, saved games and typed moves. This file has the helpers.

mod moves;
mod other_programs;
mod symbols;

use balloon_pop::assignment::Board;
use balloon_pop::format;

#[track_caller]
fn assert_board_is(board: &Board, rows: &[&str]) {
    let expected = Board::from_symbols(rows).unwrap();
    let is_same = board.to_string() == expected.to_string();
    assert!(is_same, "expected\n{expected}got\n{board}");
}

#[track_caller]
fn assert_reads(text: &str, rows: &[&str]) {
    let game = format::parse(text).unwrap().game;
    assert_board_is(game.board(), rows);
}

#[track_caller]
fn assert_error(text: &str, start: &str) {
    let error = format::parse(text).unwrap_err().to_string();
    assert!(error.starts_with(start), "{text:?} gave: {error}");
}
