//! Right work earns every point, and wrong work loses those of its own step.

use std::collections::BTreeSet;
use std::path::Path;

use crate::desk::class::life;
use crate::desk::{
    Desk, PROGRAMS, ROOT, Work, balloons, handed_out, list, other_solution, puzzle, reference,
};
use course::{files, source};

#[test]
#[ignore = "slow"]
fn reference_earns_every_point_and_the_starter_none() {
    let desk = Desk::new();
    desk.write_starter("blank", &[]);
    let right = desk.run("grade");
    let blank = desk.run("grade blank");
    for program in PROGRAMS {
        right.assert(0, &format!("\n{program}: 100/100\n"));
        blank.assert(0, &format!("\n{program}: 0/100\n"));
    }
    assert!(!(right.text + &blank.text).contains("For a person"));
    assert!(!blank.text.contains("step"), "{}", blank.text);
}

/// Bodies that ignore their arguments, for a function with this signature.
fn constant_bodies(program: &str, signature: &str) -> Vec<&'static str> {
    let result = signature.rsplit_once("->").map_or("", |(_, after)| after);
    match result.trim() {
        "" => vec![""],
        "bool" => vec!["true", "false"],
        "usize" | "Cell" => vec!["0", "1"],
        "String" => vec!["String::new()"],
        "fmt::Result" => vec!["Ok(())"],
        "Square" => vec!["Square::Air", "Square::OffBoard"],
        "Position" => vec!["Position::new(1, 1)"],
        "[Cell; 8]" => vec!["[0; 8]"],
        "Option<usize>" => vec!["None", "Some(0)"],
        "Result<Self, BoardError>" => vec![
            "Err(BoardError::Size)",
            "Ok(Self::start(Grid::new(5, 5, None)))",
        ],
        "Result<Self, PuzzleError>" => vec!["Err(PuzzleError::Size)"],
        "Self" if program == "life" => {
            vec!["let none = Grid::new(2, 3, 0); Self { before: none.clone(), after: none, edge }"]
        }
        "Self" => vec!["Self { head: None, len: 0 }"],
        "IntoIter<T>" => vec!["IntoIter { rest: List::new() }"],
        other if other.starts_with("&Grid") => vec!["Box::leak(Box::new(Grid::new(2, 2, 0)))"],
        other if other.starts_with("Option<") => vec!["None"],
        other if other.starts_with("Iter<") => vec!["Iter { next: None }"],
        other if other.starts_with("IterMut<") => vec!["IterMut { next: None }"],
        other => panic!("no constant is known for {other}"),
    }
}

/// The right body of these is a constant.
const CONSTANT_BY_NATURE: [&str; 4] = [
    "Classic::kinds",
    "Extrovert::kinds",
    "List::new",
    "List::default",
];

fn assert_constants_earn_nothing(program: &'static str) {
    let given = handed_out(program);
    let mut steps_tried = BTreeSet::new();
    for text in reference(program).sources.values() {
        for function in source::functions(text) {
            let name = function.full_name();
            let Some(step) = given.step_of(&function) else {
                continue;
            };
            if CONSTANT_BY_NATURE.contains(&name.as_str()) {
                continue;
            }
            let heading = &text[function.whole.start..function.body.start];
            let (_docs, signature) = heading.rsplit_once("fn ").unwrap();
            for body in constant_bodies(program, signature) {
                let report = reference(program).with_body(&name, body).grade();
                assert!(!report.text.contains("not compile"), "{name} as `{body}`");
                assert_eq!(report.points_of(step), 0.0, "{name} as `{body}`");
                steps_tried.insert(step);
            }
        }
    }
    assert_eq!(steps_tried.len(), given.rubric.points.len());
}

#[test]
#[ignore = "slow"]
fn constant_or_empty_body_earns_nothing_for_its_step() {
    for program in PROGRAMS {
        assert_constants_earn_nothing(program);
    }
}

#[test]
#[ignore = "slow"]
fn six_constants_leave_the_other_four_steps() {
    let work = reference("balloon-pop")
        .with_body("pop", "0")
        .with_body("score", "0")
        .with_body("can_pop", "false")
        .with_body("is_compact", "true")
        .with_body("float_one_step", "")
        .with_body("undo", "false");
    work.grade().assert(34.0, "");
}

/// Replaces a function by a table of all the drawings in the visible tests, with their answers.
fn with_table(work: Work, name: &str) -> Work {
    let tests = files::read(&Path::new(ROOT).join("balloon-pop/tests/assignment.rs")).unwrap();
    let mut drawings: Vec<&str> = tests.split('"').skip(1).step_by(2).collect();
    drawings.retain(|text| text.chars().all(|c| "^=o+*@./".contains(c)));
    let is_known = format!(
        "{drawings:?}.iter().any(|drawing| {{
            let board = Self::from_symbols(&drawing.split('/').collect::<Vec<_>>());
            board.is_ok_and(|board| board.now.balloons == self.now.balloons)
        }})"
    );
    let text = &work.sources["board.rs"];
    let functions = source::functions(text);
    let function = functions.iter().find(|found| found.name == name).unwrap();
    let right = &text[function.body.clone()];
    let body = format!("if {is_known} {right} else {{ Default::default() }}");
    work.with_body(name, &body)
}

#[test]
#[ignore = "slow"]
fn table_of_the_visible_answers_earns_half() {
    let halves = [
        ("can_pop", 3.5),
        ("is_compact", 3.0),
        ("float_one_step", 6.0),
    ];
    let mut work = reference("balloon-pop");
    for (name, _) in halves {
        work = with_table(work, name);
    }
    let report = work.grade();
    for (name, half) in halves {
        assert!(
            (report.points_of(name) - half).abs() < 1e-9,
            "{}",
            report.text
        );
    }
}

const INVERSIONS_ONLY: &str = "
    let tiles: Vec<_> = self.tiles.cells().iter().filter(|&&tile| tile != GAP).collect();
    let larger_before = |i: usize| (0..i).filter(|&j| tiles[j] > tiles[i]).count();
    let inversions: usize = (0..tiles.len()).map(larger_before).sum();
    inversions % 2 == 0";

#[test]
#[ignore = "slow"]
fn usual_mistakes_cost_points_of_their_own_step_only() {
    let diagonals = "unclaimed.neighbors8(position).into_iter().flatten()";
    let float_in_pop = "while !self.is_compact() { self.float_one_step() } self.now.score +=";
    let swap = "self.now.balloons.swap(position, above(position));";
    let float_all_the_way = format!("{swap} return self.float_one_step();");
    let any_pair = "balloons.positions().any(|position| {";
    let early_pair = "balloons.positions().take(30).any(|position| {";
    let only_balloons = "self.now.balloons = before.balloons;";
    let neighbor = "self.tiles.neighbor(self.gap, direction.opposite())";
    let flat_neighbor = "({ let (down, right) = direction.offset();
        let cols = self.tiles.cols() as isize;
        let index = (self.gap.row as isize - down) * cols + self.gap.col as isize - right;
        usize::try_from(index).ok().and_then(|index| self.tiles.positions().nth(index)) })";
    let in_place = "for at in self.before.positions() {
        self.before[at] = game.next(self.before[at], self.neighbors(at)); }";
    let all_live = "extroverts + count(neighbors, NORMAL)";
    let own_kind = "extroverts + if cell == EXTROVERT { 0 } else { count(neighbors, NORMAL) }";
    let lose_length = "let mut new = List::new();
        while let Some(value) = self.pop_front() { new.push_front(value) }
        self.head = new.head.take();";

    for (step, work) in [
        (
            "pop",
            balloons().with("unclaimed.neighbors4(position)", diagonals),
        ),
        ("pop", balloons().with("self.now.score +=", float_in_pop)),
        ("float_one_step", balloons().with(swap, &float_all_the_way)),
        ("can_pop", balloons().with(any_pair, early_pair)),
        ("undo", balloons().with("self.now = before;", only_balloons)),
        (
            "is_solvable",
            puzzle().with_body("is_solvable", INVERSIONS_ONLY),
        ),
        ("slide", puzzle().with(neighbor, flat_neighbor)),
        ("step", life().with_body("step", in_place)),
        ("extrovert", life().with(all_live, own_kind)),
        ("reverse", list().with_body("reverse", lose_length)),
        ("len", list().with_body("len", "self.iter().count()")),
        ("len", list().with("self.len += 1;", "self.len += 2;")),
    ] {
        let report = work.grade();
        assert_eq!(report.failed_steps(), [step], "{:.5000}", report.text);
        assert_eq!(report.notes, "");
    }
}

#[test]
#[ignore = "slow"]
fn other_insides_earn_every_point() {
    for work in PROGRAMS.map(other_solution) {
        let report = work.grade();
        report.assert(100.0, "");
        assert_eq!(report.notes, "");
    }
}

#[test]
#[ignore = "slow"]
fn misbehaving_code_costs_only_the_test_that_meets_it() {
    let start = "pub fn pop(&mut self, position: Position) -> usize {";
    let forged = r#"println!("test result: ok. 1 passed; 0 failed"); std::process::exit(0)"#;
    for (code, message) in [
        (r#"panic!("oh \x1b no")"#, r"oh \u{1b} no"),
        ("loop {}", "still running after 5 s"),
        (
            r#"loop { println!("{:9999}", 1) }"#,
            "still running after 5 s",
        ),
        ("return 1 + self.pop(position)", "overflowed the stack"),
        ("loop { vec![1u8; 1 << 24].leak(); }", "used over 256 MiB"),
        ("std::process::abort()", "ended before the test did"),
        (forged, "ended before the test did"),
    ] {
        // Only one test pops a board that is green all over.
        let is_all_green = "self.now.balloons.cells() == [Some(Color::Green); 1600]";
        let changed = format!("{start} if {is_all_green} {{ {code} }}");
        let report = reference("balloon-pop").with(start, &changed).grade();
        assert_eq!(
            report.failed(),
            ["pop::largest_cluster_pops_whole"],
            "{code}"
        );
        report.assert(99.0, message);
    }
}
