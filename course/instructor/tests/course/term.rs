//! A folder of marks over a term: regrades, manual marks, and the way back to the course site.

use std::fs::File;
use std::io::{BufRead, BufReader, read_to_string};
use std::process::Stdio;

use crate::desk::class::{GRADE_CLASS, life, life_without_draw, rows, tgz};
use crate::desk::{Desk, Work, reference};
use zip::ZipArchive;

const JANES_ENTRY: &str = "download/doe_1001_9001_homework.tgz";

fn hand_in(desk: &Desk, entry: &str, work: &Work) {
    desk.write(entry, tgz(&work.laid_out()));
}

/// The lines under one heading of the review.
fn reviewed(desk: &Desk, heading: &str) -> String {
    let review = desk.read("marks/review.md");
    let mut sections = review.split("\n#");
    let section = sections.find(|section| section.lines().next().unwrap().contains(heading));
    section.unwrap_or_default().to_owned()
}

#[test]
#[ignore = "slow"]
fn manual_marks_and_a_regrade_reach_the_gradebook_and_the_feedback() {
    let desk = Desk::new();
    desk.put(
        "download/ada",
        &life_without_draw().with("use shared", "use std::fs;\nuse shared"),
    );
    desk.put("download/bob", &life());
    desk.run(GRADE_CLASS).assert(0, "");
    let feedback = desk.read("marks/feedback/ada.md");
    assert!(
        feedback.contains("draw::unknown_kind_is_a_question_mark"),
        "{feedback}"
    );
    assert!(rows(&desk)[1].contains("names fs") && !feedback.contains("names fs"));

    desk.write(
        "marks/manual.csv",
        "id;written;adjust;comment\r\nada;twelve;;\r\n",
    );
    desk.run(GRADE_CLASS)
        .assert(2, "manual.csv: row 2: written for ada");
    let manual = "id;written;adjust;comment\r\nada;12,5;-5;Très bien\r\n";
    desk.write("marks/manual.csv", manual);
    desk.run("grade --out marks").assert(0, "");
    assert!(rows(&desk)[1].starts_with("ada,,,92,12.5,-5,99.5,"));
    assert_eq!(desk.read("marks/manual.csv"), format!("{manual}bob;;;\r\n"));
    assert!(desk.read("marks/feedback/ada.md").contains("Très bien"));

    desk.put("ada", &life());
    desk.run("grade ada -p life --out marks")
        .assert(0, "ada: 107.5 (was 99.5)\n");
    assert_eq!(
        rows(&desk)[1..],
        ["ada,,,100,12.5,-5,107.5,", "bob,,,100,,,100,"]
    );

    desk.put("ada", &reference("line-search"));
    desk.write("ada/line-search/WRITTEN.md", "## Question 2\nLess to read.");
    desk.run("grade ada -p line-search --out marks")
        .assert(0, "ada: 207.5");
    assert_eq!(rows(&desk)[2], "bob,,,100,,,,100,");
    let answers = desk.read("marks/written.md");
    let (_, second) = answers.split_once("question 2").unwrap();
    assert!(
        second.contains("### ada\n\n    Less to read.\n"),
        "{answers}"
    );
}

#[test]
#[ignore = "slow"]
fn run_that_is_killed_goes_on_where_it_stopped() {
    let desk = Desk::new();
    for id in ["a", "b", "c"] {
        desk.put(&format!("download/{id}"), &life());
    }
    let mut command = desk.command(GRADE_CLASS);
    let mut grader = command.stdout(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(grader.stdout.take().unwrap()).lines().next();
    assert_eq!(first_line.unwrap().unwrap(), "a: 100");
    grader.kill().unwrap();
    grader.wait().unwrap();
    assert_eq!(rows(&desk)[1], "a,,,100,,,100,");

    let run = desk.run(GRADE_CLASS);
    run.assert(0, "a: 100 (unchanged)\n");
    run.assert(0, "c: 100\n");
}

#[test]
#[ignore = "slow"]
fn regrade_holds_until_the_students_own_entry_changes() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life_without_draw());
    desk.run(GRADE_CLASS).assert(0, "1001: 92\n");

    // The other program in the email is not part of this homework.
    desk.put("email", &life());
    desk.put("email", &reference("line-search"));
    desk.run("grade email --id 1001 --out marks")
        .assert(0, "1001: 100 (was 92)\n");
    desk.run(GRADE_CLASS).assert(0, "1001: 100 (unchanged)\n");
    assert_eq!(rows(&desk)[1..], ["1001,doe,,100,,,100,"]);
    assert!(reviewed(&desk, "Regraded").contains("1001 (doe): life is graded from email"));

    // Another time limit counts as a change to the kit, so all is graded again.
    desk.run(&format!("{GRADE_CLASS} --time-limit 9"))
        .assert(0, "1001: 100 (was 100)\n");

    hand_in(
        &desk,
        JANES_ENTRY,
        &life().with_body("draw", "String::new()"),
    );
    desk.run(GRADE_CLASS).assert(0, "1001: 92 (was 100)\n");
    assert!(reviewed(&desk, "Regraded").contains("has replaced the regrade"));

    desk.run("grade email -p life --out marks")
        .assert(0, "email is a new row");
}

#[test]
#[ignore = "slow"]
fn graded_work_is_never_replaced_by_less() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life());
    desk.run(GRADE_CLASS).assert(0, "");

    let blank = Work {
        program: "life",
        sources: crate::desk::handed_out("life").starter,
    };
    let next_week = reference("line-search");
    for (entry, status) in [
        (tgz(&next_week.laid_out()), 0),
        (tgz(&blank.laid_out()), 0),
        (tgz(&life().laid_out())[..999].to_vec(), 2),
    ] {
        desk.write(JANES_ENTRY, entry);
        desk.run(GRADE_CLASS)
            .assert(status, "1001: 100 (unchanged), with an earlier mark kept");
        assert_eq!(
            desk.read("marks/sources/1001/life/rules.rs"),
            life().sources["rules.rs"]
        );
        assert!(reviewed(&desk, "earlier mark").contains("1001 (doe)"));
    }
}

#[test]
#[ignore = "slow"]
fn older_download_does_not_undo_a_later_attempt() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life_without_draw());
    hand_in(&desk, "late/doe_LATE_1001_9500_homework.tgz", &life());
    desk.run("grade --class late -p life --out marks")
        .assert(0, "");
    desk.run(GRADE_CLASS).assert(0, "with an earlier mark kept");
    assert_eq!(rows(&desk)[1], "1001,doe,yes,100,,,100,");
}

#[test]
#[ignore = "slow"]
fn fix_may_be_one_file() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life_without_draw());
    desk.run(GRADE_CLASS).assert(0, "");
    desk.write("board.rs", &life().sources["board.rs"]);
    desk.run("grade board.rs --id 1001 --out marks")
        .assert(0, "1001: 100 (was 92)");
}

#[test]
#[ignore = "slow"]
fn naming_the_program_ends_the_error_that_asked_for_it() {
    let desk = Desk::new();
    let board = &reference("balloon-pop").sources["board.rs"];
    desk.write("download/doe_1001_9001_board.rs", board);
    desk.run("grade --class download --out marks")
        .assert(2, "say which with -p");
    desk.run("grade --class download -p balloon-pop --out marks")
        .assert(0, "1001: 100");
}

#[test]
#[ignore = "slow"]
fn sheet_and_feedback_go_back_to_the_site() {
    let sheet = "\
Student,ID,SIS User ID,Homework 4 (77)
    Points Possible,,,100.00
\"Doe, Jane\",1001,00451,JANE
\"Roe, Zoë\",1002,00452,55.00
\"Poe, Sam\",1003,00453,EX
";
    let desk = Desk::new();
    desk.write("site.csv", sheet.replace("JANE", ""));
    hand_in(&desk, JANES_ENTRY, &life_without_draw());
    desk.write("download/roe_1002_9002_homework.pdf", "%PDF-1.7");
    hand_in(&desk, "download/guest_1004_9004_homework.tgz", &life());

    desk.run(&format!("{GRADE_CLASS} --roster site.csv"))
        .assert(2, "Homework 4 (77)");
    assert!(!desk.path("marks").exists());
    desk.run(&format!("{GRADE_CLASS} --roster site.csv --column Home"))
        .assert(2, "has 1 mark");
    assert_eq!(
        desk.read("marks/upload/grades.csv"),
        sheet.replace("JANE", "92")
    );
    assert!(reviewed(&desk, "Not graded").contains("1002 (roe)"));
    assert!(reviewed(&desk, "Not handed in").contains("1003 (Poe, Sam)"));
    assert!(reviewed(&desk, "Not on the roster").contains("1004 (guest)"));
    assert!(reviewed(&desk, "most failed").contains("| life | draw | 1 of 2 | 0 |"));

    // The roster is remembered. A tenth of 92 + 8 is 10.
    desk.write(
        "marks/manual.csv",
        "id,written,adjust,comment\n1001,8,-10%,Late\n",
    );
    desk.run("grade --out marks").assert(0, "");
    assert_eq!(
        desk.read("marks/upload/grades.csv"),
        sheet.replace("JANE", "90")
    );
    let zip = File::open(desk.path("marks/upload/feedback.zip")).unwrap();
    let mut zip = ZipArchive::new(zip).unwrap();
    let feedback = read_to_string(zip.by_name("doe_1001_9001_feedback.md").unwrap()).unwrap();
    assert_eq!(feedback, desk.read("marks/feedback/1001.md"));
    assert!(
        feedback.contains("| Adjustment of -10% | -10 |"),
        "{feedback}"
    );
}

#[test]
#[ignore = "slow"]
fn review_says_why_a_mark_is_low() {
    let desk = Desk::new();
    desk.put("download/hangs", &life().with_body("draw", "loop {}"));
    desk.put("download/slips", &life().with_body("draw", "\"\""));
    desk.put("download/stuck", &life().with_body("neighbors", "todo!()"));
    desk.run("grade --class download --out marks --time-limit 1")
        .assert(0, "");
    assert!(reviewed(&desk, "out of time").contains("hangs: life earns 92: in draw"));
    assert!(reviewed(&desk, "Repaired").contains("slips: life earns 92"));
    assert!(reviewed(&desk, "through another").contains("failed through neighbors"));

    // Nobody began the other programs, so they are not this week's.
    assert_eq!(reviewed(&desk, "Not handed in"), "");
    let feedback = desk.read("marks/feedback/hangs.md");
    assert_eq!(feedback.matches("balloon-pop").count(), 1, "{feedback}");
}

#[test]
#[ignore = "slow"]
fn saved_record_of_each_version_opens_and_can_be_regraded() {
    for record in [
        include_str!("../samples/record-1.json"),
        include_str!("../samples/record-2.json"),
    ] {
        let desk = Desk::new();
        desk.write("marks/.records/1001.json", record);
        desk.run("grade --out marks").assert(0, "");
        assert_eq!(rows(&desk)[1], "1001,doe,yes,92,,,92,");
        assert!(desk.read("marks/feedback/1001.md").contains("### draw"));

        hand_in(&desk, JANES_ENTRY, &reference("line-search"));
        desk.run(GRADE_CLASS).assert(0, "1001: 92 (");
        desk.put("email", &life());
        desk.run("grade email --id 1001 --out marks")
            .assert(0, "1001: 100 (was 92)");
    }
}
