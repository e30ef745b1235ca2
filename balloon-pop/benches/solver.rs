//! The time to solve random boards at the default width, and to give a first hint.

use balloon_pop::Random;
use balloon_pop::assignment::Board;
use balloon_pop::game::Game;
use balloon_pop::solver::{self, Guide};
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for side in [15, 40] {
        let game = Game::new(Board::random(side, side, 5, &mut Random::new(1)).unwrap());
        criterion.bench_function(&format!("solve {side}x{side}"), |bencher| {
            bencher.iter(|| solver::solve(&game, solver::default_width(&game)));
        });
        criterion.bench_function(&format!("hint {side}x{side}"), |bencher| {
            bencher.iter(|| Guide::default().hint(&game));
        });
    }
}
