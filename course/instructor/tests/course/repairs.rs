//! Code that does not compile costs only its own points, and code that breaks the rules gains none.

use std::path::Path;

use crate::desk::{Desk, ROOT, balloons, list, reference};
use course::source;

/// For each program, a function that no other step needs, and what is left without it.
const LAST_STEPS: [(&str, &str, f64); 4] = [
    ("balloon-pop", "undo", 85.0),
    ("life", "draw", 92.0),
    ("line-search", "position", 90.0),
    ("sliding-puzzle", "slide", 76.0),
];

#[test]
#[ignore = "slow"]
fn slip_outside_any_function_costs_nothing() {
    let board = &balloons().sources["board.rs"];
    for work in [
        list().with("head: Link<T>,", "head: Link<T>"),
        list().with("Option<&'a mut Node<T>>", "Option<&mut Node<T>>"),
        list().with("impl<T> List<T>", "impl<T: Clone> List<T>"),
        list().with("use std::fmt;", "use std::fmt"),
        list().with("head: Link<T>,", "head: Link,"),
        balloons().with("{Grid, Position, Random}", "{Position, Random}"),
        balloons().with("use shared::{Grid, ", "use super::Grid; use shared::{"),
        list().with("    /// An empty list.\n    pub", "<<<<<<< HEAD\n    pub"),
        balloons().with(
            "{AIR, BoardError, Color, MAX_SIDE, Square};\n\n///",
            "{AIR, BoardError, Color, Square};\n\n///",
        ),
        balloons().with("pub struct Board", "pub struct Bord"),
        balloons().with_file("board.rs", &format!("{board}/* To do:\nmore tests.\n")),
    ] {
        let report = work.grade();
        report.assert(100.0, "");
        assert_ne!(report.notes, "");
        assert!(!report.text.contains("stubs_for"), "{}", report.text);
    }
}

#[test]
#[ignore = "slow"]
fn slip_in_a_function_costs_its_step_and_the_fix_is_shown() {
    let helper = "fn touches_itself() {}\n\nfn check_size";
    let with_helper = balloons().with("fn check_size", helper);
    let can_pop = "let pops = |at| self.clone().pop(at) > 0;
        let found = self.now.balloons.positions().any(pops) touches_itself(); found";
    let stray_semicolon = |name: &str| {
        let text = &balloons().sources["board.rs"];
        let functions = source::functions(text);
        let function = functions.iter().find(|found| found.name == name).unwrap();
        let code = text[function.body.start + 1..function.body.end - 1].trim();
        balloons().with_body(name, &format!("{code};"))
    };
    for (work, step, points) in [
        (stray_semicolon("cols"), "from_symbols", 90.0),
        (stray_semicolon("balloon"), "balloon", 94.0),
        (stray_semicolon("cluster"), "pop", 80.0),
        (
            balloons().with("pub fn rows", "fn rows"),
            "from_symbols",
            90.0,
        ),
        (
            balloons().with("pub fn score", "pub fn scor"),
            "score",
            94.0,
        ),
        (with_helper.with_body("can_pop", can_pop), "can_pop", 93.0),
    ] {
        let report = work.grade();
        report.assert(points, "It was tested with this fix:");
        assert_eq!(report.failed_steps(), [step]);
    }
}

#[test]
#[ignore = "slow"]
fn forgotten_call_cast_or_field_costs_one_step() {
    for (right, wrong) in [
        ("let next = self.head.take();", "let next = self.head;"),
        ("Self { head: None, len: 0 }", "Self { head: None }"),
        ("self.len += 1;", "let one: usize = 1.0; self.len += one;"),
    ] {
        let report = list().with(right, wrong).grade();
        assert_eq!(report.failed_steps(), ["push_and_pop"], "{wrong}");
    }
    let misspelled = balloons().with("=> Square::OffBoard", "=> Square::Offboard");
    assert_eq!(misspelled.grade().failed_steps(), ["balloon"]);
}

#[test]
#[ignore = "slow"]
fn slip_around_a_module_of_ones_own_is_fixed() {
    let work = list()
        .with_file("util.rs", "pub fn one() -> usize { 1 }")
        .with("use std::fmt;", "use std::fmt; use super::util::one;")
        .with("self.len += 1;", "self.len += one();");
    work.grade().assert(100.0, "mod util;");

    let declared = format!("{}mod util;\n", work.sources["mod.rs"]);
    let work = work.with_file("mod.rs", &declared);
    let misspelled = work.clone().with("super::util::", "super::utils::");
    misspelled.grade().assert(100.0, "use super::util::one;");
    let private = work.with("pub fn one", "fn one");
    assert_eq!(private.grade().failed_steps(), ["push_and_pop"]);
}

#[test]
#[ignore = "slow"]
fn feedback_neither_quotes_a_fix_nor_blames_code_that_is_right() {
    let slips = "let one: usize = 1i32; self.len += one; let _: u64 = self.len;";
    let report = list().with("self.len += 1;", slips).grade();
    report.assert(82.0, "expected `usize`, found `i32`");
    // The second error was found in the line as the first fix left it.
    assert!(!report.text.contains("expected `u64`"), "{}", report.text);

    let report = list().with("&'a mut Node<T>>", "&'a mut Nothing>").grade();
    report.assert(
        92.0,
        "`List::iter_mut` relies on code that does not compile",
    );
}

#[test]
#[ignore = "slow"]
fn several_slips_are_each_fixed() {
    let work = list()
        .with("head: Link<T>,", "head: Link<T>")
        .with("self.len += 1;", "self.len += (1;")
        .with(
            "rest = node.next;\n            node",
            "rest = node.next\n            node",
        )
        .with("self.iter().position(", "self.iter().positon(");
    assert_eq!(
        work.grade().failed_steps(),
        ["push_and_pop", "position", "reverse"]
    );
}

#[test]
#[ignore = "slow"]
fn unwritten_drop_and_leftover_printing_cost_no_other_step() {
    list().with_body("drop", "todo!()").grade().assert(90.0, "");

    let talk = r#"println!("{}", self.len); eprintln!(); dbg!(self.len, dbg!(1));"#;
    let work = list()
        .with("self.len += 1;", &format!("{talk} self.len += 1;"))
        .with(
            "self.len -= 1;",
            r#"print!("{:?}", { self.len -= 1; self.len });"#,
        );
    work.grade().assert(100.0, "");
}

#[test]
#[ignore = "slow"]
fn change_that_only_makes_it_compile_is_not_shown_as_a_fix() {
    // The compiler suggests a clone, and the cell is then written to that clone.
    let moved = "let mut grid = self.before; grid[position] = cell;";
    let report = reference("life").with_body("set", moved).grade();
    assert!(report.text.contains("`Board::set` does not compile"));
    assert!(!report.text.contains("with this fix"), "{}", report.text);
}

#[test]
#[ignore = "slow"]
fn indentation_from_a_web_page_costs_nothing() {
    let pasted = balloons().sources["board.rs"].replace("\n  ", "\n\u{a0}\u{a0}");
    balloons()
        .with_file("board.rs", &pasted)
        .grade()
        .assert(100.0, "");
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
            assert!(report.notes.contains(&format!("{name}` does not compile")));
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
        private.grade().assert(points, "must stay `pub`");
    }
    let work = balloons().with_body("undo", "None");
    let work = work.with("undo(&mut self) -> bool", "undo(&mut self) -> Option<()>");
    work.grade().assert(85.0, "pub fn undo(&mut self) -> bool");
}

#[test]
#[ignore = "slow"]
fn changed_trait_or_method_of_one_costs_only_what_needs_it() {
    let work = list()
        .with(
            "impl<T: fmt::Debug> fmt::Debug",
            "impl<T: fmt::Display> fmt::Debug",
        )
        .with_body(
            "List::fmt",
            r#"self.iter().try_for_each(|value| write!(f, "{value}"))"#,
        );
    work.grade().assert(96.0, "impl<T: fmt::Debug> fmt::Debug");

    let work = list().with_body("IntoIter::next", "self.rest.pop_front().map(Box::new)");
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
    assert_eq!(report.failed_steps(), ["pop", "score", "undo"]);
    report.assert(59.0, "blocked by pop");
}

#[test]
#[ignore = "slow"]
fn test_that_meets_another_steps_todo_says_so() {
    let report = balloons().with_body("balloon", "todo!()").grade();
    // The reference's `pop` calls `balloon`, so `score` is lost too.
    report.assert(33.0, "blocked by balloon");
    let report = list().with_body("push_front", "todo!()").grade();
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

    let fewer_colors = balloons()
        .with("ALL: [Self; 6]", "ALL: [Self; 4]")
        .with("        Self::Purple,\n        Self::Cyan,\n", "");
    fewer_colors
        .grade()
        .assert(100.0, "changed the given `Color::ALL`");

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
fn function_that_leans_on_a_collection_earns_nothing() {
    let reverse = "let all: Vec<_> = std::mem::take(self).into_iter().collect();
        all.into_iter().for_each(|value| self.push_front(value));";
    let report = list().with_body("reverse", reverse).grade();
    report.assert(90.0, "no points for reverse");

    let with_map = "pub struct List<T> { map: std::collections::BTreeMap<usize, T>,";
    let work = list().with("pub struct List<T> {", with_map);
    let work = work.with_body(
        "new",
        "Self { map: Default::default(), head: None, len: 0 }",
    );
    work.grade()
        .assert(0.0, "the sheet does not allow `collections`");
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

    let showing = |read: &str| {
        let report = balloons()
            .with_body("undo", &format!(r#"panic!("{{}}", {read})"#))
            .grade();
        report.assert(85.0, "outside its folder");
        report.text
    };
    assert!(!showing(&format!("include_str!({path:?})")).contains(first_line));

    // A read at run time is stopped only with Landlock. Without it, the grader must say so.
    let text = showing(&format!("std::fs::read_to_string({path:?}).unwrap()"));
    let has_warning =
        text.contains("read and change your files") || text.contains("do all that you can");
    assert_eq!(text.contains(first_line), has_warning, "{text}");
}
