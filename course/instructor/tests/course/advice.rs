//! `cargo learn` shows the cure for a mistake, and agrees with the grader. A learner's own code then
//! plays in the full program.

use std::process::Command;

use crate::desk::class::life;
use crate::desk::{Desk, ROOT, Run, Work, balloons, list, puzzle, reference};
use crate::starter::cargo;

fn learn(desk: &Desk, work: &Work, options: &str) -> Run {
    desk.put(".", work);
    cargo(desk, format!("learn {} {options}", work.program).trim_end())
}

#[test]
#[ignore = "slow"]
fn learner_is_shown_what_helps_and_nothing_that_misleads() {
    let desk = Desk::new();
    desk.write_starter(".", &[]);
    compilers_own_cure_is_shown(&desk);
    note_on_a_test_stands_above_a_warning(&desk);
    advice_to_change_a_given_signature_is_left_out(&desk);
    hints_are_given_for_code_that_does_not_compile(&desk);
    changed_signature_is_told_from_one_that_is_written_another_way(&desk);
}

fn compilers_own_cure_is_shown(desk: &Desk) {
    let helper = "fn clear(&self, at: Position) { self.now.balloons[at] = None; } fn start(";
    let copy = "let mut square = self.now.balloons[position]; square = None;";
    let variants = "match direction { Up => true, _ => false }";
    for (work, cure) in [
        (balloons().with("fn start(", helper), "fn clear(&mut self"),
        (
            balloons().with("self.now.balloons[position] = None;", copy),
            "`square` is never read",
        ),
        (
            balloons().with("=> Square::Balloon(color)", "=> color"),
            "crate::assignment::types::Square::Balloon(",
        ),
        (
            puzzle().with_body("slide", variants),
            "`shared::Direction::Up`",
        ),
        (
            list().with("Box::new(Node { value, next })", "Node { value, next }"),
            "Box::new",
        ),
    ] {
        let run = learn(desk, &work, "");
        run.assert(1, cure);
        assert!(!run.text.contains("Rust book"), "{}", run.text);
    }
}

fn note_on_a_test_stands_above_a_warning(desk: &Desk) {
    let two_mistakes = puzzle().with(
        r#"writeln!(f, "{}", labels.join("\t"))?;"#,
        r#"println!("{}", labels.join("\t")); write!(f, "");"#,
    );
    let text = learn(desk, &two_mistakes, "").text;
    let (on_the_test, on_the_warning) = text.split_once("This warning").expect(&text);
    assert!(on_the_test.contains("If `fmt` uses `print!`"), "{text}");
    assert!(on_the_warning.contains("would only hide this"), "{text}");
}

fn advice_to_change_a_given_signature_is_left_out(desk: &Desk) {
    let counts_calls = balloons().with_body("score", "self.now.score += 0; self.now.score");
    let run = learn(desk, &counts_calls, "");
    run.assert(1, "A given signature must stay");
    assert!(!run.text.contains("&mut self"), "{}", run.text);
}

fn hints_are_given_for_code_that_does_not_compile(desk: &Desk) {
    let mut up_to_neighbors = life().with_body("step", r#"todo!("step")"#);
    up_to_neighbors.sources.insert(
        "rules.rs".into(),
        crate::desk::handed_out("life").starter["rules.rs"].clone(),
    );
    for (right, wrong) in [
        ("match self.edge {", "match self.edge {{"),
        ("edge: Edge,\n", "edge: Edges,\n"),
    ] {
        let work = up_to_neighbors.clone().with(right, wrong);
        let run = learn(desk, &work, "--hint");
        run.assert(1, "for neighbors:");
        run.assert(1, "not about the compiler's error");
    }
    learn(desk, &up_to_neighbors, "--hint 3").assert(1, "cargo solution life ");
}

fn changed_signature_is_told_from_one_that_is_written_another_way(desk: &Desk) {
    let another_type = balloons()
        .with_body("score", "self.now.score as i32")
        .with("score(&self) -> usize", "score(&self) -> i32");
    learn(desk, &another_type, "").assert(1, "put back a signature");
    cargo(desk, "handin abc1234").assert(0, "was given as `fn score(&self) -> usize`");
    assert!(desk.grade("balloon-pop", "balloon-pop").points < 100.0);

    let another_way = balloons()
        .with(
            "]) -> Result<Self, BoardError>",
            "]) -> Result<Board, super::BoardError>",
        )
        .with("score(&self) -> usize", "score(&self) -> Points")
        .with("fn check_size", "type Points = usize;\nfn check_size");
    learn(desk, &another_way, "").assert(0, "Well done");
    desk.grade("balloon-pop", "balloon-pop").assert(100.0, "");
}

#[test]
#[ignore = "slow"]
fn own_code_plays_in_the_full_program_and_ours_stays() {
    let desk = Desk::new();
    let ours = reference("balloon-pop");
    desk.put(
        "mine",
        &ours.clone().with("count * (count - 1)", "count * 100"),
    );
    desk.write("board.txt", "1 5\n^^+++\n");
    let play = |program: &str| {
        let mut command = Command::new(env!("CARGO"));
        command.arg("play").arg(desk.path("mine")).current_dir(ROOT);
        command.args(["-p", program, "--", "solve"]);
        Run::of(command.arg(desk.path("board.txt")))
    };
    // The solver follows the new scoring too.
    play("balloon-pop").assert(0, "# score 500 (optimal)");
    play("life").assert(2, "has no life/src/assignment/");
    assert_eq!(reference("balloon-pop").sources, ours.sources);
}
