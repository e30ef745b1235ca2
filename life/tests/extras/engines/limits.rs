//! Running out of memory or time, and requests that cannot be met.

use std::time::Duration;

use life::assignment::{EXTROVERT, Edge, NORMAL};
use life::engine::{Engine, Simulation};
use life::world::{Bounds, MAX_GENERATION, Rule};
use life::{Error, Scene};

use super::{AMPLE_MEMORY_MIB, after, open_soup, start, world};

#[test]
fn bits_keeps_to_its_cap_and_the_default_then_goes_on_with_hash() {
    // 1 MiB holds about 700 tiles. These blocks take one each, and the gun's gliders soon fill the
    // rest.
    let blocks: u16 = 650;
    let periods = 300;
    let mut setup = start(&world("gosper-gun"), Engine::Hash);
    for block in 0..i64::from(blocks) {
        for (x, y) in [(20, -500), (21, -500), (20, -499), (21, -499)] {
            setup.set(52 * block + x, y, NORMAL).unwrap();
        }
    }
    let mut bits = Simulation::with_engine(&setup.world().unwrap(), Some(Engine::Bits), 1).unwrap();
    assert_eq!(bits.advance(30 * periods), Err(Error::OutOfMemory(1)));
    setup.advance_to(bits.generation()).unwrap();
    assert_eq!(bits.world(), setup.world());

    let mut default = Simulation::with_engine(&bits.world().unwrap(), None, 1).unwrap();
    while default.generation() < 30 * periods {
        let step = 600.min(30 * periods - default.generation());
        default.advance(step).unwrap();
    }
    let expected = 36 + 5 * u128::from(periods) + 4 * u128::from(blocks);
    assert_eq!(default.population().total(), expected);
}

#[test]
fn default_changes_to_hash_and_back_with_no_cell_lost() {
    // Under this rule the population keeps growing, so with a far goal HashLife gets a trial. It
    // can hold these random cells in 1 MiB but cannot run them, so bits takes over again.
    let world = open_soup(700, "B1357/S1357".parse().unwrap(), 1);
    let mut default = Simulation::with_engine(&world, None, 1).unwrap();
    while default.generation() < 30 {
        default
            .advance_toward(MAX_GENERATION, Duration::ZERO)
            .unwrap();
    }
    let mut bits = start(&world, Engine::Bits);
    bits.advance_to(default.generation()).unwrap();
    assert_eq!(default.world(), bits.world());
}

#[test]
fn small_memory_cap_gives_the_same_answer() {
    let mut acorn = Simulation::with_engine(&world("acorn"), Some(Engine::Hash), 1).unwrap();
    acorn.advance(5206).unwrap();
    assert_eq!(acorn.world(), after("acorn", 5206).world());
}

#[test]
fn running_out_of_memory_leaves_the_world_as_it_was() {
    let world = open_soup(700, Rule::CONWAY, 1);
    let mut simulation = Simulation::with_engine(&world, Some(Engine::Hash), 1).unwrap();
    assert_eq!(simulation.advance(10), Err(Error::OutOfMemory(1)));
    assert_eq!(simulation.world(), Ok(world));
}

#[test]
fn hash_gets_to_the_same_answer_when_it_is_always_out_of_time() {
    let world = open_soup(600, Rule::CONWAY, 1);
    let mut hurried = start(&world, Engine::Hash);
    // The first generation alone needs more new squares than come between two looks at the clock.
    hurried.advance_toward(20, Duration::ZERO).unwrap();
    assert_eq!(hurried.generation(), 0);
    for _ in 0..1000 {
        hurried.advance_toward(20, Duration::ZERO).unwrap();
    }
    let mut calm = start(&world, Engine::Hash);
    calm.advance(20).unwrap();
    assert_eq!(hurried.world(), calm.world());
}

#[test]
fn impossible_worlds_are_refused() {
    let mut too_old = world("glider");
    too_old.generation = MAX_GENERATION + 1;
    assert_eq!(Simulation::new(&too_old).err(), Some(Error::TooLate));

    let mut too_wide = world("glider");
    too_wide.bounds = Some(Bounds::new(2, 3, Edge::Dead).unwrap());
    assert_eq!(Simulation::new(&too_wide).err(), Some(Error::OffBoard));

    let mut endless = world("glider");
    endless.rule = "B0/S8".parse().unwrap();
    let error = Error::FillsThePlane(endless.rule);
    assert_eq!(Simulation::new(&endless).err(), Some(error));

    let mut wrong_rule = world("extrovert-blinker");
    wrong_rule.rule = Rule::CONWAY;
    let error = Error::NoExtroverts(Rule::CONWAY);
    assert_eq!(Simulation::new(&wrong_rule).err(), Some(error));
}

#[test]
fn engine_refuses_the_wrong_kind_of_plane() {
    let on_board = world("x = 3, y = 1, rule = B3/S23:P5,5\n3o!");
    let on_plane = world("3o!");
    for (world, engine, cause) in [
        (&on_board, Engine::Hash, "open plane only"),
        (&on_plane, Engine::Plain, "needs a board"),
    ] {
        let outcome = Simulation::with_engine(world, Some(engine), AMPLE_MEMORY_MIB);
        let message = outcome.err().unwrap().to_string();
        assert!(message.ends_with(cause), "{engine:?}: {message}");
    }
}

#[test]
fn impossible_changes_are_refused() {
    let on_board = world("x = 3, y = 1, rule = B3/S23:P5,5\n3o!");
    let mut board = Simulation::new(&on_board).unwrap();
    assert_eq!(board.set(3, 0, NORMAL), Err(Error::OffBoard));
    let no_extroverts = Error::NoExtroverts(Rule::CONWAY);
    assert_eq!(board.set(0, 0, EXTROVERT), Err(no_extroverts));
    assert_eq!(board.set(0, 0, 3), Err(Error::NoSuchKind));
    assert_eq!(board.world(), Ok(on_board));

    let mut plane = Simulation::new(&world("3o!")).unwrap();
    assert_eq!(plane.set(0, 1 << 61, NORMAL), Err(Error::TooFar));
}
