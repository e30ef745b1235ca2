//! Three engines, one answer. The plain one is the assignment's board, and the reference.

use life::assignment::{Cell, EMPTY, EXTROVERT, Edge, KINDS, NORMAL};
use life::engine::{Engine, Simulation};
use life::world::{Area, Bounds, Rule, World};
use life::{Grid, Position, Scene};
use proptest::prelude::*;

use super::{open_soup, soup, start, world};

/// The dots that views are compared in. It has the origin inside, and off its center.
const WINDOW: Area = Area::new(-9, -5, 21, 8);

/// At these zooms a dot is one cell, a part of a HashLife leaf, a node of leaves, and larger than
/// the whole pattern.
const ZOOMS: [u32; 5] = [0, 1, 3, 5, 9];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn bits_equals_plain(
        width in board_widths(),
        height in prop_oneof![1..9i64, 50..56i64, 103..107i64],
        edge in prop_oneof![Just(Edge::Dead), Just(Edge::Wrap)],
        rule in rules(),
        seed: u64,
    ) {
        let bounds = Bounds::new(width, height, edge).unwrap();
        let world = soup(bounds, rule, seed);
        let plain = start(&world, Engine::Plain);
        let bits = start(&world, Engine::Bits);
        // On a board that wraps, a change in a corner shows on all the other sides.
        let top_right = (bounds.area().right() - 1, bounds.area().top);
        assert_alike(plain, bits, top_right, &[1, 7, 2, 0, 13]);
    }

    #[test]
    fn open_plane_equals_plain_where_no_edge_is_reached(
        side in 1..36i64,
        engine in prop_oneof![Just(Engine::Bits), Just(Engine::Hash)],
        rule in rules().prop_map(without_b0),
        seed: u64,
        jumps in prop::array::uniform3(0..11u64),
    ) {
        // The soup reaches 18 cells from the origin, and grows by one a generation at most.
        let reach = 19 + jumps.iter().sum::<u64>() as i64;
        let mut world = open_soup(side, rule, seed);
        let fast = start(&world, engine);
        world.bounds = Some(Bounds::new(2 * reach, 2 * reach, Edge::Dead).unwrap());
        let plain = start(&world, Engine::Plain);
        // The smallest tree reaches 16 cells from the origin, so it has to grow for this square.
        let just_outside = (16, -17);
        assert_alike(plain, fast, just_outside, &jumps);
    }

    // These runs are long enough for tiles to fall asleep, to be dropped, and to be woken again.
    #[test]
    fn bits_equals_hash_on_long_runs(
        side in 1..120i64,
        rule in prop_oneof![Just(Rule::CONWAY), Just(Rule::Extrovert), Just(highlife())],
        seed: u64,
        jumps in prop::array::uniform3(0..400u64),
    ) {
        let world = open_soup(side, rule, seed);
        let hash = start(&world, Engine::Hash);
        let bits = start(&world, Engine::Bits);
        assert_alike(hash, bits, (-1, 52), &jumps);
    }
}

#[test]
fn bits_equals_plain_on_a_board_large_enough_for_threads() {
    // This is cut into 66 tiles, and threads share 64 or more.
    let bounds = Bounds::new(6, 3400, Edge::Wrap).unwrap();
    let world = soup(bounds, Rule::Extrovert, 1);
    let plain = start(&world, Engine::Plain);
    let bits = start(&world, Engine::Bits);
    assert_alike(plain, bits, (0, 0), &[2]);
}

#[test]
fn glider_wakes_what_sleeps_on_the_far_side_of_a_board() {
    for edge in [Edge::Dead, Edge::Wrap] {
        // The glider flies down and to the right. The blinker is behind it.
        let mut world = world("#CXRLE Pos=-30,-30\n3o30$31bo$32bo$30b3o!");
        world.bounds = Some(Bounds::new(110, 110, edge).unwrap());
        let plain = start(&world, Engine::Plain);
        let bits = start(&world, Engine::Bits);
        assert_alike(plain, bits, (50, -50), &[402]);
    }
}

#[test]
fn dot_shows_an_extrovert_before_a_normal_cell() {
    let world = world("#CXRLE Pos=-4,0\nA$B3.A!");
    let simulation = Simulation::new(&world).unwrap();
    let cells = simulation.view(Area::new(-4, 0, 8, 2), 0);
    assert_eq!(rows(&cells), ["O.......", "E...O..."]);
    let dots = simulation.view(Area::new(-2, 0, 4, 1), 1);
    assert_eq!(rows(&dots), ["E.O."]);
}

/// Before each jump, changes the square `(x, y)` in both simulations. After it, compares all that
/// can be seen of them.
fn assert_alike(mut plain: Simulation, mut fast: Simulation, (x, y): (i64, i64), jumps: &[u64]) {
    let kinds: &[Cell] = match plain.rule() {
        Rule::Extrovert => &[EMPTY, NORMAL, EXTROVERT],
        _ => &[EMPTY, NORMAL],
    };
    for &jump in jumps {
        // Any kind will do, as long as it varies.
        let kind = kinds[jump as usize % kinds.len()];
        for simulation in [&mut plain, &mut fast] {
            simulation.set(x, y, kind).unwrap();
            simulation.advance(jump).unwrap();
        }

        let expected = plain.world().unwrap();
        for zoom in ZOOMS {
            let dots = rows(&view_cell_by_cell(&expected, zoom));
            assert_eq!(rows(&plain.view(WINDOW, zoom)), dots, "zoom {zoom}");
            assert_eq!(rows(&fast.view(WINDOW, zoom)), dots, "zoom {zoom}");
        }
        assert_eq!(fast.world().unwrap().cells, expected.cells);
        assert_eq!(fast.population(), plain.population());
        let extent = match fast.bounds() {
            Some(board) => Some(board.area()),
            None => expected.cells.area(),
        };
        assert_eq!(fast.extent(), extent);
    }
}

/// What a view of [`WINDOW`] should show, found with none of the engines' shortcuts.
fn view_cell_by_cell(world: &World, zoom: u32) -> Grid<Cell> {
    let dot_side = 2i64.pow(zoom);
    let mut dots = Grid::new(WINDOW.height as usize, WINDOW.width as usize, EMPTY);
    for (x, y, kind) in world.cells.iter() {
        let dot_x = x.div_euclid(dot_side);
        let dot_y = y.div_euclid(dot_side);
        if WINDOW.contains(dot_x, dot_y) {
            let row = (dot_y - WINDOW.top) as usize;
            let col = (dot_x - WINDOW.left) as usize;
            let dot = &mut dots[Position::new(row, col)];
            if *dot != EXTROVERT {
                *dot = kind;
            }
        }
    }
    dots
}

/// A grid as text, so that a failure can be read.
fn rows(grid: &Grid<Cell>) -> Vec<String> {
    let symbol = |&cell: &Cell| KINDS[usize::from(cell)].symbol;
    grid.each_row()
        .map(|row| row.iter().map(symbol).collect())
        .collect()
}

/// Mostly the widths where a mistake is likely: tiny ones, and those that just fill some tiles.
fn board_widths() -> impl Strategy<Value = i64> {
    prop_oneof![1..8i64, 50..56i64, 103..107i64, 1..200i64]
}

/// The fast engines have separate code for each of these three.
fn rules() -> impl Strategy<Value = Rule> {
    let any_rule = any::<([bool; 9], [bool; 9])>()
        .prop_map(|(birth, survival)| Rule::BirthSurvival { birth, survival });
    prop_oneof![Just(Rule::CONWAY), Just(Rule::Extrovert), any_rule]
}

fn highlife() -> Rule {
    "B36/S23".parse().unwrap()
}

/// The open plane cannot have births with no neighbors.
fn without_b0(mut rule: Rule) -> Rule {
    if let Rule::BirthSurvival { birth, .. } = &mut rule {
        birth[0] = false;
    }
    rule
}
