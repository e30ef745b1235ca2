//! The autograder, and the results that Gradescope shows.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::desk::class::{life, life_without_draw, tgz, under};
use crate::desk::{Desk, Run};
use course::{Handout, files};
use serde_json::Value;
use walkdir::WalkDir;
use zip::ZipArchive;

/// Whether this text is in any source file under a folder, or there is a handout there.
fn any_file_has(folder: &Path, text: &str) -> bool {
    WalkDir::new(folder).into_iter().flatten().any(|entry| {
        let name = entry.file_name().to_string_lossy();
        let has_it = fs::read_to_string(entry.path()).is_ok_and(|found| found.contains(text));
        (name.ends_with(".rs") && has_it) || name.starts_with("handout.json")
    })
}

#[test]
#[ignore = "slow"]
fn outputs_are_text_and_notes_hide_no_total() {
    let desk = Desk::new();
    desk.put(
        "work",
        &life().with("use shared", "use std::fs;\nuse shared"),
    );
    desk.run("grade work -p life --gradescope results.json")
        .assert(0, "");
    let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
    assert_eq!(results["output_format"], "text");
    assert!(results["extra_data"].to_string().contains("names fs"));
    for test in results["tests"].as_array().unwrap() {
        assert_eq!(test["output_format"], "text");
        assert_ne!(test["visibility"], "hidden");
    }
}

#[test]
#[ignore = "slow"]
fn autograder_holds_no_solution_and_always_writes_a_result() {
    let desk = Desk::new();
    desk.run("autograder bundle.zip -p life").assert(0, "");
    let mut bundle = ZipArchive::new(File::open(desk.path("bundle.zip")).unwrap()).unwrap();
    bundle.extract(desk.path("source")).unwrap();
    let solution = "std::mem::swap(&mut self.before, &mut self.after)";
    assert!(life().sources["board.rs"].contains(solution));
    let handout = || Handout::load(&desk.path("source/kit")).unwrap();
    let unpacked = files::read_folder(&desk.path("source")).unwrap();
    for text in unpacked.values().chain(handout().files.values()) {
        assert!(!text.contains(solution));
    }

    let script = |name: &str| {
        let mut command = Command::new(desk.path("source").join(name));
        command.env("AUTOGRADER", desk.path("."));
        command
    };
    let run = |name: &str| Run::of(&mut script(name)).assert(0, "");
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

    // Even code that may read any file finds the hidden tests in none.
    let slow = life().with_body("draw", "loop {}");
    desk.write("submission/a_homework.tgz", tgz(&under("a", &slow)));
    let mut grader = script("run_autograder").spawn().unwrap();
    let mut is_ever_gone = false;
    while grader.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(500));
        is_ever_gone |= !any_file_has(&desk.path("source"), "fn every_unknown_kind");
    }
    assert!(is_ever_gone);
    assert!(handout().hidden["life/tests/hidden.rs"].contains("fn every_unknown_kind"));
}
