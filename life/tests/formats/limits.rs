//! Short files that describe more than fits in memory, or on the plane.

use crate::assert_error;

#[test]
fn patterns_past_the_limits_are_refused() {
    assert_error("99999999999999999999o!", "line 1: the pattern reaches past");
    assert_error("99999999999o!", "line 1: the pattern is too large");
    let far_apart = "#Life 1.06\n-2000000000000000000 0\n2000000000000000000 0";
    assert_error(far_apart, "the pattern reaches past");
    let off_board = "#CXRLE Pos=9,9\nx=1,y=1,rule=Life:P3,3\no!";
    assert_error(off_board, "the pattern's position puts cells off");
}

#[test]
fn small_macrocell_file_cannot_fill_the_memory() {
    // Each line holds four copies of the line before, so the last has 4^36 cells.
    let mut text = String::from("[M2]\n*$\n");
    for level in 4..40 {
        let node = level - 3;
        text += &format!("{level} {node} {node} {node} {node}\n");
    }
    // Line 15 is the first with more than 2^24 of them.
    assert_error(&text, "line 15: the pattern is too large");
}
