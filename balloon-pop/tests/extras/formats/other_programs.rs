//! Boards as other programs write them: grids of digits or letters, and Tatham's game IDs.

use balloon_pop::format;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{assert_error, assert_reads};

/// Each of these is the board [`SAMPLE_BOARD`].
const SAMPLES: &[&str] = &[
    "0 0 1 2\n1 0 1 2\n1 0 0 2\n",
    "1123\n2123\n2113",
    "\"0\",\"0\",\"1\",\"2\"\n\"1\",\"0\",\"1\",\"2\"\n\"1\",\"0\",\"0\",\"2\"\n",
    "# position 1\n1,1,5,9,\n5,1,5,9,\n\n5,1,1,9,\n",
    "3 4\n0 0 1 2\n1 0 1 2\n1 0 0 2\n",
    "3\n4\n0012\n1012\n1002\n",
    "[[0, 0, 1, 2], [1, 0, 1, 2], [1, 0, 0, 2]]",
    "{\n  {0,0,1,2},\n  {1,0,1,2},\n  {1,0,0,2}\n};\n",
    "RRBG\nBRBG\nBRRG\n",
    "3 4\nr r b g\nb r b g\nb r r g\n",
    "KKLM\nLKLM\nLKKM\n",
    "4x3c3s2:1,1,2,3,2,1,2,3,2,1,1,3\n",
    "4x3c3s1r:1,1,2,3,2,1,\n2,3,2,1,1,3\n",
    "4x3:0,0,1,2,1,0,1,2,1,0,0,2",
    "# balloon-pop save 1\n3 4\n^^=o\n=^=o\n=^^o\nmoves:\n",
];
const SAMPLE_BOARD: [&str; 3] = ["^^=o", "=^=o", "=^^o"];

#[test]
fn spreadsheet_error_is_not_taken_for_a_comment() {
    assert_error("0,1,2\n#N/A,1,2\n1,1,2\n", "line 2: '#N/A'");
    assert_error("^,=\n#REF!,=\n", "line 2: ");
}

#[test]
fn every_form_gives_the_same_board() {
    for text in SAMPLES {
        assert_reads(text, &SAMPLE_BOARD);
    }
}

#[test]
fn initial_gets_its_color_and_other_letters_take_what_is_free() {
    assert_reads("RGBYPC", &["^o=+*@"]);
    assert_reads("RVAB", &["^+o="]);
}

#[test]
fn reader_says_how_it_took_a_grid() {
    let expected = "this is read as one board of 4 rows and 2 columns, with R as ^, V as =";
    assert_eq!(
        format::parse("RV\nVR\n\nRR\nVV").unwrap().remarks,
        [expected]
    );
}

#[test]
fn dot_is_air_and_zero_is_a_color() {
    assert_reads("0 1 0\n. 1 .", &["^=^", ".=."]);
}

#[test]
fn board_of_only_green_symbols_is_not_a_grid_of_letters() {
    assert_reads("oO\no.", &["oo", "o."]);
    assert_error("2 2\no o\n", "line 1: the size 2 2 is ROWS COLUMNS, but");
}

#[test]
fn two_digits_at_the_top_are_a_row_or_the_size_but_never_a_guess() {
    assert_reads("1 2\n2 1\n1 1", &["^=", "=^", "^^"]);
    assert_reads("1 3\n2 1 1", &["=^^"]);
    assert_error("2 2\n0 1\n1 0", "line 1: this could be the size or a row");
    assert_error("3 4\n", "line 1: the size 3 4 takes 12 symbols");
    assert_error(
        "3 2\n001\n101",
        "line 1: the size 3 2 is ROWS COLUMNS, but the grid has 2 rows and 3 columns",
    );
}

#[test]
fn faulty_grid_is_refused_with_its_line_and_cause() {
    assert_error("0123\n4567", "line 2: '6' is a seventh color");
    assert_error("0 1 2\n0 1\n", "line 2: this row has 2 symbols");
    assert_error("0 1 2\n3 10 2", "line 2: '10' is not a balloon");
    assert_error("0 1 2\n0 -1 2", "line 2: '-1' is not a balloon");
    assert_error("0e+0 1e+0 2e+0", "line 1: '0e+0' is not a balloon");
    assert_error("012\n0+2", "line 2: '+' is not a balloon");
    assert_error("0,1,2\n0,,2", "line 2: a cell is blank");
    assert_error("A,B,C\n0,1,2", "line 2: '0' mixes digits with letters");
    assert_error("RGB\nrGB", "line 2: 'r' is here in upper and lower case");
    assert_error(&"012\n".repeat(41), "line 41: a board has 1 to 40 rows");
    assert_error(&"0".repeat(41), "line 1: a board has 1 to 40 rows");
}

#[test]
fn faulty_game_id_is_refused_with_its_line_and_cause() {
    assert_error(
        "2x2c3s2:1,2,1",
        "line 1: 2x2 takes 4 numbers, but there are 3",
    );
    assert_error("2x1:1,2\n2x1:2,1", "line 2: 2x1 takes 2 numbers, but there");
    assert_error("2x1c3s2:1,12", "line 1: '12' is not a color");
    assert_error("7x1c9s2:1,2,3,4,5,6,7", "line 1: '7' is a seventh color");
    assert_error("41x1c3s2:1", "line 1: a board has 1 to 40 rows");
    assert_error("5x5c3s2#12345", "line 1: a game ID needs a colon");
}

/// Removes some characters of a text, and puts others in their place.
#[derive(Debug, Clone)]
struct Edit {
    place: Index,
    removed: usize,
    inserted: String,
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let inserted = r"[0-9 \n,;:#xRro.^=\[\]{}é-]{0,3}";
    let edit = (any::<Index>(), 0..8_usize, inserted);
    let edit = edit.prop_map(|(place, removed, inserted)| Edit {
        place,
        removed,
        inserted,
    });
    prop::collection::vec(edit, 1..5)
}

fn apply(text: &str, edits: &[Edit]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for edit in edits {
        let start = edit.place.index(characters.len() + 1);
        let end = characters.len().min(start + edit.removed);
        characters.splice(start..end, edit.inserted.chars());
    }
    characters.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2_000))]

    #[test]
    fn damaged_file_is_refused_or_gives_a_game_that_can_be_saved(
        sample in select(SAMPLES),
        edits in edits(),
    ) {
        if let Ok(loaded) = format::parse(&apply(sample, &edits)) {
            let reloaded = format::parse(&format::write(&loaded.game)).unwrap();
            prop_assert_eq!(reloaded.game.board().to_string(), loaded.game.board().to_string());
        }
    }
}
