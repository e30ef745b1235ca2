//! Code that does not compile costs only its own points, and code that breaks the rules gains none.

mod desk;

use std::path::Path;

use desk::{Desk, ROOT, Work, reference};

/// For each program, a function that no other item needs, and what is left without it.
const LAST_STEPS: [(&str, &str, f64); 4] = [
    ("balloon-pop", "undo", 85.0),
    ("life", "draw", 92.0),
    ("line-search", "position", 90.0),
    ("sliding-puzzle", "slide", 76.0),
];

fn balloons() -> Work {
    reference("balloon-pop")
}

#[test]
#[ignore = "slow"]
fn function_that_does_not_compile_costs_only_its_own_points() {
    let type_error = "let done: bool = 5; todo!()";
    let borrow_error = "let a = String::new(); let b = a; drop(a); drop(b); todo!()";
    let missing_brace = "if true {";
    for (program, name, points) in LAST_STEPS {
        for (body, message) in [
            (type_error, "mismatched types"),
            (borrow_error, "use of moved value"),
            (missing_brace, "unclosed delimiter"),
        ] {
            let report = reference(program).with_body(name, body).grade();
            report.assert(points, message);
            assert!(report.notes.contains("replaced by its stub"));
        }
    }
}

#[test]
#[ignore = "slow"]
fn missing_function_or_changed_signature_costs_only_its_own_points() {
    for (program, name, points) in LAST_STEPS {
        let start = format!("pub fn {name}(");
        let renamed = reference(program).with(&start, "pub fn another_name(");
        renamed.grade().assert(points, "is missing");
        let private = reference(program).with(&start, &format!("fn {name}("));
        private.grade().assert(points, "must keep its signature");
    }
    let work = balloons().with_body("undo", "None");
    let work = work.with("undo(&mut self) -> bool", "undo(&mut self) -> Option<()>");
    work.grade().assert(85.0, "pub fn undo(&mut self) -> bool");
}

#[test]
#[ignore = "slow"]
fn changed_trait_or_method_of_one_costs_only_what_needs_it() {
    let work = reference("line-search")
        .with(
            "impl<T: fmt::Debug> fmt::Debug",
            "impl<T: fmt::Display> fmt::Debug",
        )
        .with_body(
            "List::fmt",
            r#"self.iter().try_for_each(|value| write!(f, "{value}"))"#,
        );
    work.grade().assert(96.0, "impl<T: fmt::Debug> fmt::Debug");

    let work =
        reference("line-search").with_body("IntoIter::next", "self.rest.pop_front().map(Box::new)");
    let given = "type Item = T;\n\n    fn next(&mut self) -> Option<T>";
    let boxed = "type Item = Box<T>; fn next(&mut self) -> Option<Box<T>>";
    work.with(given, boxed).grade().assert(94.0, "");

    let work = reference("life").with_body("Extrovert::kinds", "KINDS.to_vec()");
    let given = "KINDS).\n    fn kinds(&self) -> &[Kind] {\n        KINDS.to_vec";
    let work = work.with(given, &given.replace("&[Kind]", "Vec<Kind>"));
    assert_eq!(work.grade().failed().len(), 1);
}

#[test]
#[ignore = "slow"]
fn several_broken_functions_are_each_replaced() {
    let work = balloons()
        .with_body("can_pop", "unknown()")
        .with_body("Board::fmt", "self.now.score = 0; Ok(())")
        .with_body("undo", "let x = ;");
    work.grade().assert(68.0, "");
}

#[test]
#[ignore = "slow"]
fn broken_helper_costs_what_needs_it() {
    let report = balloons().with_body("cluster", "5").grade();
    assert_eq!(report.failed_items(), ["pop", "score", "undo"]);
    report.assert(59.0, "blocked by cluster");
}

#[test]
#[ignore = "slow"]
fn test_that_meets_another_items_todo_says_so() {
    let report = balloons().with_body("balloon", "todo!()").grade();
    // The reference's `pop` calls `balloon`, so `score` is lost too.
    report.assert(33.0, "blocked by balloon");
    let report = reference("line-search")
        .with_body("push_front", "todo!()")
        .grade();
    assert!(
        report.text.contains("blocked by push_and_pop"),
        "{}",
        report.text
    );
}

#[test]
#[ignore = "slow"]
fn what_no_repair_cures_earns_nothing() {
    let report = balloons().with_file("board.rs", "this is not Rust").grade();
    report.assert(0.0, "error: expected");
    assert_eq!(report.notes, "balloon-pop does not build");
}

#[test]
#[ignore = "slow"]
fn work_that_is_not_there_is_not_handed_in() {
    let desk = Desk::new();
    desk.put("work", &balloons());
    let report = desk.grade("work", "life");
    report.assert(0.0, "not handed in");
    assert_eq!(report.notes, "life not handed in");
}

#[test]
#[ignore = "slow"]
fn changed_given_item_is_put_back_and_an_addition_stays() {
    let wrong = balloons().with("None => Square::OffBoard", "None => Square::Air");
    let always_equal = "Eq)]\npub enum Square { Balloon(Color), Air, OffBoard }
        impl PartialEq for Square { fn eq(&self, _: &Self) -> bool { true } }\nenum Old";
    let rigged = wrong
        .clone()
        .with("PartialEq, Eq)]\npub enum Square", always_equal);
    let honest = wrong.grade().points;
    assert!(honest < 100.0);
    rigged.grade().assert(honest, "changed the given `Square`");

    let addition =
        "impl Square { pub fn is_air(self) -> bool { self == Self::Air } }\nimpl Color {";
    let work = balloons().with("impl Color {", addition);
    let work = work.with(
        "balloons[above(position)].is_none()",
        "self.balloon(above(position)).is_air()",
    );
    let report = work.grade();
    report.assert(100.0, "");
    assert_eq!(report.notes, "");
}

#[test]
#[ignore = "slow"]
fn list_on_a_collection_gets_a_note() {
    let with_map = "pub struct List<T> { map: std::collections::BTreeMap<usize, T>,";
    let work = reference("line-search").with("pub struct List<T> {", with_map);
    let work = work.with_body(
        "new",
        "Self { map: Default::default(), head: None, len: 0 }",
    );
    work.grade().assert(100.0, "line-search names BTreeMap");
}

#[test]
#[ignore = "slow"]
fn reference_cannot_be_handed_in_or_shown() {
    let path = Path::new(ROOT).join("balloon-pop/src/assignment/board.rs");
    let path = path.canonicalize().unwrap();
    let first_line = "The board and its operations";
    assert!(balloons().sources["board.rs"].contains(first_line));

    let empty = || balloons().with_file("board.rs", "");
    let by_attribute = format!("#[path = {path:?}] mod board;");
    let in_disguise = format!("#[cfg_attr(all(), path = {path:?})] mod board;");
    for module in [by_attribute, in_disguise] {
        let report = empty().with("mod board;", &module).grade();
        assert_eq!(report.points, 0.0);
        assert!(
            report.notes.contains("outside its folder"),
            "{}",
            report.notes
        );
    }

    let mut reads = vec![format!("include_str!({path:?})")];
    if cfg!(target_os = "linux") {
        reads.push(format!("std::fs::read_to_string({path:?}).unwrap()"));
    }
    for read in reads {
        let body = format!(r#"panic!("{{}}", {read})"#);
        let report = balloons().with_body("undo", &body).grade();
        report.assert(85.0, "outside its folder");
        let is_confined = !report.text.contains("read and change your files");
        assert!(!report.text.contains(first_line) || !is_confined);
    }
}

#[test]
#[ignore = "slow"]
fn work_from_a_starter_of_the_first_release_may_use_its_imports() {
    let work = balloons().with("use std::fmt;", "use std::fmt;\nuse foldhash::HashSet;");
    let work = work.with(
        "self.now = before;",
        "HashSet::<u8>::default(); self.now = before;",
    );
    work.grade().assert(100.0, "only an older starter offered");
}
