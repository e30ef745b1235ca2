//! A folder of marks over a term: manual marks, regrades, later attempts and older formats.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::desk::class::{
    GRADE_CLASS, JANES_ENTRY, hand_in, life, life_without_draw, reviewed, rows, tgz,
};
use crate::desk::{Desk, Work, reference};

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
    let completed = "\u{feff}id;written;adjust;comment;name;late;points\r\n\
        ada;12,5;-5;Très bien\r\nbob;;;;;;\r\n";
    assert_eq!(desk.read("marks/manual.csv"), completed);
    assert!(desk.read("marks/feedback/ada.md").contains("Très bien"));

    desk.put("ada", &life());
    desk.run("grade ada --id ada --out marks")
        .assert(0, "ada: 107.5 (was 99.5)\n");
    assert_eq!(
        rows(&desk)[1..],
        ["ada,,,100,12.5,-5,107.5,", "bob,,,100,,,100,"]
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
    assert!(desk.read("marks/feedback/a.md").contains("**100**"));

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
    assert!(reviewed(&desk, "Whom").contains("regraded from email"));

    // Another time limit counts as a change to the kit, so all is graded again.
    desk.run(&format!("{GRADE_CLASS} --time-limit 9"))
        .assert(0, "1001: 100 (was 100)\n");

    hand_in(
        &desk,
        JANES_ENTRY,
        &life().with_body("draw", "String::new()"),
    );
    desk.run(GRADE_CLASS).assert(0, "1001: 92 (was 100)\n");
    assert!(reviewed(&desk, "Whom").contains("has replaced the regrade"));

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
    for (entry, status, section) in [
        (tgz(&next_week.laid_out()), 0, "Whom"),
        (tgz(&blank.laid_out()), 0, "Whom"),
        (tgz(&life().laid_out())[..999].to_vec(), 2, "Held"),
    ] {
        desk.write(JANES_ENTRY, entry);
        desk.run(GRADE_CLASS)
            .assert(status, "1001: 100 (unchanged), with an earlier mark kept");
        assert_eq!(
            desk.read("marks/sources/1001/life/rules.rs"),
            life().sources["rules.rs"]
        );
        assert!(reviewed(&desk, section).contains("1001 (doe)"));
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
fn fix_may_be_one_file_even_once_the_sources_are_deleted() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life_without_draw());
    desk.run(GRADE_CLASS).assert(0, "");
    fs::remove_dir_all(desk.path("marks/sources")).unwrap();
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
    desk.run("grade --class download -p balloon-pop -p life --out marks")
        .assert(2, "say which with -p");
    desk.run("grade --class download -p balloon-pop --out marks")
        .assert(0, "1001: 100");
}

#[test]
#[ignore = "slow"]
fn folder_holds_one_homework() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life());
    desk.run("grade --class download --out marks")
        .assert(2, "say with -p which programs");
    desk.run(GRADE_CLASS).assert(0, "1001: 100\n");

    hand_in(&desk, JANES_ENTRY, &reference("line-search"));
    desk.run("grade --class download -p line-search --out marks")
        .assert(2, "holds the marks for life");
    desk.run("grade --class download --out marks")
        .assert(0, "1001: 100 (unchanged)");
    assert_eq!(rows(&desk)[1..], ["1001,doe,,100,,,100,"]);
}

#[test]
#[ignore = "slow"]
fn work_without_an_id_never_replaces_other_work() {
    let desk = Desk::new();
    hand_in(&desk, "a/homework.tgz", &life());
    hand_in(&desk, "b/homework.tgz", &life_without_draw());
    for _ in 0..2 {
        desk.run("grade a/homework.tgz -p life --out marks")
            .assert(0, "homework: 100");
    }
    desk.run("grade b/homework.tgz --out marks")
        .assert(2, "other work has the ID homework");
    assert_eq!(rows(&desk)[1..], ["homework,,,100,,,100,"]);
    assert_eq!(
        desk.read("marks/sources/homework/life/board.rs"),
        life().sources["board.rs"]
    );
}

#[test]
#[ignore = "slow"]
fn second_run_waits_for_the_folder_and_undoes_nothing() {
    let desk = Desk::new();
    hand_in(&desk, JANES_ENTRY, &life_without_draw());
    desk.run(GRADE_CLASS).assert(0, "1001: 92");
    let before_regrade = desk.read("marks/.records/1001.json");
    desk.put("email", &life());
    desk.run("grade email --id 1001 --out marks")
        .assert(0, "1001: 100");
    let after_regrade = desk.read("marks/.records/1001.json");

    // This test plays the run that is still saving that regrade.
    desk.write("marks/.records/1001.json", before_regrade);
    let lock = fs::File::create(desk.path("marks/.records/lock")).unwrap();
    lock.lock().unwrap();
    let mut second = desk
        .command(GRADE_CLASS)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut notes = BufReader::new(second.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().starts_with("Waiting"));
    desk.write("marks/.records/1001.json", after_regrade);
    drop(lock);
    assert!(second.wait().unwrap().success());
    assert_eq!(rows(&desk)[1], "1001,doe,,100,,,100,");
}

#[test]
#[ignore = "slow"]
fn later_attempt_with_only_a_note_keeps_the_code_before_it() {
    let desk = Desk::new();
    let attempt = |day| format!("download/51-77 - Jo Doe - Oct {day}, 2026 914 PM");
    hand_in(
        &desk,
        &format!("{}/a.tgz", attempt(8)),
        &life_without_draw(),
    );
    hand_in(&desk, &format!("{}/a.tgz", attempt(9)), &life());
    desk.write(
        &format!("{}/note.txt", attempt(10)),
        "Sorry that it is late.",
    );
    desk.run(GRADE_CLASS).assert(0, "51: 100\n");
    assert!(reviewed(&desk, "Whom").contains("the last attempt has no code"));
}

#[test]
#[ignore = "slow"]
fn review_has_a_line_for_each_student_with_the_lowest_mark_first() {
    let desk = Desk::new();
    desk.put("download/hangs", &life().with_body("draw", "loop {}"));
    desk.put("download/slips", &life().with_body("draw", "\"\""));
    desk.put("download/stuck", &life().with_body("neighbors", "todo!()"));
    desk.put("download/wrong", &life().with_body("draw", "String::new()"));
    desk.run(&format!("{GRADE_CLASS} --time-limit 1"))
        .assert(0, "");
    let section = reviewed(&desk, "Whom");
    let lines: Vec<&str> = section
        .lines()
        .filter(|line| line.starts_with("- "))
        .collect();
    assert_eq!(lines.len(), 3, "{section}");
    assert!(lines[0].starts_with("- stuck") && lines[0].ends_with("cannot judge step."));
    assert!(lines[1].starts_with("- hangs earns 92") && lines[1].contains("runs out of time"));
    assert!(lines[2].starts_with("- slips earns 92: `Board::draw` does not compile"));
}

#[test]
#[ignore = "slow"]
fn regrade_in_a_record_of_version_2_still_holds() {
    let desk = Desk::new();
    desk.write(
        "marks/.records/1001.json",
        include_str!("../samples/record-2.json"),
    );
    desk.write("download/doe_1001_9001_homework.pdf", "%PDF-1.7");
    desk.run(GRADE_CLASS).assert(0, "1001: 92 (was 92)");
    assert!(reviewed(&desk, "Whom").contains("regraded from fix.tgz"));
}

#[test]
#[ignore = "slow"]
fn saved_record_of_each_version_opens_and_can_be_regraded() {
    for record in [
        include_str!("../samples/record-1.json"),
        include_str!("../samples/record-2.json"),
        include_str!("../samples/record-3.json"),
    ] {
        let desk = Desk::new();
        desk.write("marks/.records/1001.json", record);
        // As if from an archive.
        for page in [
            "marks/review.md",
            "marks/feedback/1001.md",
            "marks/manual.csv",
        ] {
            desk.write(page, "id,written,adjust,comment");
            let mut permissions = fs::metadata(desk.path(page)).unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(desk.path(page), permissions).unwrap();
        }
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
