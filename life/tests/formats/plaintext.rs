//! Pictures that are drawn with one character for each square.

use crate::{assert_error, assert_glider, drawing};

#[test]
fn pictures_are_read_as_people_type_them() {
    assert_glider("!Name: Glider\n.O\n..O\nOOO\n\n");
    assert_glider("# a glider\n-#-\n--#\n###");
    assert_glider("## Glider\n#O Richard Guy\n# -----\n.*\n..*\n***");
    assert_glider("0,1,0\n0,0,1\n1,1,1");
    assert_glider("  . X .\n  . . X\n  # # #");
}

#[test]
fn margins_and_blank_rows_belong_to_the_box() {
    assert_eq!(drawing("x = 3, y = 2\no!"), ["O..", "..."]);
    assert_eq!(drawing("E\n\nO.\n\n"), ["E.", "..", "O."]);
}

#[test]
fn lowercase_picture_is_not_taken_for_rle() {
    assert_eq!(drawing("oo\noo"), ["OO", "OO"]);
}

#[test]
fn size_above_a_picture_is_not_cells() {
    assert_glider("3\n3\n-X-\n--X\nXXX");
    assert_glider("# rows, columns\n3, 3\n\n0,1,0\n0,0,1\n1,1,1");
    assert_glider("3x3\n.O\n..O\nOOO");
    assert_glider("3\n010\n001\n111");
    assert_eq!(drawing("3\n111\n100\n010"), ["OOO", "O..", ".O."]);
    for size in ["2 4", "4 2", "2\n4", "4\n2"] {
        assert_eq!(drawing(&format!("{size}\n.*\n*")), [".O..", "O..."]);
    }
}

#[test]
fn size_of_ones_and_zeros_is_told_by_the_picture() {
    for (row, expected) in [
        ("---XXX----", "...OOO...."),
        ("----------", ".........."),
        ("1000000001", "O........O"),
    ] {
        for size in ["10\n10\n", "10 10\n", "10\n"] {
            let text = size.to_owned() + &format!("{row}\n").repeat(10);
            assert_eq!(drawing(&text), [expected; 10], "{text}");
        }
    }
    assert_eq!(drawing("10\n10"), ["O.", "O."]);
    assert_eq!(drawing("1\n1\n1"), ["O", "O", "O"]);
    assert_eq!(drawing("1\n1\n111"), ["O..", "O..", "OOO"]);
    assert_eq!(drawing("1 1\n1 0"), ["OO", "O."]);
    assert_eq!(drawing("11\n..\n"), ["OO", ".."]);
}

#[test]
fn picture_must_have_its_size() {
    let cause = "line 2: the size is 10 by 10, but the picture has 1 row and 10 columns";
    assert_error("10\n10\n0001110000", cause);
    assert_error("2 2\nOOO\nOOO", "line 1: the size is 2 by 2, but");
    let too_wide = "10\n10\n".to_owned() + &"000111000000\n".repeat(10);
    assert_error(&too_wide, "line 2: the size is 10 by 10, but");
    assert_error("3 5", "line 1: the size is 3 by 5, but");
}

#[test]
fn hash_line_is_checked_against_the_other_rows() {
    assert_eq!(drawing("#---\n-##-"), ["O...", ".OO."]);
    assert_eq!(drawing("#--#\n#--#"), ["O..O", "O..O"]);
    assert_glider("# -----\n-#-\n--#\n###");
    for text in [
        "#-----\n.O.\n..O\nOOO",
        "#--\n-X-\n--X\nXXX",
        "#-----\n-#-\n--#\n###",
        "#*****#\n.*\n..*\n***",
        "# ..\n####",
        "#. .\n....",
    ] {
        assert_error(text, "line 1: this could be a row or part");
    }
    assert_error("####\n# ..\n####", "line 2: this could be a row or part");
}

#[test]
fn spreadsheet_may_have_margins_but_no_blank_cells() {
    assert_glider(",0,1,0,\n,0,0,1,\n,1,1,1,\n,,,,");
    assert_eq!(drawing("1;1\n1;1"), ["OO", "OO"]);
    assert_error("#N/A,1\n0,1", "line 1: 'N' is not a cell");
    assert_error("1,,0\n0,,1", "line 1: a cell between two commas is blank");
    assert_error(",1,0\n1,0,", "line 2: this row or the first begins with a");
    assert_error(
        "0,1,0\n0,1,",
        "line 2: this row is 2 wide, but the first is 3",
    );
}

#[test]
fn unclear_picture_is_an_error_and_not_a_guess() {
    assert_error("My glider\n.O", "line 1: 'M' is not a cell");
    assert_error("###\n#x#\n###", "line 2: 'x' is not a cell");
    assert_error(" O\n  O\nOOO", "line 2: it is unclear what the spaces mean");
    assert_error("O O\nO O", "line 1: it is unclear what the spaces mean");
    assert_error("###\n# .#\n###", "line 2: it is unclear what the spaces");
    assert_error("# glider\n#\n.O.", "line 2: this could be a row or part");
}
