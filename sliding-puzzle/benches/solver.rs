//! The time to solve random boards, once the tables are built.

use std::hint::black_box;

use divan::Bencher;
use sliding_puzzle::Random;
use sliding_puzzle::assignment::Puzzle;
use sliding_puzzle::solver::{Effort, solve};

/// One sample can take most of a second, so there are few.
const SAMPLES: u32 = 10;

/// The side of the boards, and how many there are.
const CASES: [(usize, usize); 5] = [(3, 100), (4, 10), (10, 10), (50, 1), (100, 1)];

fn main() {
    divan::main();
}

#[divan::bench(args = CASES, sample_count = SAMPLES)]
fn side_and_count(bencher: Bencher, (side, count): (usize, usize)) {
    let boards = random_boards(side, count);
    // The first run builds the tables.
    solve_all(&boards);
    bencher.bench_local(|| solve_all(&boards));
}

fn random_boards(side: usize, count: usize) -> Vec<Puzzle> {
    let mut random = Random::new(1);
    let mut boards = Vec::new();
    for _ in 0..count {
        boards.push(Puzzle::shuffled(side, side, &mut random).unwrap());
    }
    boards
}

fn solve_all(boards: &[Puzzle]) {
    for board in boards {
        // `black_box` keeps the compiler from dropping work whose result is not used.
        black_box(solve(board, Effort::Full));
    }
}
