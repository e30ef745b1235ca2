//! A mark that goes up means the same on the course site, and a person's word stands.

use crate::desk::class::{
    GRADE_CLASS, JANES_ENTRY, assert_held, hand_in, life, life_without_draw, reviewed, uploaded,
};
use crate::desk::{Desk, reference};

const WITH_ROSTER: &str = "--roster site.csv --column Home";
const AGAIN: &str = "grade --out marks";

/// Canvas's export, with the column's maximum and the marks of Jane, Zoë and Sam.
fn canvas(maximum: &str, [jane, zoe, sam]: [&str; 3]) -> String {
    format!(
        "Student,ID,Section,Homework 4 (77),Quiz (78)
Points Possible,,,{maximum},100
Jane,1001,A,{jane},
Zoë,1002,A,{zoe},
Sam,1003,A,{sam},
"
    )
}

/// Jane earns 100 and Zoë 92. Sam has handed in nothing.
fn graded_class(maximum: &str) -> Desk {
    let desk = Desk::new();
    desk.write("site.csv", canvas(maximum, ["", "", ""]));
    hand_in(&desk, JANES_ENTRY, &life());
    hand_in(&desk, "download/roe_1002_9002_a.tgz", &life_without_draw());
    desk.run(&format!("{GRADE_CLASS} {WITH_ROSTER}"))
        .assert(0, "");
    desk
}

fn fill_in(desk: &Desk, manual: &str) {
    desk.write("marks/manual.csv", manual);
    desk.run(AGAIN).assert(0, "");
}

#[test]
#[ignore = "slow"]
fn another_maximum_holds_everyone_until_out_of_is_given() {
    for (maximum, zoes_mark) in [("10", "9.2"), ("200", "184")] {
        let desk = graded_class(maximum);
        assert!(uploaded(&desk).is_empty());
        assert_held(&desk, "Everyone", "--out-of");

        desk.run(&format!("{AGAIN} --out-of 100")).assert(0, "");
        desk.run(AGAIN).assert(0, "2 final marks");
        let expected = [
            format!("Jane,1001,A,{maximum}"),
            format!("Zoë,1002,A,{zoes_mark}"),
        ];
        assert_eq!(uploaded(&desk), expected);
        assert!(
            desk.read("marks/feedback/1002.md")
                .contains(&format!("**{zoes_mark}**"))
        );
    }
}

#[test]
#[ignore = "slow"]
fn folder_keeps_its_column() {
    let desk = graded_class("100");
    let upload = desk.read("marks/upload/grades.csv");
    hand_in(&desk, "week2/doe_1001_9501_a.tgz", &life_without_draw());
    desk.run("grade --class week2 --out marks --roster site.csv --column Quiz")
        .assert(2, "holds the marks for 'Homework 4 (77)'");
    desk.run(&format!("{AGAIN} --roster site.csv"))
        .assert(0, "");
    assert_eq!(desk.read("marks/upload/grades.csv"), upload);
}

#[test]
#[ignore = "slow"]
fn mark_that_we_never_sent_stays_on_the_site() {
    let desk = graded_class("100");
    desk.put("email", &life());
    desk.run("grade email --id 1002 --out marks")
        .assert(0, "give a new export");
    for theirs in ["88", "0"] {
        desk.write("site.csv", canvas("100", [theirs, "92.00", ""]));
        desk.run(&format!("{AGAIN} --roster site.csv"))
            .assert(0, "");
        assert_eq!(uploaded(&desk), ["Zoë,1002,A,100"]);
        assert_held(&desk, "1001", &format!("the site has the mark {theirs},"));
    }
}

#[test]
#[ignore = "slow"]
fn saved_ledger_opens_whole() {
    let desk = graded_class("50");
    // It has an `--out-of` of 100, an upload of 41 for Jane, and points for other work of Zoë's.
    let ledger = include_str!("../samples/ledger-1.json");
    desk.write("marks/.records/class/ledger.json", ledger);
    desk.write("marks/manual.csv", "id,points\n1002,96");
    desk.write("site.csv", canvas("50", ["41", "", ""]));
    desk.run(&format!("{AGAIN} --roster site.csv"))
        .assert(0, "");
    assert_eq!(uploaded(&desk), ["Jane,1001,A,50"]);
    assert_held(&desk, "1002", "changed since `points`");
}

#[test]
#[ignore = "slow"]
fn points_end_a_hold_until_the_work_changes() {
    let desk = graded_class("100");
    desk.write("download/roe_1002_9002_a.tgz", b"\x1f\x8b damaged");
    desk.run(GRADE_CLASS).assert(2, "");
    assert_held(&desk, "1002", "not graded");
    assert_held(&desk, "1003", "no work");

    fill_in(&desk, "id,points,adjust\n1002,80,-10%\n1003,0,");
    let expected = ["Jane,1001,A,100", "Zoë,1002,A,72", "Sam,1003,A,0"];
    assert_eq!(uploaded(&desk), expected);
    desk.run(GRADE_CLASS).assert(2, "3 final marks");

    hand_in(&desk, "download/poe_LATE_1003_9600_a.tgz", &life());
    desk.run(GRADE_CLASS).assert(2, "2 final marks");
    assert_held(&desk, "1003", "changed since `points`");
    assert!(desk.read("marks/manual.csv").contains("1003,0,,Sam,yes"));
    fill_in(&desk, "id,points\n1003,");
    assert!(uploaded(&desk).contains(&"Sam,1003,A,100".to_owned()));
}

#[test]
#[ignore = "slow"]
fn written_belongs_to_the_answers_that_were_read() {
    let desk = Desk::new();
    desk.write("site.csv", canvas("115", ["", "", ""]));
    let list = reference("line-search");
    for student in ["doe_1001", "roe_1002", "poe_1003"] {
        hand_in(&desk, &format!("download/{student}_9001_a.tgz"), &list);
    }
    let hand_in_answers = |answer: &str| {
        let text = format!("## Question 1\n\n{answer}");
        desk.write("download/doe_1001_9002_WRITTEN.md", text);
        desk.write("download/roe_1002_9002_IMG_2041.jpg", answer);
        let grade = "grade --class download -p line-search --out marks --out-of 115";
        desk.run(&format!("{grade} {WITH_ROSTER}")).assert(0, "");
    };
    hand_in_answers("It loops.");
    assert_held(&desk, "1002", "answers are not marked");
    assert!(
        desk.read("marks/written.md")
            .contains("It may be in IMG_2041.jpg")
    );

    fill_in(&desk, "id,written,adjust\n1001,3,\n1002,14,\n1003,41,-30");
    assert_eq!(uploaded(&desk), ["Jane,1001,A,103", "Zoë,1002,A,114"]);
    assert_held(&desk, "1003", "`written` is 41");

    hand_in_answers("It walks down the list.");
    assert!(uploaded(&desk).is_empty());
    assert_held(&desk, "1001", "changed since `written`");
    assert_held(&desk, "1002", "changed since `written`");
}

#[test]
#[ignore = "slow"]
fn total_below_0_is_held_with_a_plain_roster_too() {
    let desk = Desk::new();
    desk.write("site.csv", "id,name\n1001,Jane");
    hand_in(&desk, JANES_ENTRY, &life());
    desk.run(&format!("{GRADE_CLASS} --roster site.csv"))
        .assert(0, "1 final mark");
    fill_in(&desk, "id,adjust\n1001,-120");
    assert!(uploaded(&desk).is_empty());
    assert_held(&desk, "1001", "below 0");
}

#[test]
#[ignore = "slow"]
fn row_that_moodle_would_not_take_is_held() {
    let desk = Desk::new();
    let text = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed
Participant 1 (Jo Doe),Jo Doe,Submitted for grading - 2 days late,,100,Yes
Participant 2,Jo Doe,Submitted for grading,,100,No
Participant 3,Jo Doe,Draft (not submitted),,100,Yes";
    desk.write("site.csv", text);
    for number in 1..=3 {
        desk.put(
            &format!("download/Jo Doe_{number}_assignsubmission_file"),
            &life(),
        );
    }
    desk.run(&format!("{GRADE_CLASS} --roster site.csv"))
        .assert(0, "1 final mark");
    assert_held(&desk, "2", "locked");
    assert_held(&desk, "3", "draft");
    assert!(desk.read("marks/manual.csv").contains("1,Jo Doe,yes"));

    desk.write("site.csv", text.replace("Maximum Grade", "Scale"));
    desk.run(&format!("{AGAIN} --roster site.csv"))
        .assert(0, "0 final marks");
    assert_held(&desk, "Everyone", "a scale");
}

#[test]
#[ignore = "slow"]
fn canvas_download_of_another_kind_is_read_rightly_or_refused_with_its_cause() {
    let desk = Desk::new();
    desk.write("site.csv", canvas("100", ["", "", ""]));
    let grade = |download: &str| {
        std::fs::remove_dir_all(desk.path("marks")).ok();
        desk.run(&format!(
            "grade --class {download} -p life --out marks {WITH_ROSTER}"
        ))
    };
    hand_in(&desk, "groups/red_1_1001_9001_a.tgz", &life());
    hand_in(&desk, "groups/blue_1_1002_9002_a.tgz", &life_without_draw());
    grade("groups").assert(0, "");
    assert_eq!(uploaded(&desk), ["Jane,1001,A,100", "Zoë,1002,A,92"]);

    hand_in(&desk, "quiz/doejane1001_question_55_9001_a.tgz", &life());
    grade("quiz").assert(2, "quiz");

    hand_in(&desk, "hidden/anon_Xy3Zq_9001_a.tgz", &life());
    grade("hidden").assert(0, "0 final marks");
    assert_held(&desk, "Everyone", "the download is anonymous");
    assert!(!reviewed(&desk, "Held").contains("no work"));
}

#[test]
#[ignore = "slow"]
fn folder_can_be_started_over_with_its_manual_marks() {
    let desk = graded_class("100");
    fill_in(&desk, "id,points\n1002,96\n1003,0");
    let upload = uploaded(&desk);
    assert_eq!(upload.len(), 3);

    let manual = desk.read("marks/manual.csv");
    std::fs::remove_dir_all(desk.path("marks")).unwrap();
    desk.write("marks/manual.csv", manual);
    desk.run(&format!("{GRADE_CLASS} {WITH_ROSTER}"))
        .assert(0, "");
    assert_eq!(uploaded(&desk), upload);
}
