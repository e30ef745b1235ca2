//! Laws that hold for every board.

use proptest::prelude::*;
use sliding_puzzle::assignment::Puzzle;
use sliding_puzzle::game::{Game, scrambled, shuffled};
use sliding_puzzle::{Direction, Random, format};

use crate::model;

/// Matches short texts made of the pieces of boards and saved games, with some stray characters.
const JUMBLED_TEXT: &str = "(2x2:|2\n)?([0-4_][ /\n,]|[9x:é\x1b#\n/]|\nmoves:|[udlr][0-9]?){0,12}";

prop_compose! {
    /// A shuffled board of up to 6x6.
    fn any_puzzle()(rows in 2..7usize, cols in 2..7usize, seed: u64) -> Puzzle {
        shuffled(rows, cols, &mut Random::new(seed)).unwrap()
    }
}

prop_compose! {
    /// A game after some random moves. Those that are impossible are left out.
    fn any_game()(
        puzzle in any_puzzle(),
        moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..40),
    ) -> Game {
        let mut game = Game::new(puzzle);
        for direction in moves {
            game.slide(direction);
        }
        game
    }
}

/// Each row as text, with spaces between the numbers.
fn rows_as_text(tiles: &[u16], cols: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for row in tiles.chunks(cols) {
        let numbers: Vec<String> = row.iter().map(u16::to_string).collect();
        rows.push(numbers.join(" "));
    }
    rows
}

#[test]
fn parity_rule_agrees_with_a_search() {
    let mut random = Random::new(1);
    for (rows, cols) in model::SMALL_SIZES {
        let solvable = model::distances(rows, cols, model::NO_LIMIT);
        let mut board: model::Board = (0..(rows * cols) as u16).collect();
        for _ in 0..3000 {
            random.shuffle(&mut board);
            let puzzle = model::puzzle(&board, cols);
            let expected = solvable.contains_key(&board);
            assert_eq!(puzzle.is_solvable(), expected, "\n{puzzle}");
        }
    }
}

/// The boards come from a separate model of the generator.
#[test]
fn seed_gives_the_same_board_in_every_release() {
    #[rustfmt::skip]
    let after_shuffle = [
        [ 2,  7, 11, 14],
        [ 3, 10,  0,  1],
        [15,  4, 13,  9],
        [ 8,  5,  6, 12],
    ];
    let dealt = shuffled(4, 4, &mut Random::new(1)).unwrap();
    assert_eq!(
        dealt.tiles(),
        Puzzle::from_rows(&after_shuffle).unwrap().tiles()
    );

    #[rustfmt::skip]
    let after_walk = [
        [0, 1, 2],
        [4, 8, 3],
        [7, 6, 5],
    ];
    let walked = scrambled(3, 3, 10, &mut Random::new(1)).unwrap();
    assert_eq!(
        walked.tiles(),
        Puzzle::from_rows(&after_walk).unwrap().tiles()
    );
}

proptest! {
    #[test]
    fn undo_reverses_any_game_and_redo_repeats_it(mut game in any_game()) {
        let end = game.puzzle().clone();
        while game.undo() {}
        prop_assert_eq!(game.puzzle().tiles(), game.first_puzzle().tiles());
        while game.redo() {}
        prop_assert_eq!(game.puzzle().tiles(), end.tiles());
    }

    #[test]
    fn running_count_of_tiles_in_place_agrees_with_the_board(mut game in any_game()) {
        game.undo();
        let tiles = game.puzzle().tiles().cells();
        let in_place = (1..).zip(tiles).filter(|&(number, &tile)| number == tile).count();
        prop_assert_eq!(game.tiles_in_place(), in_place);
        prop_assert_eq!(game.is_solved(), game.puzzle().is_solved());
    }

    #[test]
    fn saved_game_reads_back(game in any_game()) {
        let loaded = format::parse_game(&format::write_game(&game)).unwrap();
        prop_assert_eq!(loaded.puzzle().tiles(), game.puzzle().tiles());
        prop_assert_eq!(loaded.moves(), game.moves());
    }

    #[test]
    fn scramble_is_solvable_and_never_solved(moves in 0..40usize, seed: u64) {
        let puzzle = scrambled(2, 2, moves, &mut Random::new(seed)).unwrap();
        prop_assert!(puzzle.is_solvable());
        prop_assert!(!puzzle.is_solved());
    }

    #[test]
    fn any_board_is_read_in_each_form(puzzle in any_puzzle()) {
        let grid = puzzle.tiles();
        let rows = rows_as_text(grid.cells(), grid.cols());
        let size = format!("{}x{}", grid.cols(), grid.rows());
        let slashed = rows.join("/");
        let game_id = format!("{size}:{}", rows.join(" ").replace(' ', ","));
        let one_row_a_line = rows.join("\n");
        let with_size_line = format!("{size}\n{one_row_a_line}");
        for text in [slashed, game_id, one_row_a_line, with_size_line] {
            let boards = format::parse_boards(&text).unwrap();
            let grids: Vec<_> = boards.iter().map(Puzzle::tiles).collect();
            prop_assert_eq!(grids, [grid], "\n{}", text);
        }
    }

    #[test]
    fn stray_tile_is_reported_on_its_line(puzzle in any_puzzle(), square: prop::sample::Index) {
        let cols = puzzle.tiles().cols();
        let mut tiles = puzzle.tiles().cells().to_vec();
        let square = square.index(tiles.len());
        tiles[square] = 99;

        let text = rows_as_text(&tiles, cols).join("\n");
        let error = format::parse_boards(&text).unwrap_err().to_string();
        let expected = format!("line {}: tile 99 does not belong", square / cols + 1);
        prop_assert!(error.starts_with(&expected), "{}\n{}", error, text);
    }

    #[test]
    fn no_text_causes_a_panic_or_puts_control_characters_in_an_error(text in JUMBLED_TEXT) {
        if let Err(error) = format::parse_boards(&text) {
            prop_assert!(!error.to_string().contains(char::is_control), "{:?}", error);
        }
    }
}
