//! Moves that are typed, and moves in a saved game.

use balloon_pop::{Position, format};

use super::{assert_board_is, assert_error};

#[test]
fn bad_saved_move_is_named_with_its_line() {
    assert_error(
        "^^=\nmoves: 0 0, 0 2",
        "line 2: move 2, '0 2', is impossible: that balloon has no",
    );
    assert_error("^^=\nmoves:\n0", "line 3: move 1, '0', is not ROW COLUMN");
}

#[test]
fn version_1_of_the_saved_game_keeps_its_score_and_undo_history() {
    let sample = include_str!("../samples/save-1.txt");
    let mut game = format::parse(sample).unwrap().game;
    assert_eq!(format::write(&game), sample);
    assert_eq!(game.board().score(), 2);
    assert_board_is(game.board(), &["=.++", "..+o"]);
    assert!(game.undo());
    assert_board_is(game.board(), &["^^++", "=.+o"]);
}

#[test]
fn moves_are_typed_in_several_ways() {
    let expected = Some(Position::new(3, 10));
    for text in ["3 10", "3,10", "(3, 10)", "03 010"] {
        assert_eq!(format::parse_position(text), expected, "{text}");
    }
}

#[test]
fn anything_but_two_whole_numbers_is_not_a_move() {
    for text in ["3", "3 4 5", "-1 0", "+1 0", "(3 4", "()", "a b", "1.5 2"] {
        assert_eq!(format::parse_position(text), None, "{text}");
    }
}
