//! A fifth assignment, made by following docs/new-assignment.md in a copy of the kit.

use std::path::Path;

use course::files;
use starter::Kit;

use crate::desk::{Desk, ROOT, Run};

fn kit_with_digits() -> Desk {
    let desk = Desk::new();
    let read = |path: &str| files::read(&Path::new(ROOT).join(path)).unwrap();
    for file in ["Cargo.toml", "Cargo.lock", ".gitignore", "LICENSE"] {
        desk.write(file, read(file));
    }
    for folder in ["shared", "course"] {
        let copied = files::read_folder(&Path::new(ROOT).join(folder)).unwrap();
        files::write_folder(&desk.path(folder), &copied).unwrap();
    }

    // A line that begins with a path names the block after it.
    let page = read("docs/new-assignment.md");
    for section in page.split("\n\n`digits/").skip(1) {
        let (path, rest) = section.split_once('`').unwrap();
        let (_language, code) = rest.split("```").nth(1).unwrap().split_once('\n').unwrap();
        desk.write(&format!("digits/{path}"), code);
    }
    desk
}

fn instructor(kit: &Desk, args: &str) -> Run {
    let mut command = kit.command(args);
    Run::of(command.env("CARGO_MANIFEST_DIR", kit.path("course/instructor")))
}

fn write_starter(kit: &Desk) -> anyhow::Result<()> {
    starter::write(&Kit::at(&kit.path("."))?, &[], &kit.path("out"))
}

#[test]
fn sheet_in_a_legacy_encoding_is_refused() {
    let kit = kit_with_digits();
    kit.write("digits/TASK.md", b"# Digits\n\nTr\xe8s simple.\n");
    let error = write_starter(&kit).unwrap_err().to_string();
    assert_eq!(error, "digits/TASK.md: save this file as UTF-8");
}

#[test]
fn what_cannot_be_blanked_is_refused_and_nothing_is_written() {
    let kit = kit_with_digits();
    let root = kit.read("digits/src/assignment/mod.rs");
    let with_code = root + "pub fn answer() -> u32 { 19 }\n";
    kit.write("digits/src/assignment/mod.rs", with_code);
    let error = format!("{:#}", write_starter(&kit).unwrap_err());
    assert!(error.starts_with("digits/src/assignment/mod.rs: line 6: code in mod.rs"));
    assert!(!kit.path("out").exists());
}

#[test]
#[ignore = "slow"]
fn it_is_handed_out_and_graded() {
    let kit = kit_with_digits();
    instructor(&kit, "grade -p digits").assert(0, "\ndigits: 10/10\n");
    write_starter(&kit).unwrap();
    instructor(&kit, "grade out -p digits").assert(0, "\ndigits: 0/10\n");
    assert!(
        !kit.read("out/digits/src/assignment/sum.rs")
            .contains("% 10")
    );

    let tests = kit.read("digits/tests/assignment.rs");
    let with_more = |more: &str| {
        let changed = tests.replace("    #[test]", &format!("{more}\n#[test]"));
        kit.write("digits/tests/assignment.rs", changed);
        instructor(&kit, "grade -p digits")
    };
    let nested_and_ignored = "
        mod nested { #[test] fn seven() { assert_eq!(crate::digit_sum(7), 7); } }
        #[test] #[ignore] fn not_yet() { panic!() }";
    let run = with_more(nested_and_ignored);
    run.assert(0, " 2/2 ");
    run.assert(0, "\ndigits: 10/10\n");
    let does_not_compile = "#[test] fn broken() { no_such_function(); }";
    with_more(does_not_compile).assert(2, "cannot find function `no_such_function`");
    let wrong = "#[test] fn wrong() { assert_eq!(digit_sum(7), 8); }";
    with_more(wrong).assert(2, "does not earn full marks, so nobody was graded");
}

/// Shapes of code that the four assignments do not have.
const SHAPES: &str = "
pub fn digit_sum(number: u32) -> u32 { number.digits().into_iter().sum() }

pub trait Digits: Copy + Into<u32> {
    fn digits(self) -> Vec<u32> {
        self.into().to_string().bytes().map(|digit| u32::from(digit - b'0')).collect()
    }
}
impl Digits for u32 {}

pub struct Stack<'a, T> { values: Vec<&'a T> }
pub fn evens(most: u32) -> impl Iterator<Item = u32> { (0..most).step_by(2) }
pub fn adder(more: u32) -> impl Fn(u32) -> u32 { move |number| number + more }
pub const fn one() -> u32 { 1 }
";

#[test]
#[ignore = "slow"]
fn traits_generics_and_impl_trait_are_handed_out_and_repaired() {
    let kit = kit_with_digits();
    let path = "digits/src/assignment/sum.rs";
    kit.write(path, SHAPES);
    let rubric = kit.read("digits/tests/rubric.toml");
    let rubric = rubric.replace(
        "[points]",
        "hide_fields_of = ['Stack']\n[points]\ndigits = 0",
    );
    kit.write("digits/tests/rubric.toml", rubric);
    let tests = kit.read("digits/tests/assignment.rs");
    let more = "mod digits { #[test] fn of_ten() { assert_eq!(crate::digit_sum(10), 1); } }";
    // The new module has the crate's name, so the path to the crate needs its `::`.
    let tests = tests.replace("use digits::", "use ::digits::");
    kit.write("digits/tests/assignment.rs", tests + more);

    write_starter(&kit).unwrap();
    let blank = instructor(&kit, "grade out -p digits");
    blank.assert(0, "\ndigits: 0/10\n");
    assert!(!blank.text.contains("not compile"), "{}", blank.text);

    kit.write(&format!("out/{path}"), SHAPES.replace("bytes", "byts"));
    let slip = instructor(&kit, "grade out -p digits");
    slip.assert(0, "so the step digits earns nothing");
    slip.assert(0, "\ndigits: 10/10\n");
}
