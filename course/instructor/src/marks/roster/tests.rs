//! Each site's sheet, and the upload that is made from it.

use super::Roster;

const CANVAS: &str = "\
Student,ID,SIS User ID,Section,Notes,Lab 1 (70),Lab 10 (77),Lab 10 extra (78),Current Score
    Points Possible,,,,,10.00,100.00,5.00,(read only)
\"Doe, Zoë\",1001,00451,A,Ill,EX,,,80.00
\"Poe, Sam\",1003,00453,B,,7.50,55.00,,75.00
";

const MOODLE: &str = "\u{feff}\
Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\r
Participant 1003,Sam Poe,,120.00,-,\"Two\r\nlines, and \"\"quotes\"\"\"\r
Participant 1001,Zoë Doe,,120.00,-,\r
";

const BLACKBOARD: &str = "\u{feff}\
\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Lab 10 [Total Pts: 100 Score] |77\"\r
\"Doe\"\t\"Zoë\"\t\"1001\"\t\"00451\"\t\"\"\r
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

/// The upload that gives 92.5 to the student 1001.
fn upload(sheet: Vec<u8>, column: Option<&str>) -> Vec<u8> {
    let roster = Roster::parse(sheet, column).unwrap();
    let member = roster.members.iter().find(|member| member.id == "1001");
    roster.upload(&[(member.unwrap(), 92.5)]).unwrap()
}

#[test]
fn upload_has_one_mark_and_nothing_else_that_the_site_would_write() {
    let canvas = "Student,ID,SIS User ID,Section,Lab 10 (77)\r\n\"Doe, Zoë\",1001,00451,A,92.5\r\n";
    assert_eq!(upload(utf8(CANVAS), Some("lab 10")), utf8(canvas));
    assert_eq!(upload(latin1(CANVAS), Some("Lab 10 (77)")), utf8(canvas));

    let moodle = "\u{feff}Identifier,Full name,Grade,Last modified (grade)\r\n\
        Participant 1001,Zoë Doe,92.5,-\r\n";
    assert_eq!(upload(utf8(MOODLE), None), utf8(moodle));

    let blackboard = "\u{feff}Last Name\tFirst Name\tUsername\tStudent ID\t\
        Lab 10 [Total Pts: 100 Score] |77\r\nDoe\tZoë\t1001\t00451\t92.5\r\n";
    assert_eq!(upload(utf16(BLACKBOARD), Some("Lab")), utf16(blackboard));
}

#[test]
fn plain_sheet_may_gain_a_column_and_its_names_stay_text() {
    let with_column = utf8("sep=;\nname;id;Quiz;HW\nZoë;1001;8;\n");
    assert_eq!(
        upload(with_column, Some("HW")),
        utf8("name;id;HW\r\nZoë;1001;92.5\r\n")
    );
    let without = utf8("id,name\nx,Al\n1001,=Jo\n");
    assert_eq!(
        upload(without, None),
        utf8("id,name,total\r\n1001,'=Jo,92.5\r\n")
    );
}

#[test]
fn names_excuses_and_maximums_are_read() {
    let reordered = "Lab (7),ID,Student\n10,,Points Possible\nEX,1,Jo\n,2,Bo\n";
    let split_names = "ID,FirstName,LastName,Lab (7)\n,,Points Possible,10\n1,A,B,\n2,C,D,\n";
    for (sheet, column, expected) in [
        (CANVAS, "Lab 1", ["Doe, Zoë/true/10", "Poe, Sam/false/10"]),
        (reordered, "Lab", ["Jo/true/10", "Bo/false/10"]),
        (split_names, "Lab", ["A B/false/10", "C D/false/10"]),
        (MOODLE, "Grade", ["Sam Poe/false/120", "Zoë Doe/false/120"]),
        (
            BLACKBOARD,
            "Lab",
            ["Zoë Doe/false/100", "Sam Poe/false/100"],
        ),
    ] {
        let mut found = Vec::new();
        for member in Roster::parse(utf8(sheet), Some(column)).unwrap().members {
            let maximum = member.maximum.unwrap();
            found.push(format!("{}/{}/{maximum}", member.name, member.is_excused));
        }
        assert_eq!(found, expected);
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
