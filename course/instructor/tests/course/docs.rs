//! The docs are true: each command in a `console` block prints what is shown under it, and each
//! link leads somewhere. What follows an `Enter …: ` prompt is typed in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use crate::desk::{PROGRAMS, Run, other_solution};
use crate::shell::{ROOT, shell};
use course::files;
use rexpect::session::spawn_command;
use walkdir::WalkDir;

/// A command of a `console` block, and the output that is shown under it.
struct Example<'a> {
    command: &'a str,
    shown: &'a str,
}

#[test]
fn commands_print_what_the_docs_show() {
    let checked: usize = pages().iter().map(|page| check_page(page, "")).sum();
    assert!(checked >= 10, "only {checked} commands were found");
}

/// `cargo test` grades too, so the tests of the extras may not rely on how our solutions work.
#[test]
#[ignore = "slow"]
fn every_test_passes_with_other_solutions() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--locked", "--quiet", "--target-dir", "target"]);
    cargo.args(PROGRAMS.map(|program| format!("--package={program}")));
    Run::of(cargo.current_dir(copy_with_other_solutions())).assert(0, "test result: ok");
}

/// Each lesson says that a learner's own solution can take the place of ours.
#[test]
#[ignore = "slow"]
fn lessons_hold_with_other_solutions() {
    let programs = build_with_other_solutions();
    let set_up = format!("PATH='{}':$PATH;", programs.display());
    for program in PROGRAMS {
        let lesson = Path::new(ROOT).join(program).join("README.md");
        assert!(check_page(&lesson, &set_up) > 0);
    }

    // `w` has the solver play to the end.
    for (command, key, word) in [
        (
            "balloon-pop --tui --rows 3 --cols 4 --colors 2",
            "w",
            "FINAL",
        ),
        (
            "sliding-puzzle --tui --board '4 0 2/5 1 3/7 8 6'",
            "w",
            "solver's",
        ),
        ("life --engine plain --rule extrovert", "?", "Keys"),
    ] {
        let script = format!("{set_up} stty rows 24 cols 80; {command}; echo status $?");
        let mut screen = spawn_command(shell(&script, &programs), Some(30_000)).unwrap();
        screen.exp_string("quit").unwrap();
        screen.send(key).unwrap();
        screen.flush().unwrap();
        assert!(screen.exp_string(word).is_ok(), "{command} shows no {word}");
        screen.send("qq").unwrap();
        screen.flush().unwrap();
        screen.exp_string("status ").unwrap();
    }
}

/// A copy of the workspace. It stays from run to run, so that the dependencies are built only once.
fn copy_with_other_solutions() -> PathBuf {
    static WRITING: Mutex<()> = Mutex::new(());
    let _writing = WRITING.lock();
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("other-solutions");
    let mut sources = files::Files::new();
    for folder in PROGRAMS.iter().chain(&["shared", "course"]) {
        let found = files::read_folder(&Path::new(ROOT).join(folder)).unwrap();
        sources.extend(files::moved_under(&found, folder));
    }
    for name in ["Cargo.toml", "Cargo.lock", ".cargo/config.toml"] {
        sources.insert(
            name.into(),
            files::read(&Path::new(ROOT).join(name)).unwrap(),
        );
    }
    for program in PROGRAMS {
        sources.extend(other_solution(program).laid_out());
    }
    files::write_folder(&copy, &sources).unwrap();
    copy
}

/// Gives the folder of the programs.
fn build_with_other_solutions() -> PathBuf {
    let copy = copy_with_other_solutions();
    for program in PROGRAMS {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "install", "--debug", "--locked", "--quiet", "--path", program,
        ]);
        cargo.args(["--root", "installed", "--target-dir", "target"]);
        assert!(cargo.current_dir(&copy).status().unwrap().success());
    }
    copy.join("installed/bin")
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_sound = target.starts_with("https://") || page.with_file_name(target).exists();
            assert!(is_sound, "{}: {target}", page.display());
        }
    }
}

/// The Markdown files at the top of the workspace, and one folder down.
fn pages() -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for entry in WalkDir::new(ROOT).max_depth(2) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

/// Runs each command after the shell commands of `set_up`, and says how many there were.
fn check_page(page: &Path, set_up: &str) -> usize {
    // The commands of a page share a folder, since one may read what another has written.
    let folder = tempfile::tempdir().unwrap();
    let sample = Path::new(ROOT).join("line-search/example.txt");
    fs::copy(sample, folder.path().join("example.txt")).unwrap();

    let text = fs::read_to_string(page).unwrap();
    let examples = examples(&text);
    for example in &examples {
        check_example(page, folder.path(), set_up, example);
    }
    examples.len()
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for rest in page.split("```console").skip(1) {
        let (block, _) = rest.split_once("\n```").unwrap();
        for run in block.split("\n$ ").skip(1) {
            let (command, shown) = run.split_once('\n').unwrap_or((run, ""));
            examples.push(Example { command, shown });
        }
    }
    examples
}

fn check_example(page: &Path, folder: &Path, set_up: &str, example: &Example) {
    let input = folder.join("typed");
    fs::write(&input, typed_answers(example.shown)).unwrap();
    let mut shell = shell(&format!("{set_up} {}", example.command), folder);
    let finished = shell.stdin(File::open(input).unwrap()).output().unwrap();

    let got = without_trailing_spaces(str::from_utf8(&finished.stdout).unwrap());
    let shown = without_trailing_spaces(example.shown);
    assert!(
        got == shown,
        "{}: $ {}\nshows\n{shown}\nbut prints\n{got}",
        page.display(),
        example.command
    );
}

fn typed_answers(shown: &str) -> String {
    let mut typed = String::new();
    for line in shown.lines() {
        if line.starts_with("Enter ")
            && let Some((_prompt, answer)) = line.split_once("): ")
        {
            typed += &format!("{answer}\n");
        }
    }
    typed
}

fn without_trailing_spaces(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    lines.join("\n")
}
