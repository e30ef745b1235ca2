//! Only final marks go back to the course site, and each to the right student.

use std::fs::File;
use std::io::{Cursor, Read, read_to_string};

use flate2::read::GzDecoder;
use zip::ZipArchive;

use crate::desk::class::{
    GRADE_CLASS, JANES_ENTRY, assert_held, hand_in, life, life_without_draw, reviewed, rows,
    uploaded, zip,
};
use crate::desk::{Desk, reference};

const WITH_ROSTER: &str = "--roster site.csv --column Home --out-of 120";
const ZOES_ENTRY: &str = "download/roe_1002_9002_homework.zip";

const CANVAS: &str = "\
Student,ID,Section,Quiz 1 (70),Homework 4 (77)
    Points Possible,,,10.00,120.00
Jane Doe,1001,A,8.00,
Zoë Roe,1002,A,9.00,
Sam Poe,1003,A,7.00,EX
Al Hoe,1005,A,6.00,
";

fn feedback_files(desk: &Desk) -> ZipArchive<File> {
    ZipArchive::new(File::open(desk.path("marks/upload/feedback.zip")).unwrap()).unwrap()
}

#[test]
#[ignore = "slow"]
fn upload_has_only_final_marks_and_the_rest_are_held_with_a_reason() {
    let desk = Desk::new();
    desk.write("site.csv", CANVAS);
    hand_in(&desk, JANES_ENTRY, &life_without_draw());
    desk.write("download/roe_1002_9002_homework.pdf", "%PDF-1.7");
    hand_in(&desk, "download/poe_1003_9003_homework.tgz", &life());
    hand_in(&desk, "download/guest_1004_9004_homework.tgz", &life());

    desk.run(&format!("{GRADE_CLASS} --roster site.csv"))
        .assert(2, "It has:\n  Quiz 1 (70)\n  Homework 4 (77)\n");
    assert!(!desk.path("marks").exists());
    let run = desk.run(&format!("{GRADE_CLASS} {WITH_ROSTER}"));
    run.assert(2, "1 final mark in upload/grades.csv");
    assert!(run.text.lines().last().unwrap().contains("4 held"));
    assert_eq!(
        desk.read("marks/upload/grades.csv"),
        "Student,ID,Section,Homework 4 (77)\r\nJane Doe,1001,A,92\r\n"
    );
    assert_eq!(feedback_files(&desk).len(), 1);
    assert_held(&desk, "1002", "not graded");
    assert_held(&desk, "1003", "excused");
    assert_held(&desk, "1004", "no row with this ID");
    assert_held(&desk, "1005", "no work");
    assert!(reviewed(&desk, "most failed").contains("| life | draw | 1 of 3 | 0 |"));

    // The roster is remembered. A tenth of 92 + 8 is 10.
    desk.write(
        "marks/manual.csv",
        "id,written,adjust,comment\n1001,8,-10%,\n",
    );
    desk.run("grade --out marks").assert(0, "");
    assert_eq!(uploaded(&desk), ["Jane Doe,1001,A,90"]);

    desk.write(
        "marks/manual.csv",
        "id,written,adjust,comment\n1001,8,30,\n",
    );
    desk.run("grade --out marks").assert(0, "0 final marks");
    assert!(uploaded(&desk).is_empty() && !desk.path("marks/upload/feedback.zip").exists());
    assert_held(&desk, "1001", "the total 130 is above the maximum of 120");
}

#[test]
#[ignore = "slow"]
fn answers_hold_a_mark_until_they_are_marked() {
    let desk = Desk::new();
    desk.write("site.csv", CANVAS);
    let list = reference("line-search");
    hand_in(&desk, JANES_ENTRY, &list);
    desk.write(
        "download/doe_1001_9011_answers.txt",
        "Question 2: Less to read.",
    );
    desk.write(ZOES_ENTRY, zip(list.laid_out()));
    desk.write("download/roe_1002_9012_essay.pdf", "%PDF-1.7");
    desk.run(&format!(
        "grade --class download -p line-search --out marks {WITH_ROSTER}"
    ))
    .assert(0, "0 final marks");
    assert_held(&desk, "1001", "written answers");
    assert_held(&desk, "1002", "written answers");
    let answers = desk.read("marks/written.md");
    let (_, second) = answers.split_once("question 2").unwrap();
    assert!(
        second.contains("### 1001 (doe)\n\n    Less to read.\n"),
        "{answers}"
    );
    assert!(second.contains("It may be in essay.pdf."), "{answers}");

    desk.write(
        "marks/manual.csv",
        "id,written,adjust,comment\n1001,15,,\n1002,0,,\n",
    );
    desk.run("grade --out marks").assert(0, "");
    assert_eq!(
        uploaded(&desk),
        ["Jane Doe,1001,A,115", "Zoë Roe,1002,A,100"]
    );

    // A fix that is only code loses no answers.
    desk.put("email", &list.with_body("position", "todo!()"));
    desk.run("grade email --id 1001 --out marks")
        .assert(0, "1001: 105 (was 115)");
    assert_eq!(desk.read("marks/written.md"), answers);
}

#[test]
#[ignore = "slow"]
fn marks_by_two_rubrics_never_go_up_together() {
    let desk = Desk::new();
    desk.write("site.csv", CANVAS);
    hand_in(&desk, JANES_ENTRY, &life());
    desk.write(ZOES_ENTRY, zip(life().laid_out()));
    desk.put("late", &life());
    desk.run(&format!("{GRADE_CLASS} {WITH_ROSTER}"))
        .assert(0, "");
    desk.run("grade late --id 1005 --out marks")
        .assert(0, "3 final marks");

    // This is what a run leaves that is interrupted after `draw` has gone from 18 points to 8.
    let path = "marks/.records/1005.json";
    let mut file: serde_json::Value = serde_json::from_str(&desk.read(path)).unwrap();
    let program = &mut file["record"]["programs"]["life"];
    program["fingerprint"] = 0.into();
    for item in program["marks"]["items"].as_array_mut().unwrap() {
        if item["name"] == "draw" {
            item["out_of"] = 18.into();
        }
    }
    desk.write(path, file.to_string());
    desk.run("grade --out marks").assert(0, "2 final marks");
    assert_held(&desk, "1005", "other tests or points");

    // That student has no entry in the download, and is graded again all the same.
    desk.run(GRADE_CLASS).assert(0, "1005: 100 (was 110)");
    assert_eq!(uploaded(&desk).len(), 3);
}

#[test]
#[ignore = "slow"]
fn moodle_groups_number_is_not_a_students() {
    let desk = Desk::new();
    let text = "\
Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 12,Sam Poe,,100.00,-
Participant 40,Zoë O'Roe,,100.00,-
";
    desk.write("site.csv", text);
    desk.put("download/Team A_12_assignsubmission_file", &life());
    desk.put("download/Zoe\u{308} ORoe_40_assignsubmission_file", &life());
    desk.run(GRADE_CLASS).assert(0, "");
    assert!(!desk.path("marks/upload/feedback.zip").exists());

    desk.run("grade --out marks --roster site.csv")
        .assert(0, "");
    assert_eq!(uploaded(&desk), ["Participant 40,Zoë O'Roe,-,100"]);
    assert_eq!(feedback_files(&desk).len(), 1);
    assert_held(&desk, "12", "may be a group's");
}

#[test]
#[ignore = "slow"]
fn feedback_for_canvas_opens_under_the_name_of_the_students_file() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life());
    desk.write(ZOES_ENTRY, zip(life().laid_out()));
    desk.run(GRADE_CLASS).assert(0, "");
    let mut files = feedback_files(&desk);

    let tgz = files.by_name("doe_1001_9001_feedback.tgz").unwrap();
    let mut tar = tar::Archive::new(GzDecoder::new(tgz));
    let page = read_to_string(tar.entries().unwrap().next().unwrap().unwrap());
    assert_eq!(page.unwrap(), desk.read("marks/feedback/1001.md"));
    drop(tar);

    let mut bytes = Vec::new();
    let mut inner = files.by_name("roe_1002_9002_feedback.zip").unwrap();
    inner.read_to_end(&mut bytes).unwrap();
    let mut inner = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let page = read_to_string(inner.by_name("feedback.md").unwrap());
    assert_eq!(page.unwrap(), desk.read("marks/feedback/1002.md"));
}

#[test]
#[ignore = "slow"]
fn manual_marks_reach_one_student() {
    let desk = Desk::new();
    hand_in(&desk, "download/7_homework.tgz", &life());
    hand_in(&desk, "download/07_homework.tgz", &life_without_draw());
    desk.run(GRADE_CLASS).assert(0, "");
    assert_eq!(desk.read("marks/manual.csv").lines().count(), 3);

    let (manual, _, _) =
        encoding_rs::WINDOWS_1251.encode("id;written;adjust;comment\r\n7;;-10;Хорошая работа\r\n");
    desk.write("marks/manual.csv", manual);
    desk.run("grade --out marks").assert(0, "");
    assert_eq!(rows(&desk)[1..], ["07,,,92,,,92,", "7,,,100,,-10,90,"]);
    assert!(desk.read("marks/feedback/7.md").contains("Хорошая работа"));
}

#[test]
#[ignore = "slow"]
fn any_name_gets_a_row_and_stays_text() {
    let desk = Desk::new();
    let entries = [
        (
            "<img src=x> [a](b)_42_assignsubmission_file/<b>.pdf",
            "%PDF",
        ),
        (". Solo_43_assignsubmission_file/a.pdf", "%PDF"),
        ("._Jo_44_assignsubmission_file", ""),
    ];
    desk.write(
        "all.zip",
        zip(entries.map(|(name, text)| (name.to_owned(), text))),
    );
    desk.run("grade --class all.zip -p life --out marks")
        .assert(2, "2 held");
    assert_held(&desk, "42", r"42 (\<img src=x> \[a](b))");
    assert_held(&desk, "42", r"in \<b>.pdf");
    assert_held(&desk, "43", "(. Solo)");
    assert!(
        desk.read("marks/feedback/42.md")
            .starts_with(r"# Feedback for 42 (\<img")
    );
}
