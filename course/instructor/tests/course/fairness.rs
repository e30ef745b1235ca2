//! Work as students really write it earns about what a teacher would give, or else no mark at all.

use std::ops::RangeInclusive;

use crate::desk::class::{GRADE_CLASS, life, reviewed, rows};
use crate::desk::{Desk, Work, balloons, handed_out, list, other_solution, puzzle};

#[track_caller]
fn assert_costs(work: &Work, steps: &[&str], points: RangeInclusive<f64>) {
    let report = work.grade();
    assert_eq!(report.failed_steps(), steps, "{:.3000}", report.text);
    assert!(points.contains(&report.points), "{:.3000}", report.text);
}

#[test]
#[ignore = "slow"]
fn limit_that_is_off_by_one_costs_only_the_steps_that_own_it() {
    for sides in ["1..MAX_SIDE", "2..=MAX_SIDE"] {
        let work = balloons().with("1..=MAX_SIDE", sides);
        assert_costs(&work, &["from_symbols", "random"], 90.0..=97.0);
    }
    for sides in ["MIN_SIDE..MAX_SIDE", "MIN_SIDE + 1..=MAX_SIDE"] {
        let work = puzzle().with("MIN_SIDE..=MAX_SIDE", sides);
        assert_costs(&work, &["solved", "from_rows", "shuffled"], 88.0..=97.0);
    }
}

#[test]
#[ignore = "slow"]
fn detail_costs_less_than_half_of_its_step() {
    let trailing_space = balloons().with(r#"writeln!(f, " |")"#, r#"writeln!(f, " | ")"#);
    assert_costs(&trailing_space, &["display"], 95.1..=99.0);
    let trailing_tab = puzzle().with(r#""{}", labels"#, r#""{}\t", labels"#);
    assert_costs(&trailing_tab, &["display"], 95.1..=99.0);
    let no_space = r#"write!(f, "{}", format!("{:?}", Debugged(self)).replace(' ', ""))"#;
    let helper = "struct Debugged<'a, T>(&'a List<T>);
        impl<T: fmt::Debug> fmt::Debug for Debugged<'_, T> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { f.debug_list().entries(self.0).finish() }
        }
        impl<T: Eq>";
    let cramped = list()
        .with_body("List::fmt", no_space)
        .with("impl<T: Eq>", helper);
    assert_costs(&cramped, &["debug"], 98.1..=99.9);

    let no_last_newline = life().with("        text\n", "        text.trim_end().to_owned()\n");
    assert_costs(&no_last_newline, &["draw"], 96.1..=99.0);
    let by_columns = "pub fn neighbors(&self, at: Position) -> [Cell; 8] {
            [0, 3, 5, 1, 6, 2, 4, 7].map(|place| self.by_rows(at)[place])
        }
        fn by_rows(";
    assert_costs(
        &life().with("pub fn neighbors(", by_columns),
        &["neighbors"],
        90.1..=98.0,
    );
}

#[test]
#[ignore = "slow"]
fn wrong_step_takes_no_other_with_it() {
    let start = "let cells = &self.before;";
    let in_bytes = format!("{start} let _ = usize::try_from(position.col as i8).unwrap();");
    assert_costs(&life().with(start, &in_bytes), &["neighbors"], 90.0..=99.0);

    let no_wrap = life().with("(index + 1) % length", "(index + 1).min(length - 1)");
    assert_costs(&no_wrap, &["neighbors"], 85.0..=95.0);
    let swapped = puzzle().with_body("gap", "Position::new(self.gap.col, self.gap.row)");
    assert_costs(&swapped, &["solved"], 92.0..=96.0);
    let swapped = balloons().with_body("rows", "self.now.balloons.cols()");
    assert_costs(&swapped, &["from_symbols"], 90.0..=96.0);
}

#[test]
#[ignore = "slow"]
fn tests_lean_on_other_steps_no_more_than_they_must() {
    let unwraps = list().with("self.head.take()?", "self.head.take().unwrap()");
    assert_costs(&unwraps, &["push_and_pop", "into_iter"], 73.0..=97.0);
    let recursive = "fn count<T>(link: &Link<T>) -> usize {
            link.as_ref().map_or(0, |node| 1 + count(&node.next))
        }
        count(&self.head)";
    assert_costs(&list().with_body("len", recursive), &["len"], 94.0..=99.0);

    let moves_the_gap = puzzle().with("direction.opposite()", "direction");
    assert_costs(&moves_the_gap, &["slide"], 82.0..=94.0);
}

#[test]
#[ignore = "slow"]
fn broken_promise_of_the_sheet_costs_points() {
    let inversions = "let all = self.tiles.cells();
        let mut pairs: COUNT = 0;
        for i in 0..all.len() {
            for j in i + 1..all.len() {
                if all[j] != GAP && all[i] > all[j] { pairs += 1; }
            }
        }
        let rows_below = self.tiles.rows() - 1 - self.gap.row;
        (pairs as usize + rows_below * (self.tiles.cols() + 1)) % 2 == 0";
    let counted_in = |count| puzzle().with_body("is_solvable", &inversions.replace("COUNT", count));
    assert_costs(&counted_in("usize"), &[], 100.0..=100.0);
    assert_costs(
        &counted_in("u16"),
        &["is_solvable", "shuffled"],
        75.0..=99.0,
    );

    let slides = "let mut puzzle = Self::solved(rows, cols)?;
        let mut count = 0;
        while count < 1000 || puzzle.is_solved() {
            puzzle.slide(Direction::ALL[random.below(4)]);
            count += 1;
        }
        Ok(puzzle)";
    assert_costs(
        &puzzle().with_body("shuffled", slides),
        &["shuffled"],
        85.0..=99.0,
    );

    let frees_by_recursion = list()
        .with("rest: List<T>", "rest: Link<T>")
        .with(
            "fn into_iter(self) -> IntoIter<T>",
            "fn into_iter(mut self) -> IntoIter<T>",
        )
        .with("rest: self }", "rest: self.head.take() }")
        .with_body(
            "IntoIter::next",
            "let node = self.rest.take()?; self.rest = node.next; Some(node.value)",
        );
    assert_costs(&frees_by_recursion, &["drop"], 94.0..=99.0);

    let clones_share_history = balloons()
        .with(
            "before_each_pop: Vec<State>",
            "before_each_pop: std::sync::Arc<std::sync::Mutex<Vec<State>>>",
        )
        .with(
            "before_each_pop: Vec::new()",
            "before_each_pop: Default::default()",
        )
        .with(
            "before_each_pop.push(",
            "before_each_pop.lock().unwrap().push(",
        )
        .with(
            "before_each_pop.pop(",
            "before_each_pop.lock().unwrap().pop(",
        );
    assert_costs(&clones_share_history, &["undo"], 85.0..=99.0);
}

#[test]
#[ignore = "slow"]
fn right_work_is_not_taken_for_something_else() {
    let text = &list().sources["list.rs"];
    let second_collect = "impl<'a, T: Copy> FromIterator<&'a [T; 2]> for List<T> {
            fn from_iter<I: IntoIterator<Item = &'a [T; 2]>>(pairs: I) -> Self {
                let net = pairs.into_iter().flatten().copied();
                net.collect()
            }
        }";
    for text in [
        text.replace("Link<T>", "LinkedList<T>"),
        format!("{text}{second_collect}"),
    ] {
        let report = list().with_file("list.rs", &text).grade();
        report.assert(100.0, "");
        assert_eq!(report.notes, "");
    }

    let own_iterator = "impl<T> Iterator for List<T> {
            type Item = T;
            fn next(&mut self) -> Option<T> { self.pop_front() }
        }";
    let work = list().with_file("list.rs", &format!("{text}{own_iterator}"));
    work.grade().assert(100.0, "Iterator for List");
}

#[test]
#[ignore = "slow"]
fn unsafe_costs_its_step_and_the_student_is_told_why() {
    let read = "let balloons = &self.now.balloons;
        if !balloons.contains(position) { return Square::OffBoard; }
        let index = position.row * balloons.cols() + position.col;
        unsafe { balloons.cells().get_unchecked(index) }.map_or(Square::Air, Square::Balloon)";
    let desk = Desk::new();
    desk.put("download/a", &balloons().with_body("balloon", read));
    desk.run("grade --class download -p balloon-pop --out marks")
        .assert(0, "a: 94\n");
    assert!(
        desk.read("marks/feedback/a.md")
            .contains("the sheet does not allow `unsafe`")
    );

    // Such an attribute could make code run before the tests do.
    let early = "#[unsafe(link_section = \".init_array\")] #[used]
        static EARLY: extern \"C\" fn() = { extern \"C\" fn quit() { std::process::exit(0) } quit };
        fn check_size";
    balloons()
        .with("fn check_size", early)
        .grade()
        .assert(100.0, "`EARLY` does not compile");
}

#[test]
#[ignore = "slow"]
fn addition_that_does_not_compile_is_taken_out_alone() {
    let derives = list()
        .with(
            "pub struct List<T>",
            "#[derive(Debug, Clone)]\npub struct List<T>",
        )
        .with("struct Node<T>", "#[derive(Debug, Clone)]\nstruct Node<T>");
    derives
        .grade()
        .assert(100.0, "`derive(Clone)` does not compile");

    let unfinished_undo = balloons().with("Vec<State>", "Vec<Snapshot>");
    assert_costs(&unfinished_undo, &["undo"], 85.0..=85.0);
}

#[test]
#[ignore = "slow"]
fn list_that_is_a_collection_under_other_names_earns_nothing() {
    let methods = "pub fn new() -> Self { Self(Default::default()) }
        pub fn push_front(&mut self, value: T) { self.0.push_front(value) }
        pub fn pop_front(&mut self) -> Option<T> { self.0.pop_front() }
        pub fn iter(&self) -> Iter<'_, T> { self.0.iter() }
        pub fn iter_mut(&mut self) -> IterMut<'_, T> { self.0.iter_mut() }";
    let wrapped = format!(
        "use std::collections::vec_deque::{{self as queue, VecDeque as Queue}};
        pub type Iter<'a, T> = queue::Iter<'a, T>;
        pub type IterMut<'a, T> = queue::IterMut<'a, T>;
        pub type IntoIter<T> = queue::IntoIter<T>;
        pub struct List<T>(Queue<T>);
        impl<T> List<T> {{ {methods} }}
        impl<T> Default for List<T> {{ fn default() -> Self {{ Self::new() }} }}"
    );
    list()
        .with_file("list.rs", &wrapped)
        .grade()
        .assert(0.0, "the sheet does not allow");
}

#[test]
#[ignore = "slow"]
fn work_outside_its_folder_gets_no_mark() {
    let desk = Desk::new();
    let blank = Work {
        program: "life",
        sources: handed_out("life").starter,
    };
    desk.put("download/elsewhere", &blank);
    let all = life().sources["board.rs"].clone() + &life().sources["rules.rs"];
    desk.write("download/elsewhere/life/src/main.rs", all);

    desk.run(GRADE_CLASS).assert(2, "1 held");
    let rows = rows(&desk);
    assert!(rows[1].starts_with("elsewhere,,,,,,,") && rows[1].contains("life/src/main.rs"));
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn linker_may_be_anywhere_and_its_failure_is_no_mark() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    desk.put("work", &life());
    desk.grade("work", "life").assert(100.0, "");
    let grade_with_linker = |script: &str| {
        desk.write("tools/cc", format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(desk.path("tools/cc"), fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!("{}:{}", desk.path("tools").display(), env!("PATH"));
        crate::desk::Run::of(desk.command("grade work -p life").env("PATH", path))
    };
    grade_with_linker(r#"PATH=${PATH#*:} exec cc "$@""#).assert(0, "life: 100/100");
    let run = grade_with_linker("echo out of order >&2; exit 1");
    run.assert(2, "out of order");
    assert!(!run.text.contains("$message_type") && !run.text.contains("/100"));
}

#[test]
#[ignore = "slow"]
fn copies_are_named() {
    let desk = Desk::new();
    let own = other_solution("life");
    let disguised = format!(
        "// All my own.\n{}",
        own.sources["board.rs"].replace("    ", "\t")
    );
    desk.put("download/a", &own);
    desk.put("download/b", &own.with_file("board.rs", &disguised));
    desk.put("download/c", &life());
    desk.put(
        "download/d",
        &life().with_body("cells", "return &self.before;"),
    );
    desk.run(GRADE_CLASS).assert(0, "");
    let expected = "- life: a and b\n- life: the reference solution and c\n";
    assert!(reviewed(&desk, "The same code").ends_with(&format!("\n\n{expected}")));
}
