//! From uploads as they really arrive to a gradebook, and the same on Gradescope.

mod desk;

use std::io::{BufRead, BufReader, Cursor, Write};
use std::process::Stdio;

use course::files::{self, Files};
use desk::{Desk, Work, reference};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const GRADE_CLASS: &str = "grade --class download -p life --out marks";

fn life() -> Work {
    reference("life")
}

/// It earns 92.
fn life_without_draw() -> Work {
    life().with_body("draw", "todo!()")
}

fn zip<Bytes: AsRef<[u8]>>(files: impl IntoIterator<Item = (String, Bytes)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Paths are written as they are, even those that a careful program would refuse.
fn tgz(files: &Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, text) in files {
        let mut header = tar::Header::new_old();
        header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
        header.set_size(text.len() as u64);
        header.set_cksum();
        tar.append(&header, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

fn under(folder: &str, work: &Work) -> Files {
    files::moved_under(&work.laid_out(), folder)
}

fn rows(desk: &Desk) -> Vec<String> {
    let table = desk.read("marks/marks.csv");
    let table = table
        .strip_prefix('\u{feff}')
        .expect("Excel needs this mark");
    table.lines().map(String::from).collect()
}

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
    desk.xtask(GRADE_CLASS).assert(0, "3: 92\n");
    assert_eq!(rows(&desk), expected);
    assert_eq!(
        desk.read("marks/sources/4/life/rules.rs"),
        life().sources["rules.rs"]
    );

    // The same entries in a zip, with or without their folder, are the same work.
    for folder in ["", "submissions/"] {
        let files = entries
            .iter()
            .map(|(name, bytes)| (format!("{folder}{name}"), bytes));
        desk.write("all.zip", zip(files));
        let run = desk.xtask("grade --class all.zip -p life --out marks");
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

    desk.xtask(GRADE_CLASS).assert(2, "h: 100\n");
    let rows = rows(&desk);
    for ((name, _, why), row) in bad_entries.iter().zip(&rows[1..]) {
        assert!(row.starts_with(&format!("{},,,,,,,", &name[..1])), "{row}");
        assert!(row.contains("not graded: ") && row.contains(why), "{row}");
    }
    assert_eq!(rows[8], "h,,,100,,,100,");

    // Work for another program does not make up for it.
    desk.put("a", &reference("line-search"));
    desk.xtask("grade a -p line-search --out marks")
        .assert(0, "a: not graded");
    assert!(
        desk.read("marks/marks.csv")
            .contains("a,,,,100,,,,not graded: ")
    );
}

#[test]
#[ignore = "slow"]
fn work_is_found_beside_an_untouched_starter() {
    let desk = Desk::new();
    desk.xtask("starter blank -p life -p line-search")
        .assert(0, "");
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

    desk.write("download/doe_1_8_all.zip", zip(blank));
    desk.write("download/doe_1_9_WRITTEN.md", "My answer");
    desk.xtask("grade --class download -p line-search --out marks")
        .assert(0, "");
    assert!(desk.read("marks/written.md").contains("My answer"));
}

#[test]
#[ignore = "slow"]
fn lone_file_is_placed_only_where_there_is_no_doubt() {
    let desk = Desk::new();
    desk.write("board.rs", &reference("balloon-pop").sources["board.rs"]);
    desk.grade("board.rs", "balloon-pop").assert(100.0, "");
    desk.xtask("grade board.rs")
        .assert(2, "could belong to balloon-pop or life");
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
    desk.xtask(GRADE_CLASS).assert(0, "");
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
    desk.xtask(GRADE_CLASS)
        .assert(2, "manual.csv: row 2: written for ada");
    let manual = "id;written;adjust;comment\r\nada;12,5;-5;Très bien\r\n";
    desk.write("marks/manual.csv", manual);
    desk.xtask("grade --out marks").assert(0, "");
    assert!(rows(&desk)[1].starts_with("ada,,,92,12.5,-5,99.5,"));
    assert_eq!(desk.read("marks/manual.csv"), format!("{manual}bob;;;\r\n"));
    assert!(desk.read("marks/feedback/ada.md").contains("Très bien"));

    desk.put("ada", &life());
    desk.xtask("grade ada -p life --out marks")
        .assert(0, "ada: 107.5 (was 99.5)\n");
    assert_eq!(
        rows(&desk)[1..],
        ["ada,,,100,12.5,-5,107.5,", "bob,,,100,,,100,"]
    );

    desk.put("ada", &reference("line-search"));
    desk.write("ada/line-search/WRITTEN.md", "## Question 2\nLess to read.");
    desk.xtask("grade ada -p line-search --out marks")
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
    let mut command = desk.xtask_command(GRADE_CLASS);
    let mut grader = command.stdout(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(grader.stdout.take().unwrap()).lines().next();
    assert_eq!(first_line.unwrap().unwrap(), "a: 100");
    grader.kill().unwrap();
    grader.wait().unwrap();
    assert_eq!(rows(&desk)[1], "a,,,100,,,100,");

    let run = desk.xtask(GRADE_CLASS);
    run.assert(0, "a: 100 (unchanged)\n");
    run.assert(0, "c: 100\n");
}

#[test]
#[ignore = "slow"]
fn saved_record_of_version_1_opens() {
    let desk = Desk::new();
    desk.write(
        "marks/.records/1001.json",
        include_str!("samples/record-1.json"),
    );
    desk.xtask("grade --out marks").assert(0, "");
    assert_eq!(rows(&desk)[1], "1001,doe,yes,92,,,92,");
}

#[test]
#[ignore = "slow"]
fn csv_has_a_row_for_each_path_and_fail_under_sets_the_status() {
    let desk = Desk::new();
    desk.put("=ada", &life_without_draw());
    desk.xtask("grade =ada gone -p life --csv c.csv")
        .assert(2, "error: gone");
    let expected = "\
submission,life,total,notes
'=ada,92,92,
gone,,,not graded: there is no such folder or file
";
    assert_eq!(desk.read("c.csv"), expected);
    desk.xtask("grade =ada -p life --fail-under 92")
        .assert(0, "");
    desk.xtask("grade =ada -p life --fail-under 92.1")
        .assert(1, "");

    // Nobody reads the table, and the file is still written.
    let mut command = desk.xtask_command("grade =ada -p life --csv d.csv");
    let mut grader = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(grader.stdout.take());
    assert!(grader.wait().unwrap().success());
    assert!(desk.read("d.csv").contains("92,92"));
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn autograder_holds_no_solution_and_always_writes_a_result() {
    // At the top of the file, these would be unused imports on Windows.
    use std::fs::{self, File};
    use std::process::Command;

    use desk::Run;
    use zip::ZipArchive;

    let desk = Desk::new();
    desk.xtask("autograder bundle.zip -p life").assert(0, "");
    let mut bundle = ZipArchive::new(File::open(desk.path("bundle.zip")).unwrap()).unwrap();
    bundle.extract(desk.path("source")).unwrap();
    let solution = "std::mem::swap(&mut self.before, &mut self.after)";
    assert!(life().sources["board.rs"].contains(solution));
    for text in files::read_folder(&desk.path("source")).unwrap().values() {
        assert!(!text.contains(solution));
    }

    let run = |script: &str| {
        let mut command = Command::new(desk.path("source").join(script));
        Run::of(command.env("AUTOGRADER", desk.path("."))).assert(0, "");
    };
    let results = || desk.read("results/results.json");
    run("run_autograder");
    assert!(results().contains("did not finish"));
    run("setup.sh");
    fs::create_dir(desk.path("submission")).unwrap();
    run("run_autograder");
    assert!(results().contains("could not be graded"));
    desk.write(
        "submission/a_homework.tgz",
        tgz(&under("a", &life_without_draw())),
    );
    run("run_autograder");
    assert!(results().contains(r#""score": 92.0"#), "{}", results());
    assert!(results().contains("after_published"));
}
