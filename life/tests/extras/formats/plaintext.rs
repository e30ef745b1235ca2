//! Pictures that are drawn with one character for each square.

use life::assignment::Edge;
use life::world::Bounds;

use super::{assert_error, assert_glider, assumptions, drawing, read_world};

#[test]
fn pictures_are_read_as_people_type_them() {
    assert_glider("!Name: Glider\n.O\n..O\nOOO\n\n");
    assert_glider("# a glider\n-#-\n--#\n###");
    assert_glider("## Glider\n#O Richard Guy\n# -----\n.*\n..*\n***");
    assert_glider("0,1,0\n0,0,1\n1,1,1");
    assert_glider("  . # .\n  . . #\n  # # #");
}

#[test]
fn line_of_only_hashes_is_a_comment_where_another_symbol_draws_the_cells() {
    for text in [
        "# Glider\n#\n.O.\n..O\nOOO",
        "#####\n# Glider\n#####\n\n# # #\n.*\n..*\n***\n#####",
        "#####\n3 3\n0,1,0\n0,0,1\n1,1,1",
        "#Life 1.05\n#P 0 0\n.*\n..*\n#####\n#P 0 2\n#\n***",
    ] {
        assert_glider(text);
        assert_eq!(assumptions(text), "", "{text}");
    }
    assert_eq!(drawing("...\n###"), ["...", "OOO"]);
    let below_ones = format!("10 2\n{}\n{}", "#".repeat(10), ".".repeat(10));
    assert_eq!(drawing(&below_ones), ["OOOOOOOOOO", ".........."]);
}

#[test]
fn fields_may_be_quoted() {
    assert_glider("\"! A glider, quoted\"\n\"0\",\"1\",\"0\"\n0,0,\"1\"\n1,1,1");
    assert_error("\"0,0\",\"1,0\"", "line 1: '\"' is not a cell");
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
    let cause = "line 2: the size is 10 by 10, but the picture is 10x1";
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
    assert_error("# ..\n####", "line 1: this could be a row or part");
    assert_error(
        "#-----\n.O.\n..O\nOOO",
        "line 1: this could be a row or part",
    );
    assert_error("####\n# ..\n####", "line 2: this could be a row or part");
}

#[test]
fn spreadsheet_may_have_margins_but_no_blank_cells() {
    assert_glider(",0,1,0,\n,0,0,1,\n,1,1,1,\n,,,,");
    assert_eq!(drawing("1;1\n1;1"), ["OO", "OO"]);
    assert_error("#N/A,1\n0,1", "line 1: 'N' is not a cell");
    assert_error("1,,0\n0,,1", "line 1: it is unclear what the commas mean");
    assert_error(",1,0\n1,0,", "line 2: it is unclear what the commas mean");
    assert_error("0,1,0\n0,1,", "line 2: it is unclear what the commas mean");
}

#[test]
fn unclear_picture_is_an_error_and_not_a_guess() {
    assert_error("0 1 0; 0 0 1", "line 1: it is unclear what the commas mean");
    assert_error("0,0;1,0", "line 1: it is unclear what the commas mean");
    assert_error("01,10\n11,00", "line 1: it is unclear what the commas mean");
    assert_error(".O.\nOO;", "line 2: it is unclear what the commas mean");
    assert_error("My glider\n.O", "line 1: 'M' is not a cell");
    assert_error("###\n#x#\n###", "line 2: 'x' is not a cell");
    assert_error(" O\n  O\nOOO", "line 2: it is unclear what the spaces mean");
    assert_error("O O\nO O", "line 1: it is unclear what the spaces mean");
    assert_error("###\n# .#\n###", "line 2: it is unclear what the spaces");
    assert_error("#Life 1.05\n *\n  *\n***", "line 3: it is unclear what the");
}

#[test]
fn picture_that_can_mean_one_thing_is_read_in_silence() {
    for text in [
        "!Name: Glider\n.O\n\n..O\nOOO",
        "# a glider\n-#-\n--#\n###",
        "3 3\n0,1,0\n0,0,1\n1,1,1",
        "# size: 2x1\nOE",
    ] {
        assert_eq!(assumptions(text), "", "{text}");
    }
}

#[test]
fn reader_says_how_it_took_any_other_picture() {
    let expected = "lines 1 to 3 are read as 3 rows and 3 columns, 'O' and 'X' as live";
    assert_eq!(assumptions("OXO\nOOX\nXXX"), expected);
    for (text, expected) in [
        (".0.\n..0\n000", "'.' and '0' as empty"),
        ("EXE\nEEX\nXXX", "'E' as extrovert"),
        ("# A glider\n#\n.#.\n..#\n###", "lines 2 to 5"),
        ("###\n# glider\n###\n.#.\n..#\n###", "lines 1 to 6"),
        ("#-----\n-#-\n--#\n###", "4 rows and 6 columns"),
        ("#*****#\n.*\n..*\n***", "'#' and '*' as live"),
        ("!Name: a\nOOO\n!Name: b\nOO", "lines 2 to 4"),
        ("010\n\n001\n\n111", "5 rows"),
        (
            "! SIZE = 9 x 9\nOOO",
            "size in the comment on line 1 is not used",
        ),
    ] {
        assert!(assumptions(text).contains(expected), "{text}");
    }
}

#[test]
fn printed_generation_is_read_with_its_heading() {
    let text = "Generation 7: population 5 (5 normal, 0 extrovert)\n.O.\n..O\nOOO\n";
    assert_glider(text);
    assert_eq!(read_world(text).generation, 7);
    assert_eq!(read_world(text).rule.to_string(), "Extrovert");
    assert_error(&text.repeat(2), "line 5: a second generation begins");
}

#[test]
fn rule_in_a_comment_is_used_or_remarked_on() {
    for comment in [
        "# Rule: B36/S23",
        "! RULE=b36/s23",
        "#C rule B36/S23",
        "#Life 1.05\n#D Rule: 23/36",
    ] {
        let world = read_world(&format!("{comment}\nOOO"));
        assert_eq!(world.rule.to_string(), "B36/S23");
    }
    for text in [
        "# B36/S23\nOOO",
        "!Rulestring: B36/S23\nOOO",
        "#C Rules: HighLife\nx = 3, y = 1\n3o!",
        "#C Rules: HighLife\nx = 3, y = 1, rule = B3/S23\n3o!",
        "#Life 1.06\n#D It needs the Seeds rule\n0 0",
        "# Rules: 23/36\nOOO",
        "3o!\n#C rule: B36/S23",
    ] {
        assert!(assumptions(text).ends_with("is not used"), "{text}");
    }
    assert_eq!(assumptions("! Found 12/3, in B3/S23\nOOO"), "");
    assert!(assumptions("# rule: B2/S/C3\nOOO").ends_with("is not used"));
    assert!(assumptions("#C Rule: B2/S\nx=1,y=1,rule=Life\no!").ends_with("is not used"));
}

#[test]
fn two_rules_that_disagree_get_a_note() {
    let text = "#r 23/36\nx = 1, y = 1, rule = B3/S23\no!";
    assert_eq!(
        assumptions(text),
        "the rule B36/S23 is not used, since B3/S23 comes after it"
    );
    for text in [
        "#r 23/3\nx = 1, y = 1, rule = B3/S23\no!",
        "#C Rule: Life\nx = 1, y = 1, rule = B3/S23\no!",
        "!Rule: Extrovert:P3,3\nE",
    ] {
        assert_eq!(assumptions(text), "", "{text}");
    }
}

#[test]
fn size_above_a_picture_is_its_board() {
    for top in ["2\n4", "4 2", "# Rule: Life\n2x4", "!Rule: Life\n2 4"] {
        let world = read_world(&format!("{top}\n-X\nX"));
        assert_eq!(world.bounds, Bounds::new(4, 2, Edge::Dead).ok(), "{top}");
    }
    let torus = read_world("!Rule: Life:T9,9\n2 4\n-X\nX");
    assert_eq!(torus.bounds, Bounds::new(9, 9, Edge::Wrap).ok());
    assert_eq!(read_world("-X\nX").bounds, None);
}

#[test]
fn heading_is_read_however_it_is_punctuated() {
    for heading in [
        "Generation 1:",
        "generation: 1",
        "GENERATION #1",
        "Generation 1, population 5",
    ] {
        let text = format!("{heading}\n.O.\n..O\nOOO");
        assert_glider(&text);
        assert_eq!(read_world(&text).generation, 1, "{heading}");
        assert_eq!(assumptions(&text), "", "{heading}");
    }
    assert_error("Generations of a glider\n.O", "line 1: 'G' is not a cell");
}

#[test]
fn picture_that_was_cut_short_disagrees_with_its_heading() {
    let note = assumptions("Generation 0: population 5\n.O.\n..O");
    assert_eq!(
        note,
        "the picture does not have its heading's population of 5"
    );
}

#[test]
fn rows_may_differ_in_spaces_that_cannot_be_empty_squares() {
    assert_glider(".O.\n    ..O\n    OOO");
    assert_glider(".O\n    ..O\n    OOO");
    assert_glider("\t.O.\n    ..O\nOOO");
    assert_glider("0,1,0\n0 0 1\n1;1;1");
    assert_error(
        ".O.\n  O\nOOO",
        "line 2: it is unclear what the spaces mean",
    );
    assert_error(" O\n..O\nOOO", "line 2: it is unclear what the spaces mean");
    assert_error("OO\n OO", "line 2: it is unclear what the spaces mean");
}
