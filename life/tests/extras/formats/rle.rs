//! RLE, as real files write it and as people paste it.

use life::format;
use life::world::Area;

use super::{assert_error, assert_glider, assumptions, drawing, read_world};

#[test]
fn rle_is_read_as_real_files_write_it() {
    assert_glider("#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nand some words");
    assert_glider(" x=1,y=1\n b x $ 2\n#C inside a run\nby$3o");
    assert_glider("bo$2bo$3o!");
    assert_glider("x = 3, y = 3, rule = LifeHistory\nBA$2DC$3E!");
}

#[test]
fn rle_may_be_pasted_as_one_line() {
    assert_glider("x = 3, y = 3 1b o$2bo$3o!");
    assert_glider("x = 3, y = 3 bo$2bo$3o!");
    assert_glider("x = 3, y = 3, rule = B3/S23, bo$2b o$3o! speed = c/4");
    assert_glider("x = 3, y = 3, rule = B3/S23:T30, 20 bo$\n2bo$3o!");
    assert_glider("#N Glider #C At x = 0! x = 3, y = 3, rule = Life bo$2bo$3o!\n");
    assert_eq!(drawing("x = 2, y = 1, rule = Extrovert 2B!"), ["EE"]);
    assert_eq!(
        read_world("#N Dot #CXRLE Gen=4 x = 1, y = 1 o!").generation,
        4
    );
    assert_error("#N Dot #C A dot x = 1, y = 1 O!", "line 1: ");
    assert_error("x=2,y=1,rule=B3/S232o!", "line 1: it is unclear where the");
}

#[test]
fn declared_size_may_be_larger_than_the_board() {
    let area = |cells| {
        read_world(&format!("x=99,y=99,rule=Life:P8,6\n{cells}"))
            .cells
            .area()
    };
    assert_eq!(area("$b2o!"), Some(Area::new(-3, -2, 2, 1)));
    assert_eq!(area("50$50b2o!"), Some(Area::new(-1, 0, 2, 1)));
    let too_wide = format::parse("x=99,y=99,rule=Life:P8,6\n9o!").unwrap();
    assert!(too_wide.into_world().is_err());
}

#[test]
fn bad_rle_names_the_line_and_the_cause() {
    assert_error("Glider\nx = 1, y = 1\no!", "line 1: 'Glider' is not RLE");
    assert_error("3O!", "line 1: RLE has no O");
    assert_error("Bo$2Bo$3o!", "line 1: B could be an empty square or an");
    assert_error("o$12", "line 1: the pattern is cut short");
    assert_error("x=1,y=1,ruel=B2/S", "line 1: a header has x, y and rule");
    assert_error("x=1,y=1,rule=Life\nB!", "line 2: the rule B3/S23 has no");
}

#[test]
fn reader_says_where_an_rle_may_not_be_whole() {
    assert_eq!(assumptions("x = 3, y = 3\nbo$2bo$3o!\nby Richard Guy"), "");
    for (text, expected) in [
        ("x = 3, y = 3\nbo$2bo$\n", "may be cut short"),
        (".o. ! glider\n..o\nooo", "ends at the ! on line 1"),
        ("o!\nx = 1, y = 1\no!", "ends at the ! on line 1"),
        ("x = 1, y = 1\n3o!", "outside the declared 1x1"),
    ] {
        assert!(assumptions(text).contains(expected), "{text}");
    }
}
