//! A slip of one token costs one step at most.

use std::ops::Range;

use crate::desk::{PROGRAMS, Work, other_solution, reference};
use course::source::{self, Token};
use shared::Random;

/// Which tokens a kind of slip can happen to, and what becomes of one.
struct Kind {
    name: &'static str,
    fits: fn(&Token) -> bool,
    slip: fn(&str) -> String,
}

const fn left_out(name: &'static str, fits: fn(&Token) -> bool) -> Kind {
    let slip = |_: &str| String::new();
    Kind { name, fits, slip }
}

const KINDS: [Kind; 9] = [
    left_out("no semicolon", |token| token.text == ";"),
    left_out("no comma", |token| {
        token.text == "," && !token.after().starts_with(['}', ')'])
    }),
    left_out("no pub", |token| token.text == "pub"),
    left_out("no mut", |token| token.text == "mut"),
    left_out("no borrow", |token| token.text == "&"),
    left_out("no parenthesis", |token| token.text == ")"),
    left_out("no brace", |token| token.text == "}"),
    Kind {
        name: "a stray semicolon",
        fits: |token| (token.is_word || token.text == ")") && token.after().starts_with('}'),
        slip: |text| format!("{text};"),
    },
    Kind {
        name: "a letter left out",
        fits: |token| token.is_word && token.text.len() >= 5,
        slip: |text| format!("{}{}", &text[..2], &text[3..]),
    },
];

/// The work with one slip of this kind, in any of the files that a student writes, and what it was.
fn with_a_slip(work: &Work, kind: &Kind, random: &mut Random) -> (Work, String) {
    let mut places: Vec<(&str, Range<usize>)> = Vec::new();
    for (path, text) in &work.sources {
        if path != "mod.rs" && path != "types.rs" {
            let tokens = source::tokens(text).into_iter().filter(kind.fits);
            places.extend(tokens.map(|token| (path.as_str(), token.range)));
        }
    }
    let (path, range) = places[random.below(places.len())].clone();
    let mut text = work.sources[path].clone();
    let line = source::line_at(&text, range.start);
    text.replace_range(range.clone(), &(kind.slip)(&text[range]));
    let shown = text.lines().nth(line - 1).unwrap_or_default().trim();
    let description = format!("{}, {path}:{line}, {}: {shown}", work.program, kind.name);
    (work.clone().with_file(path, &text), description)
}

/// Makes one slip of each kind in each of eight solutions. `SLIP_SEEDS=1,2` tries other slips.
#[test]
#[ignore = "slow"]
fn random_slips_cost_one_step_at_most() {
    let seeds = std::env::var("SLIP_SEEDS").unwrap_or("1".to_owned());
    let mut count = 0;
    let mut too_dear = 0;
    for seed in seeds.split(',') {
        let mut random = Random::new(seed.parse().unwrap());
        for right in [PROGRAMS.map(reference), PROGRAMS.map(other_solution)].concat() {
            for kind in &KINDS {
                let (work, description) = with_a_slip(&right, kind, &mut random);
                let report = work.grade();
                count += 1;
                if report.failed_steps().len() > 1 {
                    too_dear += 1;
                    println!(
                        "{description}\n  earns {}: {:.300}",
                        report.points, report.notes
                    );
                }
            }
        }
    }
    println!(
        "{} of {count} slips cost one step at most",
        count - too_dear
    );
    assert_eq!(too_dear, 0);
}
