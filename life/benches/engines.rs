//! Cell updates a second for each engine. Set `RAYON_NUM_THREADS=1` for one core.

use criterion::{BatchSize, Criterion, Throughput};
use life::Random;
use life::assignment::Edge;
use life::engine::{DEFAULT_MEMORY_MIB, Engine, Simulation};
use life::world::{Bounds, Pattern, Rule};

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("soup");
    for (engine, rule, side, generations) in [
        (Engine::Plain, "conway", 256, 10),
        (Engine::Bits, "conway", 1024, 100),
        (Engine::Bits, "conway", 4096, 100),
        (Engine::Bits, "extrovert", 4096, 100),
        (Engine::Bits, "B36/S23", 4096, 100),
        // A soup is HashLife's worst case: nothing in it repeats.
        (Engine::Hash, "conway", 1024, 128),
    ] {
        let board = Bounds::new(side, side, Edge::Wrap).unwrap();
        let soup = Pattern::soup(board, 0.35, 0.8, &mut Random::new(1));
        let bounds = Some(board).filter(|_| engine != Engine::Hash);
        let world = soup.place(rule.parse::<Rule>().unwrap(), bounds).unwrap();
        let start = || Simulation::with_engine(&world, engine, DEFAULT_MEMORY_MIB).unwrap();
        group.throughput(Throughput::Elements(side * side * generations));
        group.bench_function(format!("{engine:?} {rule} {side}"), |bencher| {
            bencher.iter_batched_ref(
                start,
                |run| run.advance(generations),
                BatchSize::PerIteration,
            );
        });
    }
    group.finish();
}
