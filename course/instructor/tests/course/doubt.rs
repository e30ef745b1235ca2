//! An error is charged once, or the mark is held for a person.

use crate::desk::class::{assert_held, life, reviewed, uploaded};
use crate::desk::{Desk, Work, balloons, handed_out, list, puzzle};

/// A class of one student, `a`.
fn graded(work: &Work) -> Desk {
    let desk = Desk::new();
    desk.write("site.csv", "id,name\na,Al");
    desk.put("download/a", work);
    let program = work.program;
    desk.run(&format!(
        "grade --class download -p {program} --out marks --roster site.csv"
    ))
    .assert(0, "");
    desk
}

#[test]
#[ignore = "slow"]
fn mistake_in_a_function_that_others_call_holds_the_mark_and_is_named_first() {
    let one_too_far = "if position.row > self.rows() || position.col > self.cols() {
            return Square::OffBoard;
        }
        self.now.balloons[position].map_or(Square::Air, Square::Balloon)";
    let asks_about_neighbors = "for at in [(1, 0), (0, 1)] {
            self.balloon(Position::new(position.row + at.0, position.col + at.1));
        }
        cluster.push(position);";
    let off_the_edge = balloons()
        .with_body("balloon", one_too_far)
        .with("cluster.push(position);", asks_about_neighbors);
    let stops_short = "self.next = Some(node.next.as_deref()?);";
    let is_the_goal = "Self::solved(self.tiles.rows(), self.tiles.cols()).unwrap() == *self";
    let square_only = puzzle()
        .with("at.row * cols + at.col + 1", "at.row * rows + at.col + 1")
        .with_body("is_solved", is_the_goal);
    for (work, root, in_doubt) in [
        (off_the_edge, "`Board::balloon` panics, at", "pop"),
        (
            list().with("self.next = node.next.as_deref();", stops_short),
            "`Iter::next` at",
            "position",
        ),
        (square_only, "`Puzzle::solved` at", "is_solved"),
    ] {
        let desk = graded(&work);
        assert!(uploaded(&desk).is_empty(), "{root}");
        assert_held(&desk, "a", root);
        assert_held(&desk, "a", &format!("the tests cannot judge {in_doubt}"));
        let feedback = desk.read("marks/feedback/a.md");
        assert!(
            feedback.lines().nth(2).unwrap().contains(root),
            "{feedback}"
        );
        assert!(feedback.lines().count() < 100, "{feedback}");

        desk.write("marks/manual.csv", "id,points\na,96");
        desk.run("grade --out marks").assert(0, "");
        assert_eq!(uploaded(&desk), ["a,Al,96"]);
        assert!(!desk.read("marks/feedback/a.md").contains("not final"));
    }
}

#[test]
#[ignore = "slow"]
fn range_runs_from_the_tests_points_to_all_but_the_root() {
    // `board` is worth 12 points. `draw`, `neighbors` and `step` need a board, and are worth 48.
    let desk = graded(&life().with_body("new", r#"panic!("no board today")"#));
    assert_held(
        &desk,
        "a",
        "it earns from 40 to 88 points. `Board::new` panics",
    );
}

#[test]
#[ignore = "slow"]
fn root_that_costs_most_comes_first() {
    let work = balloons()
        .with_body("is_compact", "5")
        .with_body("pop", "todo!()");
    let desk = graded(&work);
    let line = reviewed(&desk, "Whom");
    assert!(line.find("`Board::pop`").unwrap() < line.find("`Board::is_compact`").unwrap());
    let feedback = desk.read("marks/feedback/a.md");
    assert!(feedback.find("### pop").unwrap() < feedback.find("### is_compact").unwrap());
}

#[test]
#[ignore = "slow"]
fn unfinished_work_and_small_mistakes_are_final() {
    let blank = Work {
        program: "life",
        sources: handed_out("life").starter,
    };
    let only_rules = blank.with_file("rules.rs", &life().sources["rules.rs"]);
    let mut up_to_pop = balloons();
    for name in [
        "pop",
        "score",
        "can_pop",
        "is_compact",
        "float_one_step",
        "undo",
    ] {
        up_to_pop = up_to_pop.with_body(name, "todo!()");
    }
    let one_undo = "self.before_each_pop.clear(); self.before_each_pop.push(";
    let two_mistakes = balloons()
        .with("None => Square::OffBoard", "None => Square::Air")
        .with("self.before_each_pop.push(", one_undo);
    for work in [only_rules, up_to_pop, two_mistakes] {
        let desk = graded(&work);
        assert_eq!(uploaded(&desk).len(), 1, "{}", reviewed(&desk, "Held"));
    }
}

#[test]
#[ignore = "slow"]
fn unstable_feature_is_marked_as_a_compile_error_and_held() {
    let work = life().with(r"text.push('\n');", r#"text.push_str("\n".as_str());"#);
    work.grade().assert(92.0, "`Board::draw` does not compile");
    assert_held(&graded(&work), "a", "may be newer Rust or may be a slip");
}

#[test]
#[ignore = "slow"]
fn gradescope_names_the_root_since_it_cannot_hold_a_mark() {
    let desk = Desk::new();
    desk.put(
        "work",
        &life().with_body("new", r#"panic!("no board today")"#),
    );
    desk.grade("work", "life").assert(40.0, "");
    let results: serde_json::Value = serde_json::from_str(&desk.read("one.json")).unwrap();
    let output = results["output"].as_str().unwrap();
    assert!(output.contains("`Board::new` panics"), "{output}");
}
