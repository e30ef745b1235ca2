//! The grid, the history and the generator.

use homework_shared::{Direction, Grid, History, Position, Random, read_file};

#[test]
fn no_position_wraps_into_the_next_row() {
    let grid = Grid::from_fn(2, 3, |at| at.row * 10 + at.col);
    assert_eq!(grid.cells(), [0, 1, 2, 10, 11, 12]);
    assert_eq!(grid.get(Position::new(0, 3)), None);
    assert_eq!(grid.neighbor(Position::new(0, 2), Direction::Right), None);
    assert_eq!(grid.neighbor(Position::new(1, 0), Direction::Left), None);
}

#[test]
fn corners_edges_and_middles_have_their_neighbors() {
    let grid = Grid::new(3, 3, ());
    let four = grid.positions().map(|at| grid.neighbors4(at).count());
    assert_eq!(four.collect::<Vec<_>>(), [2, 3, 2, 3, 4, 3, 2, 3, 2]);
    let eight = grid
        .positions()
        .map(|at| grid.neighbors8(at).iter().flatten().count());
    assert_eq!(eight.collect::<Vec<_>>(), [3, 5, 3, 5, 8, 5, 3, 5, 3]);
}

#[test]
fn new_move_ends_the_chance_to_redo() {
    let mut history = History::default();
    history.record(1);
    history.undo();
    history.record(2);
    assert_eq!((history.redo(), history.moves()), (None, &[2][..]));
}

/// The values come from a separate model of xoshiro256++, seeded by SplitMix64.
#[test]
fn draws_are_fixed_for_good() {
    let mut random = Random::new(1);
    assert_eq!(
        [(); 5].map(|()| random.below(1000)),
        [387, 965, 744, 470, 780]
    );
    let mut items = [0, 1, 2, 3, 4, 5];
    random.shuffle(&mut items);
    assert_eq!(items, [4, 0, 2, 1, 3, 5]);
    assert_eq!(
        [(); 6].map(|()| random.chance(0.5)),
        [false, true, true, true, true, true]
    );
}

#[test]
fn file_loses_its_byte_order_mark_and_an_error_names_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}né\n").unwrap();
    assert_eq!(read_file(file.path().to_str().unwrap()).unwrap(), "né\n");
    assert!(read_file("missing").unwrap_err().starts_with("missing: "));
}
