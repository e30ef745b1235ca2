//! Files with random damage, and short ones that describe more than fits in memory or on the plane.
//! Each must give a pattern that can be saved, or a clear error.

use life::format;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{assert_error, read_world, to_rle};

/// One file of each form, for `mutate` to damage.
const VALID_FILES: [&str; 11] = [
    "#CXRLE Pos=-1,-1 Gen=4\nx = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!\n",
    "x = 99, y = 99, rule = B234:P8,6\nbo$2bo$3o!\n",
    "#N Glider #RB36/23 x = 3, y = 3, rule = Day & Night bo$2b o$3o!",
    "x = 3, y = 1, rule = Extrovert:T0,0 BAB!",
    "[M2]\n#RHighLife\n#G100\n.*$..*$***$\n4 1 0 0 1\n",
    "#Life 1.05\n#R23/3:T9,9\n#P-1 -1\n.*\n\n..*\n#P 1 1\n***\n",
    "#Life 1.06\n-7 30\n-6 30\n-5 30\n",
    "!Rule: Life:P3,3\n# a glider\n#--\n-##\n##-\n",
    "2\n10\n0001110000\n1000000001\n",
    "3x3\n. X .\n. . X\nX X X\n",
    "2,3,\n0,1,0\n1,E,1\n,,\n",
];

/// At some place in a file, `removed` characters give way to `inserted`.
#[derive(Debug)]
struct Mutation {
    place: Index,
    removed: usize,
    inserted: String,
}

fn any_mutation() -> impl Strategy<Value = Mutation> {
    let inserted = prop_oneof![
        "",
        "[boxABSR.*O01$!#=:/,×é\u{a0}\x1b \n-]",
        "-?[1-9][0-9]{17,19}",
        " x = | #|#R|#P|\n10\n",
    ];
    (any::<Index>(), 0..3usize, inserted).prop_map(|(place, removed, inserted)| Mutation {
        place,
        removed,
        inserted,
    })
}

fn mutate(text: &str, mutations: &[Mutation]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for mutation in mutations {
        let start = mutation.place.index(characters.len() + 1);
        let end = characters.len().min(start + mutation.removed);
        characters.splice(start..end, mutation.inserted.chars());
    }
    characters.into_iter().collect()
}

/// A first line of any format, with numbers up to the limits and past them.
fn any_first_line() -> impl Strategy<Value = String> {
    prop_oneof![
        "",
        r"\[M2\]",
        "#Life 1.0[56]",
        "#P",
        "#CXRLE Pos=-?[0-9]{1,19},0",
        "x=[0-9]{1,19},y=1,rule=Life(:T[0-9],9)?",
    ]
}

/// A piece of the cells of any format, or a character that belongs to none.
fn any_fragment() -> impl Strategy<Value = String> {
    prop_oneof![
        "[boAB.*O$!#é\x1b \n-]",
        "[0-9] -1\n",
        "[0-9]{1,2}[bo]",
        "[1-9][0-9]{17}",
        "\n4 1 1 0 1\n\\$",
    ]
}

fn assert_pattern_or_clean_error(text: &str) {
    match format::parse(text) {
        Ok(pattern) => match pattern.into_world() {
            Ok(world) => assert_eq!(read_world(&to_rle(&world)), world),
            Err(error) => assert!(error.to_string().contains("does not fit")),
        },
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

#[test]
fn files_are_valid_before_they_are_damaged() {
    for text in VALID_FILES {
        format::parse(text).unwrap().into_world().unwrap();
    }
}

proptest! {
    #[test]
    fn damaged_file_is_a_pattern_or_a_clean_error(
        text in select(&VALID_FILES[..]),
        mutations in prop::collection::vec(any_mutation(), 1..=4),
    ) {
        assert_pattern_or_clean_error(&mutate(text, &mutations));
    }

    #[test]
    fn any_text_is_a_pattern_or_a_clean_error(
        first_line in any_first_line(),
        fragments in prop::collection::vec(any_fragment(), 0..=12),
    ) {
        assert_pattern_or_clean_error(&format!("{first_line}\n{}", fragments.concat()));
    }
}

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
