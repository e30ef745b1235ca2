//! The rule and the board that a file names.

use life::world::Rule;

use super::{assert_error, read_world};

#[test]
fn rules_are_read_in_every_spelling() {
    for header in [
        "x=1,y=1,rule=b36/s23",
        "x=1,y=1,rule=S23/B36",
        "x=1,y=1,rule=B63S32",
        "x=1,y=1,rule=B36/23",
        "x=1,y=1,rule=23/B36",
        "x=1,y=1,rule=HighLife",
        "#r 23/36",
        "#r23/36",
        "#RB36/S23",
    ] {
        let world = read_world(&format!("{header}\no!"));
        assert_eq!(world.rule.to_string(), "B36/S23", "{header}");
    }
}

#[test]
fn rule_may_have_one_half_or_a_name() {
    for (text, expected) in [
        ("B234", "B234/S"),
        ("s23", "B/S23"),
        ("Day & Night", "B3678/S34678"),
        ("Conway's Life", "B3/S23"),
    ] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), expected);
    }
    for text in ["", "B", "23", "B3/B3", "S2/S3"] {
        assert!(text.parse::<Rule>().is_err(), "{text}");
    }
}

#[test]
fn tag_needs_no_space_but_a_word_is_no_tag() {
    let world = read_world("[M2]\n#RB2/S\n#G100\n#Generated\n#Random\n#Rule=B2/S\n*$");
    assert_eq!(world.rule.to_string(), "B2/S");
    assert_eq!(world.generation, 100);
    assert_error("#RB2c/S\no!", "line 1: 'B2c/S' is a non-totalistic");
    assert_error(
        "[M2]\n#RWireWorld\n1 0 1 2 3",
        "line 3: macrocell with more",
    );
}

#[test]
fn position_on_a_rule_line_is_ignored() {
    assert_eq!(read_world("#R -5 3\no!").rule, Rule::CONWAY);
}

#[test]
fn rule_comment_needs_no_space() {
    assert_eq!(read_world("!Rule:Extrovert\n.O").rule, Rule::Extrovert);
}

#[test]
fn board_with_two_infinite_sides_is_the_open_plane() {
    for board in ["T0,0", "P0,0", "T0"] {
        assert_eq!(read_world(&format!("#R Life:{board}\no!")).bounds, None);
    }
}

#[test]
fn unsupported_rules_and_boards_are_refused_by_name() {
    for (rule, cause) in [
        ("/2/3", "'/2/3' is a Generations rule"),
        ("B2c/S", "'B2c/S' is a non-totalistic rule"),
        ("B2/S34H", "'B2/S34H' is not a known rule"),
        ("W22", "'W22' is not a known rule"),
        (
            "Turmite_1N10S",
            "'Turmite_1N10S' is not a known rule, and rule tables",
        ),
        ("B9/S23", "'B9/S23' is not a known rule"),
        ("Life:K9*,9", "the board 'K9*,9' is a Klein bottle"),
        ("Life:T0,9", "the board 'T0,9' is an endless tube"),
        ("Life:P40000,9", "a board has 1 to 32768"),
    ] {
        assert_error(&format!("x=1,y=1,rule={rule}"), &format!("line 1: {cause}"));
    }
    assert_error("#R LifeHistory\nF!", "line 2: LifeHistory's state F");
}
