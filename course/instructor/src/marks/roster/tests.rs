//! Each site's roster, and the upload that is made from it.

use super::{Maximum, Roster, SiteMark};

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

fn parse(roster: &str, column: &str) -> Roster {
    Roster::parse(utf8(roster), Some(column), None).unwrap()
}

/// The upload that gives 92.5 to the student 1001.
fn upload(roster: Vec<u8>, column: Option<&str>) -> String {
    let roster = Roster::parse(roster, column, None).unwrap();
    let member = roster.members.iter().find(|member| member.id == "1001");
    String::from_utf8(roster.upload(&[(member.unwrap(), 92.5)]).unwrap()).unwrap()
}

#[test]
fn upload_has_one_mark_and_nothing_else_that_the_site_would_write() {
    assert_eq!(
        upload(utf8(MOODLE), None),
        "Identifier,Full name,Last modified (grade),Grade\r\nParticipant 1001,Zoë Doe,-,92.5\r\n"
    );
    assert_eq!(
        upload(utf16(BLACKBOARD), Some("Lab")),
        "\"Last Name\",\"First Name\",\"Username\",\"Lab 10 [Total Pts: 100 Score] |77\"\r\n\
         \"Doe\",\"Zoë\",\"1001\",\"92.5\"\r\n"
    );
}

#[test]
fn canvas_gets_one_form_however_its_roster_was_saved() {
    let reordered = " Lab 10 (77),Section,ID,Student\n100,,,Points Possible\n,A,1001,\"Doe, Zoë\"";
    let tabs = "\u{feff}Student\tID\tSection\tLab 10 (77)\nDoe, Zoë\t1001\tA\t";
    for roster in [
        utf8(CANVAS),
        latin1(CANVAS),
        utf8(reordered),
        utf8(tabs),
        utf16(tabs),
    ] {
        assert_eq!(
            upload(roster, Some("lab 10")),
            "Student,ID,Section,Lab 10 (77)\r\n\"Doe, Zoë\",1001,A,92.5\r\n"
        );
    }
    let no_section = utf8("ID,FirstName,LastName,Lab (7)\n1001,Zoë,Doe,");
    assert_eq!(
        upload(no_section, Some("Lab")),
        "Student,ID,Section,Lab (7)\r\nZoë Doe,1001,,92.5\r\n"
    );
}

#[test]
fn plain_roster_may_gain_a_column_and_its_names_stay_text() {
    let with_column = utf8("sep=;\nname;id;Quiz;HW\nZoë;1001;8;\n");
    assert_eq!(
        upload(with_column, Some("HW")),
        "id,name,HW\r\n1001,Zoë,92.5\r\n"
    );
    let without = utf8("id,name\nx,Al\n1001,=Jo\n");
    assert_eq!(upload(without, None), "id,name,total\r\n1001,'=Jo,92.5\r\n");
}

#[test]
fn maximum_is_read_wherever_the_site_has_it() {
    let reordered = "Lab (7),ID,Student\n\"12,5\",,Points Possible\n,1,Jo";
    let split_names = "ID,FirstName,LastName,Lab (7)\n,,Points Possible,10\n1,A,B,";
    let scale = "Identifier,Grade,Scale\nParticipant 1,,\"Fail\nPass\"";
    let letters = "Last Name,Username,Lab [Total Pts: 100 Letter] |7\nDoe,jo,";
    for (roster, column, expected) in [
        (CANVAS, "Lab 1", Maximum::Points(10.0)),
        (reordered, "Lab", Maximum::Points(12.5)),
        (split_names, "Lab", Maximum::Points(10.0)),
        ("Student,ID,Lab (7)\nJo,1,", "Lab", Maximum::Unknown),
        (&reordered.replace("12,5", "inf"), "Lab", Maximum::Unknown),
        (MOODLE, "Grade", Maximum::Points(120.0)),
        (scale, "Grade", Maximum::Scale),
        (BLACKBOARD, "Lab", Maximum::Points(100.0)),
        (letters, "Lab", Maximum::Scale),
        ("id,name\n1,Jo", "Lab", Maximum::Unlimited),
    ] {
        assert_eq!(parse(roster, column).maximum, expected, "{roster}");
    }
}

#[test]
fn marks_and_excuses_on_the_site_are_read() {
    let canvas = parse(CANVAS, "Lab 1").members;
    assert_eq!(canvas[0].name, "Doe, Zoë");
    assert_eq!(canvas[0].obstacle, Some("this homework is excused"));
    assert_eq!(canvas[1].mark, SiteMark::Points(7.5));

    let blackboard = parse(BLACKBOARD, "Lab").members;
    assert_eq!(blackboard[1].name, "Sam Poe");
    assert_eq!(blackboard[1].mark, SiteMark::None);
}

#[test]
fn moodles_status_says_who_is_late_and_whose_mark_it_would_not_take() {
    let roster = "Identifier,Status,Grade,Grade can be changed
Participant 1 (Jane Doe),Submitted for grading - 2 days 3 hours late,,Yes
Participant 2,Submitted for grading,,No
Participant 3,Draft (not submitted),,Yes";
    let members = parse(roster, "Grade").members;
    assert_eq!(members[0].id, "1");
    assert!(members[0].is_late && !members[1].is_late);
    assert_eq!(members[0].obstacle, None);
    assert!(members[1].obstacle.unwrap().contains("locked"));
    assert!(members[2].obstacle.unwrap().contains("draft"));
}

#[test]
fn later_roster_must_have_the_same_column_whatever_its_title_is_now() {
    let earlier = parse(CANVAS, "Lab 10");
    let renamed = CANVAS.replace("Lab 10 (77)", "Life (77)");
    let later = Roster::parse(utf8(&renamed), None, Some(&earlier)).unwrap();
    assert_eq!(later.heading(), "Life (77)");

    let other = Roster::parse(utf8(CANVAS), Some("Lab 1"), Some(&earlier));
    let error = other.err().unwrap().to_string();
    assert!(
        error.contains("holds the marks for 'Lab 10 (77)'"),
        "{error}"
    );

    let next_week = utf8(&MOODLE.replace("Participant 1", "Participant 2"));
    let other = Roster::parse(next_week, None, Some(&parse(MOODLE, "Grade")));
    let error = other.err().unwrap().to_string();
    assert!(error.contains("another homework's"), "{error}");
}

#[test]
fn bad_roster_or_column_is_named() {
    let all_three = "It has:\n  Lab 1 (70)\n  Lab 10 (77)\n  Lab 10 extra (78)";
    for (roster, column, expected) in [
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
        let result = Roster::parse(utf8(roster), column, None);
        let error = format!("{:#}", result.err().unwrap());
        assert!(error.contains(expected), "{error}");
    }
}
