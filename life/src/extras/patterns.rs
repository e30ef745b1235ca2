//! Patterns that are built in, so that the program needs no files beside it.

use crate::format;
use crate::world::Pattern;

/// A pattern with a name.
#[derive(Debug, Clone, Copy)]
pub struct BuiltIn {
    /// What to call it on the command line.
    pub name: &'static str,
    /// What it does, in a few words.
    pub description: &'static str,
    /// Its cells in run-length encoding, which `format/rle/body.rs` explains.
    rle: &'static str,
}

/// The well-known patterns of Conway's game, and then patterns for the extrovert game.
#[rustfmt::skip]
pub const ALL: &[BuiltIn] = &[
    named("block", "stays still", "2o$2o!"),
    named("beehive", "stays still", "b2o$o2bo$b2o!"),
    named("blinker", "repeats every 2 generations", "3o!"),
    named("toad", "repeats every 2 generations", "b3o$3o!"),
    named("beacon", "repeats every 2 generations", "2o$2o$2b2o$2b2o!"),
    named("pulsar", "repeats every 3 generations",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$\
         2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"),
    named("pentadecathlon", "repeats every 15 generations", "2bo4bo$2ob4ob2o$2bo4bo!"),
    named("glider", "travels diagonally; found by Richard Guy", "bo$2bo$3o!"),
    named("lwss", "the lightweight spaceship; found by John Conway", "bo2bo$o$o3bo$4o!"),
    named("gosper-gun", "fires a glider every 30 generations; by Bill Gosper",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
         2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"),
    named("r-pentomino", "settles after 1,103 generations", "b2o$2o$bo!"),
    named("acorn", "settles after 5,206 generations; by Charles Corderman", "bo$3bo$2o2b3o!"),
    named("diehard", "vanishes after 130 generations", "6bo$2o$bo3b3o!"),
    named("extrovert-still", "stays still", "2A$.B$.2A!"),
    named("extrovert-blinker", "repeats every 2 generations", "BAB!"),
    named("extrovert-cross", "repeats every 2 generations", "B.B$.B$B.B!"),
    named("extrovert-slab", "repeats every 2 generations", "4B$4B!"),
    named("extrovert-p3", "repeats every 3 generations", "2A$A.A$2.B$2.B$2.A.A$3.2A!"),
    named("extrovert-p4", "repeats every 4 generations", "A5.A$.A3BA$2.3B!"),
    named("extrovert-p6", "repeats every 6 generations", "BAB2$.B$.A$.B!"),
    named("extrovert-p6-large", "repeats every 6 generations", ".B$.2B$3B$2.B$.B$.3B$.2B$2.B!"),
    named("extrovert-gallery", "the eight extroverts above, side by side",
        "2A22.B.B8.4B$.B10.BAB10.B9.4B$.2A21.B.B6$37.B$2A35.2B$A.A22.BAB8.3B$2.B8.A5.A20.B$\
         2.B9.A3BA9.B10.B$2.A.A8.3B10.A10.3B$3.2A21.B10.2B$38.B!"),
];

/// The pattern with this name, in either case.
pub fn find(name: &str) -> Option<BuiltIn> {
    ALL.iter()
        .find(|pattern| pattern.name.eq_ignore_ascii_case(name))
        .copied()
}

impl BuiltIn {
    /// Its cells.
    pub fn pattern(self) -> Pattern {
        format::parse(self.rle).expect("a test reads every built-in pattern")
    }
}

/// One entry of [`ALL`].
const fn named(name: &'static str, description: &'static str, rle: &'static str) -> BuiltIn {
    BuiltIn {
        name,
        description,
        rle,
    }
}
