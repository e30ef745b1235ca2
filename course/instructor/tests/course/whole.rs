//! Whole submissions, as students write them.
//!
//! Each folder of `samples/whole/PROGRAM/` is named for its fair mark. A model wrote them from the
//! sheets alone, and set that mark before any was graded.

use std::path::Path;

use course::files;

use crate::desk::class::rows;
use crate::desk::{Desk, PROGRAMS, ROOT, reference};

/// How far from the fair mark a final one may be.
const NEAR: f64 = 10.0;

/// What each earns, so that no change to the tests or the grader moves a mark unseen.
const MARKS: &str = "\
100.0 final balloon-pop/100-clumsy-chars-and-sweeps
 49.0 final balloon-pop/54-unfinished-and-pops-lone-balloons
 85.0 final balloon-pop/85-undo-moves-out-of-borrow
 87.0 held  balloon-pop/86-floats-bottom-up-and-column-wraps
 86.2 final balloon-pop/91-one-undo-and-six-colors-refused
 90.3 final balloon-pop/95-row-numbers-and-can-pop-edge
100.0 final life/100-clumsy-eight-cases-by-hand
 58.6 final life/65-unfinished-no-wrap-no-extrovert
 78.0 final life/78-step-never-swaps-and-last-newline
 80.0 final life/80-step-borrows-self-twice
 90.7 final life/90-birth-needs-exactly-two-and-no-question-mark
 87.3 final life/93-wraps-columns-by-row-count
100.0 final line-search/100-clumsy-unwraps-everywhere
 50.0 final line-search/50-unfinished-after-position
 86.0 final line-search/86-drop-still-recurses-and-clone-backward
 86.0 final line-search/86-vec-in-from-iter-and-debug
 83.3 final line-search/93-reverse-loses-len-and-last-match-wins
 94.3 final line-search/94-quadratic-collect-and-prefix-equal
100.0 final sliding-puzzle/100-clumsy-four-copies-of-slide
 59.7 held  sliding-puzzle/60-unfinished-no-parity-no-duplicates
 65.0 held  sliding-puzzle/80-solvable-helper-mixes-types
 82.8 final sliding-puzzle/86-steps-ignore-column-and-can-deal-goal
 92.0 final sliding-puzzle/88-left-right-swapped
 92.4 final sliding-puzzle/93-trailing-tab-and-stray-limit
";

#[test]
#[ignore = "slow"]
fn each_mark_is_near_the_fair_one_or_is_held() {
    let mut marks = String::new();
    for program in PROGRAMS {
        let desk = Desk::new();
        let samples = Path::new(ROOT).join("course/instructor/tests/samples/whole");
        for entry in samples.join(program).read_dir().unwrap() {
            let entry = entry.unwrap();
            let mut work = reference(program);
            for (name, text) in files::read_folder(&entry.path()).unwrap() {
                work = work.with_file(name.trim_end_matches(".txt"), &text);
            }
            desk.put(&format!("download/{}", entry.file_name().display()), &work);
        }
        desk.run(&format!("grade --class download -p {program} --out marks"))
            .assert(0, "");

        for row in &rows(&desk)[1..] {
            let cells: Vec<&str> = row.split(',').collect();
            let label = cells[0];
            let points: f64 = cells[3].parse().unwrap();
            let fair: f64 = label.split('-').next().unwrap().parse().unwrap();
            let is_held = desk
                .read(&format!("marks/feedback/{label}.md"))
                .contains("not final");
            assert!(
                is_held || (points - fair).abs() <= NEAR,
                "{label} earns {points}"
            );
            let standing = if is_held { "held" } else { "final" };
            marks += &format!("{points:5.1} {standing:5} {program}/{label}\n");
        }
    }
    assert_eq!(marks, MARKS, "they are now:\n{marks}");
}
