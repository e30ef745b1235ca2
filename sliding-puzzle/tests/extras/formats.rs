//! Boards, moves and saved games as text.

use sliding_puzzle::Direction::{self, Left, Up};
use sliding_puzzle::format::{
    assumptions, parse_boards, parse_game, parse_moves, write_board, write_game,
};
use sliding_puzzle::goal::Goal;

/// The boards in a text, each in the `/` form.
fn boards(text: &str) -> Vec<String> {
    let puzzles = parse_boards(text).unwrap();
    puzzles.iter().map(write_board).collect()
}

#[track_caller]
fn assert_error(text: &str, expected_start: &str) {
    let error = parse_game(text).unwrap_err().to_string();
    assert!(error.starts_with(expected_start), "{text:?} gave: {error}");
}

#[test]
fn every_form_gives_the_same_board() {
    for text in [
        "4 0 2/5 1 3/7 8 6",
        "3x3:4,0,2,5,1,3,7,8,6",
        "4 _ 2 5 1 3 7 8 6",
        "4\t0\t2\n5;1;3\n7,8,6\n\n",
        "# mine\n03,,\n04 00 02 # top\n05 01 03\n07 08 06",
        "# my save 2\n4 0 2/5 1 3/7 8 6",
        "3\n4 0 2 5 1 3 7 8 6",
        "3 3\n4 0 2\n5 1 3\n7 8 6",
        "3 3\n4 0 2 5 1 3 7 8 6",
        "\"4\",\"\",\"2\"\n5,1,3\n7,8,6",
        "4 x 2 5 1 3 7 8 6",
        "4,,2 # top\n5,1,3\n7,8,6",
        "Seed: 1\n4\t\t2\n5\t1\t3\n7\t8\t6\nEnter move (u,d,l,r): ",
        "4 B 2\n5 1 3\n7 8 6",
        "402513786",
        "4x2/513/786",
        "4_2\n513\n786",
        "3\n402\n513\n786",
        "3x3:402513786",
        "[[4. 0. 2.]\n [5. 1. 3.]\n [7.0 8.0 6.00]]",
        "3x3\n402\n513\n786",
        "4x2\n513\n786",
        " 12  4 0 2 5 1 3 7 8 6",
        "12. 4 0 2 5 1 3 7 8 6",
        "(4, 0, 2, 5, 1, 3, 7, 8, 6)",
        "[[4,0,2],[5,1,3],[7,8,6]]",
        "[4, None, 2]\n[5, 1, 3]\n[7, 8, 6]",
        "[[4 0 2]\n [5 1 3]\n [7 8 6]]",
        "[4 0 2; 5 1 3; 7 8 6]",
        "start = np.array([[4, 0, 2],  # top\n [5, 1, 3],\n [7, 8, 6]])",
        "int board[3][3] = {{4, 0, 2}, {5, 1, 3}, {7, 8, 6}};",
        "['4', '_', '2', '5', '1', '3', '7', '8', '6']",
        "[\n[\n4,\n0,\n2\n],\n[\n5,\n1,\n3\n],\n[7, 8, 6]\n]",
        "\"4\",\"0\",\"2\"\n\"5\",\"1\",\"3\"\n\"7\",\"8\",\"6\"",
    ] {
        assert_eq!(boards(text), ["4 0 2/5 1 3/7 8 6"], "{text:?}");
    }
}

#[test]
fn sizes_are_columns_by_rows() {
    assert_eq!(boards("3x2:1,2,3,4,0,5"), ["1 2 3/4 0 5"]);
}

#[test]
fn flat_boards_are_told_from_the_rows_of_one() {
    let three_boards = "1 2 3 0\n3 1 0 2\n2 1/0 3";
    assert_eq!(boards(three_boards), ["1 2/3 0", "3 1/0 2", "2 1/0 3"]);
    let one_board = "1 2 3 0\n4 5 6 7";
    assert_eq!(boards(one_board), ["1 2 3 0/4 5 6 7"]);
}

#[test]
fn lists_digits_and_numbered_boards_may_come_one_a_line() {
    for text in [
        "(1, 2, 3, 0)\n(3, 1, 0, 2)",
        "[[1, 2],\n [3, 0]]\n[[3, 1],\n [0, 2]]",
        "1230\n3102",
        "1  1 2 3 0\n2  3 1 0 2",
    ] {
        assert_eq!(boards(text), ["1 2/3 0", "3 1/0 2"], "{text:?}");
    }
}

#[test]
fn two_numbers_above_a_narrow_board_are_a_size_only_if_they_are_tiles_below() {
    assert_eq!(boards("3 2\n1 2\n3 4\n5 0"), ["1 2/3 4/5 0"]);
    assert_eq!(boards("3 2\n1 4\n5 6\n7 0"), ["3 2/1 4/5 6/7 0"]);
    assert_eq!(boards("2 3\n1 2 3\n4 5 0"), ["1 2 3/4 5 0"]);
    assert_error("3 3\n1 2 3\n4 5 0", "line 1: this size takes 3 rows");
    assert_error("3 3\n1 2 4\n4 5 6\n7 8 0", "line 3: 4 appears twice");
}

#[test]
fn size_line_is_not_taken_for_a_board_of_digits() {
    let tiles: Vec<String> = (0..36).map(|tile| tile.to_string()).collect();
    let game = parse_game(&format!("12x3\n{}", tiles.join(" "))).unwrap();
    assert_eq!(game.puzzle().tiles().cols(), 12);
}

#[test]
fn rows_are_not_taken_for_numbered_boards_or_sizes() {
    assert_eq!(boards("4 1 2 3 0\n5 6 7 8 9"), ["4 1 2 3 0/5 6 7 8 9"]);
    assert_eq!(boards("1230\n4567"), ["1 2 3 0/4 5 6 7"]);
    assert_eq!(boards("12\n30"), ["1 2/3 0"]);
}

#[test]
fn error_names_what_is_wrong_with_a_list_or_with_digits() {
    assert_error(
        "\n[[1, 2],\n[3, 0]",
        "line 2: a bracket opens here and is never",
    );
    assert_error("[1, 2]\n[3, 0]]", "line 2: a bracket closes here");
    assert_error(
        "[[1, 2],\n[3, 0]]\n[[1, 2], [3]]",
        "line 3: row 2 has 1 number",
    );
    assert_error(
        "1234567891011121314150",
        "line 1: this is too long for one digit",
    );
    assert_error("12345678", "line 1: 8 numbers cannot fill a square");
    assert_error("1 2\n30", "line 2: row 2 has 1 number");
}

#[test]
fn extra_number_on_one_line_is_not_taken_for_an_index() {
    assert_error(
        "1 2 3 0\n1 1 2 3 0",
        "line 2: 5 numbers cannot fill a square",
    );
    let error = parse_game("1 2 3 4 5 6 7 8 9 0").unwrap_err().to_string();
    assert!(
        error.contains("the first number was read as an index"),
        "{error}"
    );
}

#[test]
fn saved_game_keeps_its_goal_its_clock_and_the_use_of_the_solver() {
    let text = "# sliding-puzzle save 1\n1 0/2 3\n# goal: first\n# time: 83.25\n# solver: used\nmoves: r\n";
    let game = parse_game(text).unwrap();
    assert!(game.is_solved());
    assert_eq!(game.time.as_millis(), 83_250);
    assert_eq!(write_game(&game), text);
}

#[test]
fn printed_board_is_read_wherever_its_gap_is() {
    for board in [
        "0 1/2 3",
        "1 0/2 3",
        "1 2/0 3",
        "1 2/3 0",
        "1 2 3 0/4 5 6 7",
    ] {
        let printed = parse_game(board).unwrap().puzzle().to_string();
        assert_eq!(boards(&printed), [board]);
    }
}

#[test]
fn what_a_comment_declares_is_used_or_remarked_on() {
    for comment in ["# Goal: first", "#GOAL=First", "#  goal  first"] {
        let game = parse_game(&format!("{comment}\n1 0/2 3")).unwrap();
        assert_eq!(game.goal(), Goal::GapFirst, "{comment}");
    }
    for (text, expected) in [
        ("# goal: last\n# size: 2\n1 0/2 3", ""),
        (
            "# goal: snail\n1 0/2 3",
            "the goal on line 1 is not first or last, so it is not used",
        ),
        ("# Goal\n# 0 1\n# 2 3\n1 0/2 3", "the goal on line 1 is not"),
        ("# 3x3\n1 2 3\n4 0 5", "this is read as a 3x2 board"),
        (
            "# board size: 4x1\n1 0 2 3",
            "this is read as a 2x2 board, and the size",
        ),
        (
            "9 1 2 3 4 5 6 7 8 0",
            "this is read as an index and a 3x3 board",
        ),
    ] {
        let found = assumptions(text, parse_game(text).unwrap().puzzle()).concat();
        assert!(found.starts_with(expected), "{found}");
        assert_eq!(found.is_empty(), expected.is_empty());
    }
}

#[test]
fn comment_that_only_looks_like_a_clock_is_skipped() {
    for time in ["lunch", "-1", "NaN", "1e99"] {
        let game = parse_game(&format!("# time: {time}\n1 2/0 3")).unwrap();
        assert!(game.time.is_zero(), "{time}");
    }
}

#[test]
fn game_takes_exactly_one_board() {
    assert_error("# nothing", "there is no board");
    assert_error("1 2/3 0\n1 2/3 0", "there are 2 boards here");
}

#[test]
fn error_names_the_wrong_tile_and_the_missing_one() {
    assert_error(
        "1 2 3\n4 5 7\n7 8 0",
        "line 3: 7 appears twice, and tile 6 is missing",
    );
    assert_error(
        "1 2/3 4",
        "line 1: tile 4 does not belong on a board of this size, and the gap",
    );
    assert_error("3 1 0 2\n3 1 0 9", "line 2: tile 9 does not belong");
}

#[test]
fn error_names_a_word_that_is_not_a_tile() {
    assert_error("1 2/3 0\n1 k/3 0", "line 2: 'k' is not a tile");
    assert_error("1,2,3\n4,,5\nq7,8,6", "line 3: 'q7' is not a tile");
    assert_error("1 2.5/3 0", "line 1: '2.5' is not a tile");
    assert_error("My puzzle\n1 2\n3 0", "line 1: 'My' is not a tile");
}

#[test]
fn error_names_the_short_row_and_the_likely_mistake() {
    let short_row = "line 1: row 1 has 2 numbers, but it should have 3";
    assert_error("1 2\n3 4 5\n6 7 0", short_row);
    assert_error("4 2\n5 1 3", &format!("{short_row}; write 0 or _"));
}

#[test]
fn error_names_a_size_that_does_not_fit() {
    assert_error("3\n1 2\n3 0", "line 1: this size takes 3 rows, not 2");
    assert_error("3x2:1,2,3,0", "line 1: a 3x2 board takes 6 numbers, not 4");
    assert_error("1 2 3 4 5 0", "line 1: 6 numbers cannot fill a square");
    assert_error("101x2:1", "line 1: '101' is not a number from 2 to 100");
}

#[test]
fn error_names_the_impossible_move_of_a_saved_game() {
    assert_error("1 2/0 3\nmoves: ll", "line 2: move 2 is impossible");
    assert_error("1 2/0 3\nmoves:\nl\n\nl", "line 5: move 2 is impossible");
}

#[test]
fn moves_are_letters_or_words_with_optional_counts() {
    for line in ["uulll", "u u,l l l", "U2L3", "Up up LEFT l2"] {
        let moves: Vec<Direction> = parse_moves(line).unwrap().collect();
        assert_eq!(moves, [Up, Up, Left, Left, Left], "{line}");
    }
}

#[test]
fn line_with_anything_but_moves_is_an_error() {
    for line in ["ux", "2u", "u0", "upp", "é"] {
        assert!(parse_moves(line).is_err(), "{line}");
    }
}

#[test]
fn version_1_of_the_saved_game_opens_with_its_moves() {
    let sample = include_str!("samples/save-1.txt");
    let game = parse_game(sample).unwrap();
    assert_eq!(write_game(&game), sample);
    assert_eq!(boards(sample), ["1 0 2/4 5 3/7 8 6"]);
}

#[test]
fn error_names_a_second_board_in_rows() {
    let start = "4 0 2\n5 1 3\n7 8 6\n";
    let goal = "1 2 3\n4 5 6\n7 8 0\n";
    assert_error(&format!("{start}\n{goal}"), "line 5: a second board begins");
    assert_error(&format!("{start}{goal}"), "line 4: a second board begins");
    assert_error(
        &format!("3\n{start}# goal\n{goal}"),
        "line 6: a second board",
    );
    assert_error("1 2 3\n4 5 0\n\n7 8 0", "line 4: 0 appears twice");
}
