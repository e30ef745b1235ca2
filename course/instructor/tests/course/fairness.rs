//! Work as students really write it earns about what a teacher would give, or else no mark at all.

use std::ops::RangeInclusive;
use std::path::Path;

use course::files;

use crate::desk::class::{GRADE_CLASS, life, reviewed, rows};
use crate::desk::{Desk, PROGRAMS, ROOT, Work, handed_out, other_solution, reference};

/// How far from the fair mark a whole submission may be, and how many are farther, which
/// docs/marks.md reports.
const NEAR: f64 = 6.0;
const MAX_FAR: usize = 7;

fn balloons() -> Work {
    reference("balloon-pop")
}

fn list() -> Work {
    reference("line-search")
}

fn puzzle() -> Work {
    reference("sliding-puzzle")
}

#[track_caller]
fn assert_costs(work: &Work, steps: &[&str], points: RangeInclusive<f64>) {
    let report = work.grade();
    assert_eq!(report.failed_items(), steps, "{:.3000}", report.text);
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
    assert_costs(&swapped, &["from_symbols"], 90.0..=90.0);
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
fn what_cannot_be_judged_gets_no_mark() {
    let desk = Desk::new();
    // This stands for any function that a later Rust makes stable.
    let newer = "let _ = std::any::type_name::<std::ops::CoroutineState<u8, u8>>(); &self.before";
    desk.put("download/newer", &life().with_body("cells", newer));
    let blank = Work {
        program: "life",
        sources: handed_out("life").starter,
    };
    desk.put("download/elsewhere", &blank);
    let all = life().sources["board.rs"].clone() + &life().sources["rules.rs"];
    desk.write("download/elsewhere/life/src/main.rs", all);

    desk.run(GRADE_CLASS).assert(2, "2 held");
    let rows = rows(&desk);
    assert!(rows[1].starts_with("elsewhere,,,,,,,") && rows[1].contains("life/src/main.rs"));
    assert!(rows[2].starts_with("newer,,,,,,,") && rows[2].contains("rustup update"));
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
fn another_step_is_blamed_only_for_a_failure_inside_it() {
    let one_level = "self.before_each_pop.clear(); self.before_each_pop.push(";
    let work = balloons()
        .with("None => Square::OffBoard", "None => Square::Air")
        .with("self.before_each_pop.push(", one_level);
    let report = work.grade();
    assert_eq!(report.failed_items(), ["balloon", "undo"]);
    assert!(!report.text.contains("Fix that first"), "{}", report.text);

    let desk = Desk::new();
    desk.put(
        "download/a",
        &life().with_body("new", r#"panic!("no board today")"#),
    );
    desk.run(GRADE_CLASS).assert(0, "a: 40\n");
    assert!(
        reviewed(&desk, "Whom")
            .contains("48 at stake: board also fails tests of draw, neighbors, step")
    );
    assert_eq!(desk.read("marks/feedback/a.md").matches("###").count(), 1);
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

/// Each folder of `samples/whole/PROGRAM/` is named for its fair mark. A model wrote them from the
/// sheets alone, and set that mark before any was graded.
#[test]
#[ignore = "slow"]
fn whole_submissions_earn_about_their_fair_marks() {
    let mut count = 0;
    let mut far = 0;
    for program in PROGRAMS {
        let folder = Path::new(ROOT)
            .join("course/instructor/tests/samples/whole")
            .join(program);
        for entry in folder.read_dir().unwrap() {
            let label = entry.unwrap().file_name().into_string().unwrap();
            let fair: f64 = label.split('-').next().unwrap().parse().unwrap();
            let mut work = reference(program);
            for (name, text) in files::read_folder(&folder.join(&label)).unwrap() {
                work = work.with_file(name.trim_end_matches(".txt"), &text);
            }
            let points = work.grade().points;
            println!("{points:5} {program}/{label}");
            count += 1;
            far += usize::from((points - fair).abs() > NEAR);
        }
    }
    println!("{} of {count} are within {NEAR} points", count - far);
    assert!(count == 24 && far <= MAX_FAR);
}
