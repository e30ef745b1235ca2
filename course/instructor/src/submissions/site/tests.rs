//! The names that each site gives to the entries of a download.

use super::{Entry, Label, is_from_quiz, labels};

/// A name that ends in `/` is a folder's.
fn read_with_roster(names: &[&str], roster_ids: &[&str]) -> Vec<Option<Label>> {
    let mut entries = Vec::new();
    for name in names {
        entries.push(Entry {
            name: name.trim_end_matches('/'),
            is_folder: name.ends_with('/'),
        });
    }
    labels(&entries, roster_ids)
}

fn read(names: &[&str]) -> Vec<Option<Label>> {
    read_with_roster(names, &[])
}

fn read_one(name: &str) -> Label {
    read(&[name]).remove(0).unwrap()
}

fn ids(names: &[&str]) -> Vec<String> {
    let labels = read(names).into_iter().flatten();
    labels.map(|label| label.student.id).collect()
}

#[test]
fn name_gives_the_id_the_student_and_the_file() {
    for (entry, expected) in [
        ("doe_1001_9001_a_homework.tgz", "1001|doe||a_homework.tgz"),
        ("doe_LATE_1001_9001_board-1.rs", "1001|doe|late|board-1.rs"),
        ("doe_jo_1001_9001_1_2_3.zip", "1001|doe_jo||1_2_3.zip"),
        ("doe_1001_text.html", "1001|doe||text.html"),
        ("LATE_anon_Xy3Zq_9001_a.zip", "Xy3Zq||late|a.zip"),
        ("poe_42_9002_20261234_a.tgz", "42|poe||20261234_a.tgz"),
        ("team_1_LATE_1001_9001_a.zip", "1001|team_1|late|a.zip"),
        ("Jo Doe_44_assignsubmission_file/", "44|Jo Doe||"),
        ("Jo Doe_44_assignsubmission_file_/", "44|Jo Doe||"),
        ("Jo_44_assignsubmission_file_a_b.zip", "44|Jo||a_b.zip"),
        ("Lab_4_7_attempt_2026-10-05-21-14-09_a.rs", "7|||a.rs"),
        ("51-77 - Jo Doe - Oct 5, 2026 914 PM/", "51|Jo Doe||"),
        (
            "51-77 - A - B - Oct 5, 2026 914 PM - a.rs",
            "51|A - B||a.rs",
        ),
        ("51-77 - Jo Doe - 5 octobre 2026 2114/", "51|Jo Doe||"),
    ] {
        let label = read_one(entry);
        let student = label.student;
        let file = label.file_name;
        let late = if student.is_late { "late" } else { "" };
        let found = format!("{}|{}|{late}|{file}", student.id, student.name);
        assert_eq!(found, expected);
    }
}

#[test]
fn any_other_name_is_the_id() {
    for (entry, id) in [
        ("abc1234_homework4.tgz", "abc1234"),
        ("abc1234_homework (1).tgz", "abc1234"),
        ("abc1234_homework.tar-1.gz", "abc1234"),
        ("abc1234_homework/", "abc1234"),
        ("cs101_homework4_ann.tgz", "cs101_homework4_ann"),
        ("group-2.zip", "group-2"),
        ("jo.doe.tar.gz", "jo.doe"),
        ("jo.doe/", "jo.doe"),
        ("a:b.zip", "a_b"),
        ("../", "_"),
    ] {
        assert_eq!(read_one(entry).student.id, id);
    }
}

#[test]
fn blackboards_title_is_what_the_entries_share() {
    let names = [
        "Rust_homework1_j_doe_attempt_2026-10-05-21-14-09.txt",
        "Rust_homework1_j_doe_attempt_2026-10-05-21-14-09_notes.txt",
        "Rust_homework1_j_attempt_2026-10-05-21-14-09_a.tgz",
        "index.html",
    ];
    assert_eq!(ids(&names), ["j_doe", "j"]);
}

#[test]
fn names_that_only_look_like_canvas_stay_apart() {
    for names in [
        ["Lab_4_2001_ann.tgz", "Lab_4_2002_bo.zip"],
        ["Lab_4_2001_board.rs", "Lab_4_2002_board.rs"],
        ["ann_2026_10_05.zip", "bo_2026_10_06.zip"],
    ] {
        assert_eq!(
            ids(&names),
            names.map(|name| name.split('.').next().unwrap())
        );
    }
    assert_eq!(
        ids(&["al_2026_10_05.zip", "bo.zip", "cy.zip"])[0],
        "al_2026_10_05"
    );
    assert_eq!(ids(&["jo_4_8_a.zip", "jo_4_9_WRITTEN.md"]), ["4", "4"]);
}

#[test]
fn roster_settles_a_name_that_can_be_read_in_two_ways() {
    let names = ["red_1_1001_9001_a.tgz", "blue_1_1002_9002_a.tgz"];
    let labels = read_with_roster(&names, &["1001", "1002"]);
    let labels: Vec<Label> = labels.into_iter().flatten().collect();
    assert_eq!(labels[0].student.title(), "1001 (red_1)");
    assert_eq!(labels[1].student.title(), "1002 (blue_1)");
    assert_eq!(labels[0].other_id, None);

    let both = read_with_roster(&names[..1], &["1", "1001"]).remove(0);
    assert_eq!(both.unwrap().other_id.unwrap(), "1001");
}

#[test]
fn quiz_and_anonymous_downloads_are_known() {
    assert!(is_from_quiz("doejane1001_question_55_9001_a.tgz"));
    assert!(!is_from_quiz("doejane_1001_9001_question_1.tgz"));
    assert!(read_one("anon_Xy3Zq_9001_a.zip").student.is_anonymous);
    assert!(!read_one("doe_1001_9001_anon.zip").student.is_anonymous);
}

#[test]
fn brightspaces_dates_are_put_in_order() {
    let dates = [
        "Dec 9, 2026 1205 AM",
        "Dec 9, 2026 959 AM",
        "Dec 9, 2026 1201 PM",
        "9 December 2026 101 PM",
        "Dec 9, 2026 2114",
        "Dec 10, 2026 802 AM",
        "Jan 2, 2027 100 AM",
    ];
    let times = dates.map(|date| read_one(&format!("5-7 - Jo - {date}/")).time);
    assert_eq!(times[0], [2026, 12, 9, 0, 5]);
    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
}

#[test]
fn feedback_is_named_as_the_site_takes_it() {
    for (entry, expected) in [
        (
            "team_1_LATE_1001_9001_a.zip",
            "team1_1001_9001_feedback.zip",
        ),
        ("LATE_anon_Xy3Zq_9001_a.rs", "anon_Xy3Zq_9001_feedback.md"),
        ("jo_1_9_homework.tar-1.gz", "jo_1_9_feedback.tgz"),
        (
            "J_D_44_assignsubmission_file/",
            "J D_44_assignsubmission_file_feedback.md",
        ),
    ] {
        assert_eq!(read_one(entry).student.feedback_name.unwrap(), expected);
    }
}
