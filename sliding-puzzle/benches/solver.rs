//! The time to solve random boards, once the tables are built.

use criterion::Criterion;
use sliding_puzzle::Random;
use sliding_puzzle::assignment::Puzzle;
use sliding_puzzle::solver::{Effort, solve};

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for (side, count) in [(3, 100), (4, 10), (10, 10), (50, 1), (100, 1)] {
        let mut random = Random::new(1);
        let boards =
            Vec::from_iter((0..count).map(|_| Puzzle::shuffled(side, side, &mut random).unwrap()));
        criterion.bench_function(&format!("{count} of {side}x{side}"), |bencher| {
            bencher.iter(|| Vec::from_iter(boards.iter().map(|board| solve(board, Effort::Full))));
        });
    }
}
