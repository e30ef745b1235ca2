//! A starter has no solution in it, and takes a student from the first step to handing in.

use std::fs;
use std::process::Command;

use crate::desk::{Desk, PROGRAMS, Run, kit, reference};
use cargo_metadata::MetadataCommand;
use cargo_metadata::semver::Version;
use course::{Handout, files, source};

const SYSTEMS: [&str; 3] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
];

fn starter(programs: &[&str]) -> Desk {
    let desk = Desk::new();
    desk.write_starter(".", programs);
    desk
}

/// Runs cargo in a starter, as a student would.
pub fn cargo(desk: &Desk, args: &str) -> Run {
    let mut command = Command::new(env!("CARGO"));
    command.args(args.split(' ')).current_dir(desk.path("."));
    command.env_remove("CARGO_TARGET_DIR");
    Run::of(&mut command)
}

#[test]
fn starter_has_only_the_assignment_and_its_plain_program() {
    let desk = starter(&[]);
    let again = starter::write(&kit(), &[], &desk.path("."));
    assert!(again.unwrap_err().to_string().contains("not empty"));
    for program in PROGRAMS {
        let mut paths = files::read_folder(&desk.path(program)).unwrap();
        paths.retain(|path, _| !path.starts_with("src/assignment/"));
        paths.retain(|path, _| path != "WRITTEN.md" && path != "example.txt");
        let expected = [
            "Cargo.toml",
            "TASK.md",
            "src/lib.rs",
            "src/main.rs",
            "tests/assignment.rs",
            "tests/common/mod.rs",
            "tests/rubric.toml",
        ];
        assert_eq!(paths.keys().collect::<Vec<_>>(), expected);
    }
    let visible = files::list(&desk.path(".")).unwrap();
    for path in visible.iter().filter(|path| path.ends_with(".rs")) {
        let (folder, _) = path.split_once('/').unwrap();
        assert!(PROGRAMS.contains(&folder) || folder == "shared", "{path}");
    }
    assert!(Handout::load(&desk.path(".")).unwrap().hidden.is_empty());
}

#[test]
fn update_replaces_all_but_the_work() {
    let desk = starter(&["life"]);
    let tests = desk.read("life/tests/assignment.rs");
    desk.put(".", &reference("life"));
    desk.write("life/tests/assignment.rs", "// Changed.");
    desk.write("life/src/left_over.rs", "// Old.");

    desk.write(".course/tools/old/src/main.rs", "// No longer a tool.");

    starter::update(&kit(), &["line-search".to_owned()], &desk.path(".")).unwrap();
    assert!(!desk.path(".course/tools/old/src/main.rs").exists());
    let work = files::read_folder(&desk.path("life/src/assignment")).unwrap();
    assert_eq!(work, reference("life").sources);
    assert_eq!(desk.read("life/tests/assignment.rs"), tests);
    let kept = files::read_folder(&desk.path("backup")).unwrap();
    assert_eq!(
        kept.values().collect::<Vec<_>>(),
        ["// Changed.", "// Old."]
    );
    assert!(
        desk.read("Cargo.toml")
            .contains(r#"["life", "line-search"]"#)
    );
    for students in ["line-search/src/assignment", "line-search/WRITTEN.md"] {
        assert!(!desk.path(students).exists());
    }

    desk.write("letters/mine.txt", "");
    let error = starter::update(&kit(), &[], &desk.path("letters")).unwrap_err();
    assert!(error.to_string().contains("neither a starter nor empty"));
}

#[test]
fn every_body_in_a_starter_is_a_stub() {
    let desk = starter(&[]);
    for program in PROGRAMS {
        let mut sources = files::read_folder(&desk.path(program).join("src/assignment")).unwrap();
        sources.remove("types.rs");
        let mut stubs = 0;
        for text in sources.values() {
            for function in source::functions(text) {
                let body = text[function.body].trim_matches(['{', '}', ' ', '\n']);
                let stub = format!("todo!({:?})", function.name);
                assert!(body == stub || body == "// Your code goes here.", "{body}");
                stubs += 1;
            }
        }
        let code = sources.values().flat_map(|text| text.lines());
        let code = code.filter(|line| !line.trim().starts_with("//"));
        assert_eq!(stubs, code.filter(|line| line.contains("fn ")).count());
    }
}

#[test]
fn no_line_of_a_solution_is_anywhere_in_a_starter() {
    // Any program may have a short line, or one that makes something empty.
    let is_telling = |line: &str| line.len() >= 25 && !line.ends_with("::new();");
    let desk = starter(&[]);
    for program in PROGRAMS {
        let given = files::read_folder(&desk.path(program)).unwrap();
        let mut solution = reference(program).sources;
        solution.remove("types.rs");
        for text in solution.values() {
            for function in source::functions(text) {
                let lines = text[function.body].lines().map(str::trim);
                for line in lines.filter(|line| is_telling(line)) {
                    for (path, given_text) in &given {
                        assert!(!given_text.contains(line), "{program}/{path} has: {line}");
                    }
                }
            }
        }
    }
}

#[test]
fn each_step_has_hints_and_stands_in_the_sheet_with_its_points() {
    let desk = starter(&[]);
    for program in PROGRAMS {
        let rubric = desk.read(&format!("{program}/tests/rubric.toml"));
        let rubric = course::Rubric::parse(&rubric).unwrap();
        let sheet = desk.read(&format!("{program}/TASK.md"));
        let (_, steps) = sheet
            .split_once("| Step | Write | Points |\n|---|---|---|\n")
            .unwrap();
        assert_eq!(rubric.points.values().sum::<f64>(), 100.0);
        for ((step, points), row) in rubric.points.iter().zip(steps.lines()) {
            assert!(row.starts_with(&format!("| `{step}` |")), "{row}");
            assert!(row.ends_with(&format!("| {points} |")), "{row}");
            assert!((2..=3).contains(&rubric.step(step).hints.len()), "{step}");
        }
    }
}

#[test]
#[ignore = "downloads the crates of other systems"]
fn no_crate_in_a_starter_needs_more_than_rust_1_85() {
    let desk = starter(&[]);
    for workspace in [".", ".course/tools"] {
        let mut command = MetadataCommand::new();
        command.current_dir(desk.path(workspace));
        command.other_options(SYSTEMS.map(|system| format!("--filter-platform={system}")));
        for package in command.exec().unwrap().packages {
            let name = package.name;
            let needed = package.rust_version;
            assert!(needed <= Some(Version::new(1, 85, 0)), "{name}: {needed:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn student_gets_from_the_first_step_to_full_marks() {
    let desk = starter(&["line-search", "life"]);
    let checked = cargo(&desk, "check --all-targets");
    assert!(
        checked.status == 0 && !checked.text.contains("warning"),
        "{}",
        checked.text
    );
    cargo(&desk, "learn").assert(1, "Next: board, at life/src/assignment/board.rs:20\n");
    cargo(&desk, "learn --hint 2").assert(1, "Hint 2 of 3 for board");

    cargo(&desk, "learn life extrovert")
        .assert(1, "Next: extrovert, at life/src/assignment/rules.rs");
    cargo(&desk, "learn life step").assert(1, "rely on board, which is not done");
    cargo(&desk, "learn life stop").assert(2, "there is no step 'stop'; there are: board, draw");

    learn_points_out_mistakes(&desk);
    learn_points_out_mistakes_in_the_list(&desk);
    lost_files_are_put_back(&desk);
    cargo_test_survives_mistakes(&desk);
    grade_warns_of_what_would_not_count(&desk);
    learn_and_grade_count_as_the_instructor_does(&desk);

    desk.put(".", &reference("life"));
    desk.put(".", &reference("line-search"));
    cargo(&desk, "learn").assert(0, "12 of 12 steps, 100 of 100 points");
    cargo(&desk, "learn line-search").assert(0, "line-search/ANSWERS.md");
    cargo(&desk, "learn life draw --hint").assert(0, "Hint 1 of 3 for draw");
    // Clippy takes `1 == 1` for an error.
    let untidy = "let unused = 1 == 1; return &self.before;";
    desk.put(".", &reference("life").with_body("cells", untidy));
    for advice in ["unused variable", "unneeded `return`", "life/README.md"] {
        cargo(&desk, "learn life").assert(0, advice);
    }
    cargo(&desk, "grade life").assert(0, "\nlife: 100/100\n");
    cargo(&desk, "handin abc1234").assert(0, "has no answer yet to question 1");
    desk.grade("abc1234_homework.tgz", "life").assert(100.0, "");
    #[cfg(unix)]
    handin_packs_a_link_and_survives_a_full_disk(&desk);
}

#[cfg(unix)]
fn handin_packs_a_link_and_survives_a_full_disk(desk: &Desk) {
    use std::os::unix::fs::symlink;

    let board = desk.path("life/src/assignment/board.rs");
    fs::rename(&board, desk.path("elsewhere.txt")).unwrap();
    symlink(desk.path("elsewhere.txt"), &board).unwrap();
    symlink("nowhere", board.with_file_name(".#board.rs")).unwrap();
    cargo(desk, "handin abc1234").assert(0, "Wrote");
    symlink("/dev/full", desk.path("abc1234_homework.part")).unwrap();
    if cfg!(target_os = "linux") {
        cargo(desk, "handin abc1234").assert(2, "No space left");
    }
    desk.grade("abc1234_homework.tgz", "life").assert(100.0, "");
}

#[test]
#[ignore = "slow"]
fn files_are_handed_in_as_they_were_saved() {
    let desk = starter(&["line-search"]);
    let source = "line-search/src/assignment/list.rs";
    let text = format!("\u{feff}{}", reference("line-search").sources["list.rs"]);
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write(source, &utf16);
    desk.write("line-search/WRITTEN.md", b"C\x92est tr\xe8s simple.\r\n");

    cargo(&desk, "learn").assert(1, &format!("save {source} as UTF-8"));
    cargo(&desk, "handin abc1234").assert(0, "does not compile");
    desk.run("grade abc1234_homework.tgz -p line-search --out marks")
        .assert(0, "abc1234: 100");
    assert!(desk.read("marks/written.md").contains("C’est très simple."));
}

fn learn_points_out_mistakes(desk: &Desk) {
    let off_by_one = "self.before[Position::new(position.row + 9, 0)] = cell;";
    let trailing_space = r#"text.push_str(" \n");"#;
    let life = || reference("life");
    for (work, message) in [
        (
            life().with_body("set", off_by_one),
            "panicked at life/src/assignment/board.rs",
        ),
        (life().with(r"text.push('\n');", trailing_space), "a_é·↵"),
        (
            life().with_body("count", "cells"),
            "Next: make it compile, at life/",
        ),
        (
            life().with("(NORMAL, 2 | 3) | (EMPTY, 3) =>", "(NORMAL_CELL, _) =>"),
            "unreachable pattern",
        ),
    ] {
        desk.put(".", &work);
        cargo(desk, "learn life").assert(1, message);
    }
}

fn learn_points_out_mistakes_in_the_list(desk: &Desk) {
    let list = || reference("line-search");
    let prints = r#"println!("{}", self.iter().count()); println!("{:500}", 1); self.len -= 1;"#;
    for (work, message) in [
        (
            list().with("let next = self.head.take();", "let next = self.head;"),
            "`.take()` moves out",
        ),
        (
            list().with("impl<T> List<T>", "impl<T: Clone> List<T>"),
            "without the bound `Clone`",
        ),
        (
            list().with("pub fn reverse", "fn reverse"),
            "must stay `pub`",
        ),
        (
            list().with("pub fn reverse", "pub fn turn"),
            "`List::reverse` is missing",
        ),
        (
            list().with_body("reverse", "vec![1];"),
            "no points for reverse",
        ),
        (
            list().with("self.len -= 1;", prints),
            "Take out each println!",
        ),
    ] {
        desk.put(".", &work);
        // With no name given, it goes to the program that was edited last.
        let run = cargo(desk, "learn");
        run.assert(1, message);
        let screen = &run.text[..run.text.find("--hint\n").unwrap()];
        // The compiler says so much about a bound that the three lines above the cause scroll away.
        let scrolled = if message.contains("bound") { 3 } else { 0 };
        assert!(screen.lines().count() <= 22 + scrolled, "{screen}");
    }
}

fn lost_files_are_put_back(desk: &Desk) {
    for path in ["life/src/assignment/types.rs", "life/src/main.rs"] {
        let original = desk.read(path);
        fs::remove_file(desk.path(path)).unwrap();
        cargo(desk, "learn life").assert(1, &format!("cargo learn --reset {path}\n"));
        cargo(desk, &format!("learn --reset {path}")).assert(0, "");
        assert_eq!(desk.read(path), original);
    }
    let list = "line-search/src/assignment/list.rs";
    let work = desk.read(list);
    cargo(desk, "learn --reset main.rs").assert(2, "say which one");
    cargo(desk, "learn --reset list.rs").assert(0, "backup/list.rs.1");
    assert!(desk.read(list).contains("todo!(\"push_front\")"));
    assert_eq!(desk.read("backup/list.rs.1"), work);

    desk.write(
        list,
        desk.read(list) + "#[test] fn mine() { assert_eq!(1, 2); }",
    );
    cargo(desk, "test -p line-search mine").assert(101, "mine ... FAILED");
}

fn cargo_test_survives_mistakes(desk: &Desk) {
    let list = || reference("line-search");
    let work = list()
        .with_body("drop", "")
        .with_body("reverse", "loop {}")
        .with_body("Iter::next", "Some(&self.next?.value)")
        .with_body(
            "position",
            "self.iter().collect::<Vec<_>>().into_iter().position(wanted)",
        )
        .with_body("eq", "todo!()")
        .with_body("List::fmt", "todo!()")
        .with_body("clone", "todo!()");
    desk.put(".", &work);
    let run = cargo(desk, "test -p line-search");
    for message in [
        "overflowed the stack",
        "still running after 5 s",
        "used over 256 MiB",
        "test push_and_pop::last_in_is_first_out ... ok",
        "test result: FAILED. 11 passed",
    ] {
        run.assert(101, message);
    }
}

fn learn_and_grade_count_as_the_instructor_does(desk: &Desk) {
    // The step `clone` is worth 4.
    let clone = "self.iter().cloned().collect::<Vec<T>>().into_iter().collect()";
    desk.put(".", &reference("line-search").with_body("clone", clone));
    cargo(desk, "learn line-search").assert(1, "11 of 12 steps, 96 of 100 points");
    cargo(desk, "grade -p line-search --fail-under 96").assert(0, "\nline-search: 96/100\n");
    cargo(desk, "grade -p line-search --fail-under 97").assert(1, "uses what is not allowed");
    desk.grade(".", "line-search").assert(96.0, "");
    cargo(desk, "grade ../other").assert(2, "there is no assignment '../other'");
}

fn grade_warns_of_what_would_not_count(desk: &Desk) {
    let manifest = desk.read("life/Cargo.toml");
    let with_rand = manifest.replace("[dependencies]", "[dependencies]\nrand.workspace = true");
    desk.write("life/Cargo.toml", with_rand);
    desk.write("life/src/extra.rs", "");
    let work = reference("life").with_body("draw", "rand::random::<char>().to_string()");
    desk.put(".", &work);

    let run = cargo(desk, "grade -p life");
    run.assert(0, "so no new dependency");
    run.assert(0, "life/src/extra.rs is changed or new");
    desk.grade(".", "life").assert(92.0, "");
    desk.write("life/Cargo.toml", manifest);
}
