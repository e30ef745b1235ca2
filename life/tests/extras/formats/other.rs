//! Life 1.05, Life 1.06 and macrocell, and files that are not patterns.

use life::world::Area;

use super::{assert_error, assert_glider, read_world};

#[test]
fn life_105_and_106_are_read() {
    assert_glider("#Life 1.05\n#N\n#P 5 5\n.*\n..*\n#P 5 7\n***");
    assert_glider("#P\n.*\n..*\n***");
    assert_glider("#Life 1.06\n-1 1\n0 1\n1 1\n0 -1\n1 0\n1 0");
}

#[test]
fn life_105_and_106_keep_their_coordinates() {
    for text in [
        "#Life 1.06\n-7 30\n-6 31",
        "#Life 1.05\n#P -8 30\n.*\n\n..*",
        "#Life1.05\n#P-7 30\n*\n#P-6 31\n*",
    ] {
        let area = read_world(text).cells.area();
        assert_eq!(area, Some(Area::new(-7, 30, 2, 2)), "{text}");
    }
    let off_board = "#Life 1.06\n#R Life:T3,3\n50 50";
    assert_error(off_board, "the pattern's position puts cells off its board");
}

#[test]
fn macrocell_is_read() {
    assert_glider("[M2] (golly)\n#R B3/S23\n$$$$$$.*$..*$\n***$\n4 1 0 2 0");
}

#[test]
fn bad_numbers_name_the_line_and_the_cause() {
    assert_error("#Life 1.06\n1 2 3", "line 2: '1 2 3' is not two numbers");
    assert_error(
        "[M2]\n*$\n5 1 0 0 0",
        "line 3: no earlier square of level 4",
    );
}

#[test]
fn other_formats_are_refused_by_name() {
    assert_error("#MCell 4.20\n#L .A$AA", "line 1: the MCell format is not");
    assert_error("-- A gun\nlocal g = golly()", "this is a script");
    assert_error("@RULE WireWorld\n", "line 1: this is a rule table");
}

#[test]
fn file_without_cells_is_an_error() {
    assert_error("", "there is no pattern");
    assert_error("#C only this", "line 1: there is no pattern");
}

#[test]
fn comments_may_come_before_the_name_of_a_format() {
    assert_glider("#N glider\n\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2");
    assert_glider("! glider\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2");
    assert_glider("#C glider\n[M2]\n.*$..*$***$");
    assert_error(
        "#C old\n#MCell 4.20\n#L .A",
        "line 2: the MCell format is not",
    );
}

#[test]
fn row_of_life_105_may_begin_with_a_hash() {
    assert_glider("#Life 1.05\n#P 0 0\n.#.\n..#\n###");
    assert_glider("#Life 1.05\n.#.\n..#\n###");
    assert_glider("#Life 1.05\n#####\n#\n#P 0 0\n.*\n#D a remark\n..*\n***");
    assert_error("#Life 1.05\n#P 0 0\n.*\n#.#", "line 4: this could be a row");
}
