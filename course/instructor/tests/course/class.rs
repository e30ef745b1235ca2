//! From uploads as they really arrive to a row for each student.

use std::process::Stdio;

use crate::desk::class::{GRADE_CLASS, life, life_without_draw, rows, tgz, under, zip};
use crate::desk::{Desk, reference};
use course::files::{self, Files};

#[test]
#[ignore = "slow"]
fn uploads_of_every_form_are_graded() {
    let mut from_macos = under("my work/homework", &life());
    from_macos.extend(under("__MACOSX/my work/homework", &life_without_draw()));
    from_macos.extend(under("my work/target/copy", &life_without_draw()));
    from_macos.insert(
        "my work/homework/life/src/assignment/._board.rs".into(),
        "\0\u{5}".into(),
    );
    let mut from_windows = Files::new();
    for (path, text) in life().laid_out() {
        from_windows.insert(
            path.replace('/', "\\"),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
        );
    }
    let source = |file: &str| life_without_draw().sources[file].clone().into_bytes();
    let entries = [
        ("doe_LATE_1_9_homework.tar-1.gz", tgz(&under(".", &life()))),
        ("Zoë Roe_2_assignsubmission_file/hw.zip", zip(from_macos)),
        ("poe_3_9_board-1.rs", source("board.rs")),
        ("poe_3_10_rules.rs", source("rules.rs")),
        ("=cmd_4_9_work.zip", zip(from_windows)),
        ("abc1234_homework4.tgz", tgz(&under("homework4", &life()))),
    ];
    let expected = [
        "id,name,late,life,written,adjust,total,notes",
        "1,doe,yes,100,,,100,",
        "2,Zoë Roe,,100,,,100,",
        "3,poe,,92,,,92,",
        "4,'=cmd,,100,,,100,",
        "abc1234,,,100,,,100,",
    ];

    let desk = Desk::new();
    for (name, contents) in &entries {
        desk.write(&format!("download/{name}"), contents);
    }
    desk.run(GRADE_CLASS).assert(0, "3: 92\n");
    assert_eq!(rows(&desk), expected);
    assert_eq!(
        desk.read("marks/sources/4/life/rules.rs"),
        life().sources["rules.rs"]
    );

    // The same entries in a zip, with or without their folder, are the same work.
    for folder in ["", "submissions/", "cs101_homework4/"] {
        let files = entries
            .iter()
            .map(|(name, bytes)| (format!("{folder}{name}"), bytes));
        desk.write("all.zip", zip(files));
        let run = desk.run("grade --class all.zip -p life --out marks");
        assert_eq!(run.text.matches("(unchanged)").count(), 5, "{}", run.text);
        assert_eq!(rows(&desk), expected);
    }
}

#[test]
#[ignore = "slow"]
fn bad_entry_gets_a_row_that_says_why() {
    let good = tgz(&life().laid_out());
    // In a zip's list of files, the lowest bit of the ninth byte of an entry says "encrypted".
    let mut encrypted = zip(life().laid_out());
    let list = encrypted
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02");
    encrypted[list.unwrap() + 8] |= 1;
    let huge = life().with_file("padding.rs", &" ".repeat(17 << 20));
    let mut twice = under("old", &life());
    twice.extend(under("new", &life()));

    let desk = Desk::new();
    let bad_entries = [
        ("a.tgz", good[..good.len() / 2].to_vec(), "damaged"),
        ("b.zip", zip(life().laid_out())[..999].to_vec(), "damaged"),
        ("c.zip", encrypted, "encrypted"),
        (
            "d.pdf",
            b"%PDF-1.7".to_vec(),
            "no source file of an assignment, in d.pdf",
        ),
        ("e.zip", zip(huge.laid_out()), "limit of 16 MiB"),
        ("f.tgz", tgz(&under("../..", &life())), "leads outside"),
        ("g.zip", zip(twice), "g.zip/new/life and g.zip/old/life"),
    ];
    for (name, contents, _) in &bad_entries {
        desk.write(&format!("download/{name}"), contents);
    }
    desk.write("download/h.tgz", good);

    desk.run(GRADE_CLASS).assert(2, "h: 100\n");
    let rows = rows(&desk);
    for ((name, _, why), row) in bad_entries.iter().zip(&rows[1..]) {
        assert!(row.starts_with(&format!("{},,,,,,,", &name[..1])), "{row}");
        assert!(row.contains("not graded: ") && row.contains(why), "{row}");
    }
    assert_eq!(rows[8], "h,,,100,,,100,");
}

#[test]
#[ignore = "slow"]
fn work_is_found_beside_an_untouched_starter() {
    let desk = Desk::new();
    desk.write_starter("blank", &["life", "line-search"]);
    let blank = files::read_folder(&desk.path("blank")).unwrap();
    let mut capital = life().sources;
    let board = capital.remove("board.rs").unwrap();
    capital.insert("Board.rs".into(), board);
    for (name, mut files) in [
        (
            "copy.zip",
            files::moved_under(&life().sources, "life copy/src/assignment"),
        ),
        ("loose.zip", capital),
    ] {
        files.extend(blank.clone());
        desk.write(name, zip(files));
        desk.grade(name, "life").assert(100.0, "");
    }

    desk.write("blank/doe_homework.tgz", tgz(&under("doe", &life())));
    desk.grade("blank", "life").assert(100.0, "");

    desk.write("download/doe_1_8_all.zip", zip(blank));
    desk.write("download/doe_1_9_WRITTEN.md", "My answer");
    desk.run("grade --class download -p line-search --out marks")
        .assert(0, "");
    assert!(desk.read("marks/written.md").contains("My answer"));
}

#[test]
#[ignore = "slow"]
fn lone_file_is_placed_only_where_there_is_no_doubt() {
    let desk = Desk::new();
    desk.write("board.rs", &reference("balloon-pop").sources["board.rs"]);
    desk.grade("board.rs", "balloon-pop").assert(100.0, "");
    desk.run("grade board.rs")
        .assert(2, "could belong to balloon-pop or life");
}

#[test]
#[ignore = "slow"]
fn last_attempt_counts_and_receipts_get_no_row() {
    let desk = Desk::new();
    let right = life().laid_out();
    let short = life_without_draw().laid_out();
    for (entry, contents) in [
        (
            "Lab_4_2001_attempt_2026-10-05-21-14-09.txt",
            b"Receipt".into(),
        ),
        ("Lab_4_2001_attempt_2026-10-05-21-14-09_a.tgz", tgz(&short)),
        ("Lab_4_2001_attempt_2026-10-06-08-00-00_a.tgz", tgz(&right)),
        ("Lab_4_2002_attempt_2026-10-05-21-14-09_a.tgz", tgz(&short)),
    ] {
        desk.write(&format!("download/{entry}"), contents);
    }
    desk.run(GRADE_CLASS).assert(0, "");
    assert_eq!(rows(&desk)[1..], ["2001,,,100,,,100,", "2002,,,92,,,92,"]);
}

#[test]
#[ignore = "slow"]
fn csv_has_a_row_for_each_path_and_fail_under_sets_the_status() {
    let desk = Desk::new();
    desk.put("=ada", &life_without_draw());
    desk.run("grade =ada gone -p life --csv c.csv")
        .assert(2, "error: gone");
    let expected = "\
\u{feff}id,name,late,life,written,adjust,total,notes
'=ada,,,92,,,92,
gone,,,,,,,not graded: there is no such folder or file
";
    assert_eq!(desk.read("c.csv"), expected);
    desk.run("grade =ada -p life --fail-under 92").assert(0, "");
    desk.run("grade =ada -p life --fail-under 92.1")
        .assert(1, "");

    // Nobody reads the table, and the file is still written.
    let mut command = desk.command("grade =ada -p life --csv d.csv");
    let mut grader = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(grader.stdout.take());
    assert!(grader.wait().unwrap().success());
    assert!(desk.read("d.csv").contains("92,,,92"));
}
