//! The time to solve random boards at the default width, and to give a first hint.

use balloon_pop::Random;
use balloon_pop::assignment::Board;
use balloon_pop::game::Game;
use balloon_pop::solver::{self, Guide};
use divan::{Bencher, Divan};

/// The side of the standard boards, and of the largest.
const SIDES: [usize; 2] = [15, 40];
const COLORS: usize = 5;
/// A solve takes about a second, so there are few.
const SAMPLES: u32 = 10;

fn main() {
    let divan = Divan::default().sample_count(SAMPLES);
    divan.config_with_args().main();
}

#[divan::bench(args = SIDES)]
fn solve(bencher: Bencher, side: usize) {
    let game = random_game(side);
    bencher.bench_local(|| solver::solve(&game, solver::default_width(&game)));
}

#[divan::bench(args = SIDES)]
fn hint(bencher: Bencher, side: usize) {
    let game = random_game(side);
    // A new guide has no plan, so it has to search.
    bencher.bench_local(|| Guide::default().hint(&game));
}

fn random_game(side: usize) -> Game {
    Game::new(Board::random(side, side, COLORS, &mut Random::new(1)).unwrap())
}
