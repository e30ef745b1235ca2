//! The docs are true: each command in a `console` block prints what is shown under it, and each
//! link leads somewhere. What follows an `Enter …: ` prompt is typed in.
#![cfg(unix)]

mod programs;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use programs::{ROOT, shell};
use walkdir::WalkDir;

/// A command of a `console` block, and the output that is shown under it.
struct Example<'a> {
    command: &'a str,
    shown: &'a str,
}

#[test]
fn commands_print_what_the_docs_show() {
    let mut checked = 0;
    for page in pages() {
        // The commands of a page share a folder, since one may read what another has written.
        let folder = tempfile::tempdir().unwrap();
        let sample = Path::new(ROOT).join("line-search/example.txt");
        fs::copy(sample, folder.path().join("example.txt")).unwrap();

        let text = fs::read_to_string(&page).unwrap();
        for example in examples(&text) {
            check_example(&page, folder.path(), &example);
            checked += 1;
        }
    }
    assert!(checked >= 10, "only {checked} commands were found");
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

fn check_example(page: &Path, folder: &Path, example: &Example) {
    let input = folder.join("typed");
    fs::write(&input, typed_answers(example.shown)).unwrap();
    let mut shell = shell(example.command, folder);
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
