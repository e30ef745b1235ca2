//! Each site's sheet, read and then filled in.

use super::Roster;

const CANVAS: &str = "\
Student,ID,SIS User ID,Section,Lab 1 (70),Lab 10 (77),Lab 10 extra (78),Current Score
    Points Possible,,,,10.00,100.00,5.00,(read only)
\"Doe, Zoë\",1001,00451,=A,EX,MARK,,80.00
\"Poe, Sam\",1003,00453,B,7.50,55.00,,75.00
";

const MOODLE: &str = "\u{feff}\
Identifier,Full name,Grade,Maximum Grade,Feedback comments\r
Participant 1003,Sam Poe,,100.00,\"Two\r\nlines, and \"\"quotes\"\"\"\r
Participant 1001,Zoë Doe,MARK,100.00,\r
";

const BLACKBOARD: &str = "\u{feff}\
\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Lab 10 [Total Pts: 100 Score] |77\"\r
\"Doe\"\t\"Zoë\"\t\"1001\"\t\"00451\"\t\"MARK\"\r
\"Poe\"\t\"Sam\"\t\"spoe\"\t\"00453\"\t\"Needs Grading\"\r
";

fn utf8(text: &str) -> Vec<u8> {
    text.into()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

#[track_caller]
fn assert_comes_back(sheet: &str, encode: fn(&str) -> Vec<u8>, column: Option<&str>) {
    let roster = Roster::parse(encode(&sheet.replace("MARK", "")), column).unwrap();
    let filled_in = roster.filled_in(&[("1001", 92.5), ("7", 1.0)]).unwrap();
    assert_eq!(filled_in, encode(&sheet.replace("MARK", "92.5")));
}

#[test]
fn sheet_comes_back_with_only_the_mark_changed() {
    assert_comes_back(CANVAS, utf8, Some("lab 10"));
    assert_comes_back(CANVAS, latin1, Some("Lab 10 (77)"));
    assert_comes_back(MOODLE, utf8, None);
    assert_comes_back(BLACKBOARD, utf16, Some("Lab"));
    assert_comes_back("sep=;\nname;id;HW\nZoë;1001;MARK\n", utf8, Some("HW"));
}

#[test]
fn plain_sheet_gains_a_column() {
    let roster = Roster::parse(utf8("id,name\nABC,Jo\n007,Bo\nx,Al\n"), None).unwrap();
    let filled_in = roster.filled_in(&[("abc", 1.0), ("007", 2.0)]).unwrap();
    assert_eq!(filled_in, b"id,name,total\nABC,Jo,1\n007,Bo,2\nx,Al,\n");
}

#[test]
fn students_are_known_by_name() {
    for (sheet, column, expected) in [
        (CANVAS, "Lab 1", ["1001 (Doe, Zoë)", "1003 (Poe, Sam)"]),
        (MOODLE, "Grade", ["1003 (Sam Poe)", "1001 (Zoë Doe)"]),
        (BLACKBOARD, "Lab", ["1001 (Zoë Doe)", "spoe (Sam Poe)"]),
    ] {
        let roster = Roster::parse(utf8(sheet), Some(column)).unwrap();
        let students = roster.all_but(&[]);
        let titles: Vec<String> = students.iter().map(|student| student.title()).collect();
        assert_eq!(titles, expected);
    }
}

#[test]
fn bad_sheet_or_column_is_named() {
    let all_three = "It has:\n  Lab 1 (70)\n  Lab 10 (77)\n  Lab 10 extra (78)";
    for (sheet, column, expected) in [
        (CANVAS, None, all_three),
        (CANVAS, Some("Quiz"), all_three),
        (CANVAS, Some("Lab"), "several columns begin with 'Lab'"),
        (CANVAS, Some("SIS"), "no column for marks begins with 'SIS'"),
        (BLACKBOARD, Some("Lab 1"), "no column for marks"),
        (MOODLE, Some("Maximum"), "no column for marks"),
        ("", None, "this is not Canvas's"),
        ("First name,Surname,ID number\n", None, "this is not"),
        ("id,name\n", None, "no student"),
        ("id,name\nab,Jo\nAB,Bo\n", None, "row 3: the ID AB is there"),
        ("id,name\n2.0261E+11,Jo\n", None, "row 2: a spreadsheet has"),
        ("id,name\n1,Doe, Jo\n", None, "row 2: 1 has more cells"),
        ("id,name\n1,\"Jo\n2,Bo\n", None, "never closed"),
    ] {
        let error = format!("{:#}", Roster::parse(utf8(sheet), column).err().unwrap());
        assert!(error.contains(expected), "{error}");
    }
}
