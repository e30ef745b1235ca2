//! After a usual mistake, `cargo learn` shows the cure. A learner's own code then plays in the full
//! program.

use std::process::Command;

use crate::desk::{Desk, ROOT, Run, Work, reference};
use crate::starter::cargo;

/// Some code with a mistake in it, and what the screen must then say.
fn mistakes_in_the_list() -> Vec<(Work, &'static str)> {
    let list = || reference("line-search");
    let is_empty = |body| list().with_body("is_empty", body);
    let derived =
        is_empty("self.head == None").with("struct Node", "#[derive(PartialEq)] struct Node");
    let bounded = derived
        .clone()
        .with("impl<T> List<T>", "impl<T: PartialEq> List<T>");
    let walk = "let mut end = &mut self.head; while let Some(node) = end { end = &mut node.next; }
        let first = &mut self.head; *end = first.take();";
    let lend = "let node = self.next.as_mut()?; Some(&mut node.value)";
    let show = r#"for value in self { write!(f, "{}", value)?; } Ok(())"#;
    vec![
        (is_empty("self.head == None"), "`.is_none()`"),
        (derived, "`.is_none()`"),
        (bounded, "`.is_none()`"),
        (
            list().with(
                "Some(Box::new(Node { value, next }))",
                "Some(Node { value, next })",
            ),
            "Box::new",
        ),
        (
            list().with(
                "let next = self.head.take();",
                "let next = self.head.clone();",
            ),
            "Nodes need never be cloned",
        ),
        (
            list().with("next: self.head.as_deref(),", "next: self.head.as_ref(),"),
            "Use `.as_deref()`",
        ),
        (list().with_body("reverse", walk), "Keep just one `&mut`"),
        (
            list().with_body("reverse", "let new = List::new(); self.head = new.head;"),
            "must stay whole",
        ),
        (
            list().with_body("IterMut::next", lend),
            "`self.next.take()`",
        ),
        (
            list().with_body("List::fmt", show),
            "show a value with `{:?}`",
        ),
        (list().with_body("drop", ""), "Unlink and free them"),
    ]
}

fn mistakes_on_a_board() -> Vec<(Work, &'static str)> {
    let balloons = || reference("balloon-pop");
    let life = || reference("life");
    let count = "symbols.as_ref().chars().count() != cols";
    let in_place = "for row in self.before.each_row() { self.set(Position::new(0, 0), row[0]); }";
    let history = "self.copies.push(self.clone()); self.before_each_pop.push(";
    let clones_itself = balloons()
        .with("    now: State,", "    now: State, copies: Vec<Board>,")
        .with(
            "before_each_pop: Vec::new(),",
            "before_each_pop: Vec::new(), copies: Vec::new(),",
        )
        .with("self.before_each_pop.push(", history);
    vec![
        (
            balloons().with(count, "symbols.as_ref()[0] == 'x'"),
            "`let symbols: Vec<char>",
        ),
        (
            balloons().with(count, "symbols.len() != cols"),
            "row.as_ref()",
        ),
        (
            balloons().with_body("Board::fmt", r#"println!("+--+"); Ok(())"#),
            "Write it to `f`",
        ),
        (
            balloons().with_body("Board::fmt", r#"writeln!(f, "+--+");"#),
            "`Ok(())`",
        ),
        (
            balloons().with("position.row > 0 && ", ""),
            "Test `r > 0` first",
        ),
        (clones_itself, "the memory doubles with each pop"),
        (life().with_body("step", in_place), "Loop over positions"),
        (
            life().with_body("step", "self.before = self.after;"),
            "std::mem::swap",
        ),
        (
            life().with("(index + 1) % length", "(index + step) % length"),
            "`row as isize + step`",
        ),
        (
            life().with("(index + 1) % length", "(-1 % length as isize) as usize"),
            "`r.rem_euclid(rows)`",
        ),
        (
            life().with_body("Classic::next", "match cell { DEAD => 0, _ => 1 }"),
            "Add the constant to your `use",
        ),
        (
            life().with_body("Classic::kinds", "let two = [KINDS[0], KINDS[1]]; &two"),
            "`&KINDS[..2]`",
        ),
        (
            life().with_body("set", "self.before[position.row][position.col] = cell;"),
            "Position::new(row, col)",
        ),
    ]
}

#[test]
#[ignore = "slow"]
fn cure_is_on_one_screen() {
    let desk = Desk::new();
    desk.write_starter(".", &[]);
    let mut faults = String::new();
    for (work, cure) in [mistakes_in_the_list(), mistakes_on_a_board()].concat() {
        desk.put(".", &work);
        let run = cargo(&desk, &format!("learn {}", work.program));
        run.assert(1, "");
        let screen = &run.text[..run.text.find("--hint\n").unwrap()];
        if !screen.contains(cure) || screen.contains("/rustc/") || screen.lines().count() > 24 {
            faults += &format!("{cure}:\n{screen}\n\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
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
