//! Each note of `cargo learn` is right, or it is absent.

use std::path::Path;

use course::files;

use crate::desk::class::life;
use crate::desk::{Desk, PROGRAMS, ROOT, Work, balloons, list, puzzle};
use crate::starter::cargo;

/// Where a case's code goes in the work.
const HOLE: &str = "HOLE";

/// Three things to put in one hole of a right solution.
struct Case {
    /// Some words from one line of the note.
    note: &'static str,
    work: Work,
    /// This gets the note.
    mistake: &'static str,
    /// This does what the note says, and passes every test.
    cure: &'static str,
    /// This fails in much the same way, but the note would not cure it.
    near_miss: &'static str,
}

fn on_our_types() -> Vec<Case> {
    let check_symbols = "let row = rows.first().map_or(\"\", |top| top.as_ref()); HOLE check_size(rows.len(), cols)?;";
    let copy_row =
        "let copy: Vec<Vec<Cell>> = self.before.each_row().map(<[Cell]>::to_vec).collect();
        HOLE
        self.before[position] = cell;";
    vec![
        Case {
            note: "All that is known of a row",
            work: puzzle().with("top.as_ref().len()", HOLE),
            mistake: "top.len()",
            cure: "top.as_ref().len()",
            near_miss: "rows.width()",
        },
        Case {
            note: "a row of text has no index",
            work: balloons().with("check_size(rows.len(), cols)?;", check_symbols),
            mistake: "for col in 0..row.len() { let _ = row[col]; }",
            cure: "for (col, symbol) in row.chars().enumerate() { let _ = (col, symbol); }",
            near_miss: "for col in 0..1i32 { let _ = row.as_bytes()[col]; }",
        },
        Case {
            note: "Only a `Grid` takes a whole",
            work: life().with_body("set", copy_row),
            mistake: "let _ = copy[position];",
            cure: "let _ = copy[position.row][position.col];",
            near_miss: "let _ = copy[&position.row];",
        },
        Case {
            note: "holds both numbers",
            work: life().with_body("set", HOLE),
            mistake: "self.before[position.row][position.col] = cell;",
            cure: "self.before[Position::new(position.row, position.col)] = cell;",
            near_miss: "self.before[&position] = cell;",
        },
        Case {
            note: "`positions` borrows nothing",
            work: life().with_body("set", HOLE),
            mistake: "for _ in self.before.each_row() {\n self.before[position] = cell; }",
            cure: "for _ in self.before.positions() { self.before[position] = cell; }",
            near_miss: "let old = &self.before[position];\n self.before[position] = cell;\n let _ = *old + 0;",
        },
        Case {
            note: "only to be read",
            work: puzzle().with(
                "let swaps = self",
                "let mut copy = HOLE;\n copy.swap(0, 1);\n let swaps = self",
            ),
            mistake: "self.tiles.cells()",
            cure: "self.tiles.cells().to_vec()",
            near_miss: "&[0, 1]",
        },
        Case {
            note: "only to be read",
            work: puzzle().with("puzzle.tiles.cells_mut()", HOLE),
            mistake: "puzzle.tiles.cells()",
            cure: "puzzle.tiles.cells_mut()",
            near_miss: "puzzle.tiles.cells().to_vec()",
        },
        Case {
            note: "That type comes from `shared`",
            work: life().with("use shared::{AROUND, Grid, Position};", HOLE),
            mistake: "use shared::{AROUND, Position};",
            cure: "use shared::{AROUND, Grid, Position};",
            near_miss: "use shared::{AROUND, Grid, Position}; type Squares = Gird<Cell>;",
        },
        Case {
            note: "a balloon of any color",
            work: balloons().with(
                "balloons[position].is_some() && neighbors",
                "HOLE && neighbors",
            ),
            mistake: "self.balloon(position) == Square::Balloon",
            cure: "matches!(self.balloon(position), Square::Balloon(_))",
            near_miss: "self.balloon(position) == Square::Balloon(1)",
        },
        Case {
            note: "an index must be a `usize`",
            work: puzzle().with("seen[number] = true", "seen[HOLE] = true"),
            mistake: "tile",
            cure: "usize::from(tile)",
            near_miss: "&number",
        },
        Case {
            note: "this grid was filled with `usize`s",
            work: puzzle()
                .with("(at.row * cols + at.col + 1) as Tile", HOLE)
                .with("tiles[gap] = GAP;", "tiles[gap] = 0;"),
            mistake: "at.row * cols + at.col + 1",
            cure: "(at.row * cols + at.col + 1) as Tile",
            near_miss: "(at.row * cols + at.col + 1) as f32",
        },
        Case {
            note: "panics off the grid",
            work: balloons().with_body(
                "balloon",
                "HOLE self.now.balloons[position].map_or(Square::Air, Square::Balloon)",
            ),
            mistake: "",
            cure: "if !self.now.balloons.contains(position) { return Square::OffBoard; }",
            near_miss: "self.now.balloons.get(position).unwrap();",
        },
        Case {
            note: "return a slice of that",
            work: life().with_body("Classic::kinds", HOLE),
            mistake: "let two = KINDS[..2].to_vec(); &two",
            cure: "&KINDS[..2]",
            near_miss: "KINDS[..2].to_vec()",
        },
    ]
}

fn on_numbers() -> Vec<Case> {
    let wrap = || life().with("(index + length - 1) % length", HOLE);
    let off_the_board =
        "if HOLE { return Square::OffBoard; } match self.now.balloons.get(position) {";
    vec![
        Case {
            note: "If n may be 0 here",
            work: balloons().with("position.row > 0 && ", HOLE),
            mistake: "",
            cure: "position.row > 0 && ",
            near_miss: "position.row + usize::MAX > 0 && position.row > 0 && ",
        },
        Case {
            note: "If this number is never below 0",
            work: wrap(),
            mistake: "(index + length + step) % length",
            cure: "((index + length) as isize + step as isize) as usize % length",
            near_miss: "(index + length - 1u8) % length",
        },
        Case {
            note: "add a whole lap first",
            work: wrap(),
            mistake: "(index - 1) % length",
            cure: "(index + length - 1) % length",
            near_miss: "(index + length - 1) % (length * 0)",
        },
        Case {
            note: "So huge a number",
            work: wrap(),
            mistake: "((index as isize - 1) % length as isize) as usize",
            cure: "(index as isize - 1).rem_euclid(length as isize) as usize",
            near_miss: "index + length - 1",
        },
        Case {
            note: "the largest position that there is",
            work: balloons().with("match self.now.balloons.get(position) {", off_the_board),
            mistake: "position.row * self.cols() + position.col >= self.rows() * self.cols()",
            cure: "position.row >= self.rows() || position.col >= self.cols()",
            near_miss: "position.row + 1 >= self.rows()",
        },
    ]
}

fn on_writing_text() -> Vec<Case> {
    let line = || puzzle().with(r#"writeln!(f, "{}", labels.join("\t"))?;"#, HOLE);
    vec![
        Case {
            note: "If `fmt` uses `print!`",
            work: line(),
            mistake: r#"println!("{}", labels.join("\t"));"#,
            cure: r#"writeln!(f, "{}", labels.join("\t"))?;"#,
            near_miss: r#"writeln!(f, "{}", labels.join(" "))?;"#,
        },
        Case {
            note: "text goes to `f`, which comes first",
            work: line(),
            mistake: r#"writeln!("{}", labels.join("\t"))?;"#,
            cure: r#"writeln!(f, "{}", labels.join("\t"))?;"#,
            near_miss: r#"writeln!(f, labels.join("\t"))?;"#,
        },
        Case {
            note: "In `fmt`, put `?;`",
            work: line(),
            mistake: r#"writeln!(f, "{}", labels.join("\t"))"#,
            cure: r#"writeln!(f, "{}", labels.join("\t"))?;"#,
            near_miss: r#"writeln!(f, "{}", labels.join('\t'))?;"#,
        },
    ]
}

fn on_traps() -> Vec<Case> {
    let ragged = || puzzle().with("return Err(PuzzleError::Ragged(row));", HOLE);
    let history = || {
        balloons()
            .with("    now: State,", "    now: State, HOLE")
            .with(
                "now: State { balloons, score: 0 },",
                "now: State { balloons, score: 0 }, old: Vec::new(),",
            )
    };
    let by_value = balloons().with("let mut to_visit", "HOLE cluster.pop(); let mut to_visit");
    vec![
        Case {
            note: "`expect` panics on `None`",
            work: puzzle().with("self.tiles.swap(tile, self.gap);", "let maybe = Some(tile); HOLE"),
            mistake: "self.tiles.swap(maybe, self.gap);",
            cure: "let Some(at) = maybe else { return false }; self.tiles.swap(at, self.gap);",
            near_miss: "self.tiles.swap(&tile, self.gap);",
        },
        Case {
            note: "This is still a `Result`",
            work: puzzle().with("Self::solved(rows, cols)?;", HOLE),
            mistake: "Self::solved(rows, cols);",
            cure: "Self::solved(rows, cols)?;",
            near_miss: "Self::solved(rows, cols).ok();",
        },
        Case {
            note: "must keep its signature",
            work: puzzle().with("self.gap = tile;", "let maybe = Some(tile); HOLE self.gap = at;"),
            mistake: "let at = maybe?;",
            cure: "let Some(at) = maybe else { return false };",
            near_miss: "let at = maybe;",
        },
        Case {
            note: "this function may only look",
            work: balloons().with_body("can_pop", "self.now.balloons.positions().any(|at| HOLE.pop(at) > 0)"),
            mistake: "self",
            cure: "self.clone()",
            near_miss: "(&self.clone())",
        },
        Case {
            note: "it needs `return` before it",
            work: ragged(),
            mistake: "Err(PuzzleError::Ragged(row));",
            cure: "return Err(PuzzleError::Ragged(row));",
            near_miss: "let none = Vec::new(); return Err(PuzzleError::Ragged(row));",
        },
        Case {
            note: "`let _ =` would only hide this",
            work: puzzle().with("check_tiles(tiles.cells())?;", HOLE),
            mistake: "check_tiles(tiles.cells());",
            cure: "check_tiles(tiles.cells())?;",
            near_miss: "",
        },
        Case {
            note: "`==` only compares",
            work: balloons().with("self.now.balloons[position] = None;", HOLE),
            mistake: "self.now.balloons[position] == None;",
            cure: "self.now.balloons[position] = None;",
            near_miss: "self.now.balloons[position].is_none();",
        },
        Case {
            note: "move its `let` into",
            work: life().with_body("set", "let mut rows = Vec::new();\n HOLE\n rows.push(row); } self.before[position] = rows[1][0];"),
            mistake: "let mut row = Vec::new();\n for _ in 0..2 { row.push(cell);",
            cure: "for _ in 0..2 { let mut row = Vec::new(); row.push(cell);",
            near_miss: "let row = vec![cell];\n for _ in 0..2 {",
        },
        Case {
            note: "The similar name is another constant",
            work: puzzle().with("super::{GAP, MAX_SIDE, MIN_SIDE,", "super::{GAP, MIN_SIDE,").with("let sides = MIN_SIDE..=MAX_SIDE;", HOLE),
            mistake: "let sides = MIN_SIDE..=MAX_SIDE;",
            cure: "use super::MAX_SIDE; let sides = MIN_SIDE..=MAX_SIDE;",
            near_miss: "let sides = MIN_SIZE..=super::MAX_SIDE;",
        },
        Case {
            note: "`.clone()` is a trap",
            work: by_value,
            mistake: "fn add(mut found: Vec<Position>, at: Position) { found.push(at) }\n add(cluster, start);\n",
            cure: "fn add(found: &mut Vec<Position>, at: Position) { found.push(at) } add(&mut cluster, start);",
            near_miss: "cluster.push(start);\n let all = cluster;\n",
        },
        Case {
            note: "so it cannot take one",
            work: history(),
            mistake: "old: Vec<&State>,",
            cure: "old: Vec<State>,",
            near_miss: "old: Vec<States>,",
        },
        Case {
            note: "Add the constant to your `use",
            work: life().with_body("count", "HOLE self.before.cells().iter().filter(|&&cell| cell == kind).count()"),
            mistake: "let kind = match kind { NORMAL => 1, other => other };",
            cure: "use super::NORMAL; let kind = match kind { NORMAL => 1, other => other };",
            near_miss: "let kind = match kind { _ => 1, 2 => 2 };",
        },
        Case {
            note: "does not allow `unsafe`",
            work: life().with_body("count", "let cells = self.before.cells(); (0..cells.len()).filter(|&i| HOLE == kind).count()"),
            mistake: "*cells.get_unchecked(i)",
            cure: "cells[i]",
            near_miss: "cells.get(i)",
        },
        Case {
            note: "two neighbors keep visiting each other",
            work: balloons().with("let mut to_visit = vec![start];", "fn visit(left: &mut Grid<Option<Color>>, at: Position, color: Color) {
                    if left[at] == Some(color) {
                        HOLE
                        for next in left.neighbors4(at) { visit(left, next, color) }
                    }
                }
                visit(&mut unclaimed.clone(), start, color);
                let mut to_visit = vec![start];"),
            mistake: "",
            cure: "left[at] = None;",
            near_miss: "left[at].take().unwrap(); left[at].unwrap();",
        },
    ]
}

fn on_moves_in_the_list() -> Vec<Case> {
    let reverse = "let mut new = List::new(); while let Some(value) = self.pop_front() { new.push_front(value) } HOLE";
    let walk = "let mut end = &mut self.head;\n while let Some(node) = end { end = &mut node.next; }\n HOLE let mut rest = self.head.take();\n        while let Some(mut node)";
    vec![
        Case {
            note: "would leave a hole",
            work: list().with("let next = self.head.take();", HOLE),
            mistake: "let next = self.head;",
            cure: "let next = self.head.take();",
            near_miss: "let next = self.head.take(); let _ = next.as_ref().map(|node| node.value);",
        },
        Case {
            note: "must stay whole until that runs",
            work: list().with_body("reverse", reverse),
            mistake: "self.len = new.len; self.head = new.head;",
            cure: "self.len = new.len; self.head = new.head.take();",
            near_miss: "self = new;",
        },
        Case {
            note: "no node needs cloning",
            work: list().with("let next = self.head.take();", HOLE),
            mistake: "let next = self.head.clone();",
            cure: "let next = self.head.take();",
            near_miss: "let next = self.head.copy();",
        },
        Case {
            note: "A borrow of `self.next` lasts",
            work: list().with_body("IterMut::next", HOLE),
            mistake: "let node = self.next.as_mut()?;\n Some(&mut node.value)",
            cure: "let node = self.next.take()?; self.next = node.next.as_deref_mut(); Some(&mut node.value)",
            near_miss: "let node = self.next.take()?;\n Some(&node.value)",
        },
        Case {
            note: "lend the box, and this needs the node",
            work: list().with("next: self.head.as_deref(),", HOLE),
            mistake: "next: self.head.as_ref(),",
            cure: "next: self.head.as_deref(),",
            near_miss: "next: self.head.as_deref().unwrap(),",
        },
        Case {
            note: "Keep just one `&mut`",
            work: list().with("let mut rest = self.head.take();\n        while let Some(mut node)", walk),
            mistake: "let first = &mut self.head;\n *end = first.take();",
            cure: "",
            near_miss: "let a = &mut self.len;\n let b = &mut self.len;\n *a = *b;",
        },
        Case {
            note: "A node has one owner",
            work: list().with("let node = self.head.take()?;", "let mut node = self.head.take()?;").with("self.head = node.next;", HOLE),
            mistake: "self.head = node.next;\n let _ = node.next.is_some();",
            cure: "let _ = node.next.is_some(); self.head = node.next;",
            near_miss: "let text = String::new();\n drop(text);\n drop(text);",
        },
        Case {
            note: "Write `mut wanted`",
            work: list().with_body("position", "self.iter().position(|value| wanted(value))").with("position(&self, wanted:", "position(&self, HOLE:"),
            mistake: "wanted",
            cure: "mut wanted",
            near_miss: "mut want",
        },
        Case {
            note: "Unlink and free them",
            work: list().with_body("drop", HOLE),
            mistake: "",
            cure: "while self.pop_front().is_some() {}",
            near_miss: "loop {}",
        },
        Case {
            note: "too many nodes for a nested call",
            work: list().with_body("position", HOLE),
            mistake: "fn find<T>(mut rest: Iter<T>, mut wanted: impl FnMut(&T) -> bool) -> Option<usize> {
                    if wanted(rest.next()?) { Some(0) } else { Some(1 + find(rest, wanted)?) }
                }
                find(self.iter(), wanted)",
            cure: "self.iter().position(wanted)",
            near_miss: "self.position(wanted)",
        },
    ]
}

fn on_bounds_in_the_list() -> Vec<Case> {
    let bound = || list().with("impl<T> List<T>", "impl<HOLE> List<T>");
    vec![
        Case {
            note: "would compare whole nodes",
            work: list().with_body("is_empty", HOLE),
            mistake: "self.head == None",
            cure: "self.head.is_none()",
            near_miss: "self.iter().next() == None",
        },
        Case {
            note: "with any `derive(PartialEq)`",
            work: bound(),
            mistake: "T: PartialEq",
            cure: "T",
            near_miss: "T: Default",
        },
        Case {
            note: "move or lend where you copied",
            work: bound(),
            mistake: "T: Clone",
            cure: "T",
            near_miss: "T: Default",
        },
        Case {
            note: "Only `Debug` is promised",
            work: list().with_body("List::fmt", "for value in self { let _ = format!(HOLE); } f.debug_list().entries(self).finish()"),
            mistake: r#""{}", value"#,
            cure: r#""{:?}", value"#,
            near_miss: r#""{}", Some(1)"#,
        },
    ]
}

fn all_cases() -> Vec<Case> {
    let groups = [
        on_our_types(),
        on_numbers(),
        on_writing_text(),
        on_traps(),
        on_moves_in_the_list(),
        on_bounds_in_the_list(),
    ];
    groups.into_iter().flatten().collect()
}

#[test]
fn each_note_has_a_case_and_names_its_section_of_the_book() {
    let mut paths = vec!["course/common/src/usual-mistakes.toml".to_owned()];
    paths.extend(PROGRAMS.map(|program| format!("{program}/tests/rubric.toml")));
    let cases = all_cases();
    let mut count = 0;
    for path in paths {
        let text = files::read(&Path::new(ROOT).join(path)).unwrap();
        // A rubric has its notes between its task and its points.
        let start = text.find("\n[errors]").or(text.find("\n# Our types"));
        let from_start = &text[start.unwrap_or(text.len())..];
        let notes = from_start.split("\n[points]").next().unwrap();
        for note in notes.split(r#"""""#).skip(1).step_by(2) {
            assert!(note.contains("(Rust book, "), "{note}");
            let own_cases = cases.iter().filter(|case| note.contains(case.note)).count();
            assert!(own_cases > 0, "{note}");
            assert!(note.lines().all(|line| line.len() <= 80), "{note}");
            count += own_cases;
        }
    }
    assert_eq!(count, cases.len());
}

#[test]
#[ignore = "slow"]
fn each_note_cures_its_mistake_and_is_silent_on_a_near_miss() {
    let desk = Desk::new();
    desk.write_starter(".", &[]);
    let mut faults = String::new();
    for case in all_cases() {
        for (code, status, has_note) in [
            (case.mistake, 1, true),
            (case.cure, 0, false),
            (case.near_miss, 1, false),
        ] {
            desk.put(".", &case.work.clone().with(HOLE, code));
            let run = cargo(&desk, &format!("learn {}", case.work.program));
            let screen = run.text.split("--hint\n").next().unwrap();
            let is_right = run.status == status && screen.contains(case.note) == has_note;
            // The three lines above the error may scroll away.
            let fits = !screen.contains("/rustc/") && screen.lines().skip(3).count() <= 24;
            if !is_right || (has_note && !fits) {
                faults += &format!("{}, with `{code}`:\n{screen}\n\n", case.note);
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}
