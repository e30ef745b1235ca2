//! Laws that hold for every board. `proptest` tries each on many random ones.

use balloon_pop::assignment::{Board, Square};
use balloon_pop::game::Game;
use balloon_pop::{Position, format};
use proptest::prelude::*;

/// Small boards keep a failure readable.
const MAX_SIDE: usize = 8;

/// A regular expression for text that is nearly a game: perhaps a header, perhaps a size, and then
/// symbols, junk and moves.
const NEARLY_A_GAME: &str =
    "(# balloon-pop save [0-2]\n)?([0-4] [0-4])?([=^oO.,é\x1b#\n 0-9]|\nmoves:){0,24}";

/// All that a player can see of a game.
#[derive(Debug, PartialEq)]
struct Snapshot {
    picture: String,
    score: usize,
}

fn snapshot(game: &Game) -> Snapshot {
    Snapshot {
        picture: game.board().to_string(),
        score: game.board().score(),
    }
}

/// Boards of three colors, with air anywhere.
fn boards() -> impl Strategy<Value = Board> {
    (1..=MAX_SIDE).prop_flat_map(|cols| {
        let row = prop::string::string_regex(&format!("[=^o.]{{{cols}}}")).unwrap();
        let rows = prop::collection::vec(row, 1..=MAX_SIDE);
        rows.prop_map(|rows| Board::from_symbols(&rows).unwrap())
    })
}

/// Squares to try popping. The list is long, since most of them pop nothing.
fn attempts() -> impl Strategy<Value = Vec<Position>> {
    let position = (0..MAX_SIDE, 0..MAX_SIDE).prop_map(|(row, col)| Position::new(row, col));
    prop::collection::vec(position, 0..60)
}

/// Tries each move. Returns a snapshot of the start, and one after each move that popped.
fn play_all(game: &mut Game, attempts: &[Position]) -> Vec<Snapshot> {
    let mut snapshots = vec![snapshot(game)];
    for &position in attempts {
        if game.play(position).is_ok() {
            snapshots.push(snapshot(game));
        }
    }
    snapshots
}

fn balloons_by_column(board: &Board) -> Vec<Vec<Square>> {
    let mut columns = Vec::new();
    for col in 0..board.cols() {
        let squares = (0..board.rows()).map(|row| board.balloon(Position::new(row, col)));
        columns.push(squares.filter(|&square| square != Square::Air).collect());
    }
    columns
}

proptest! {
    #[test]
    fn floating_keeps_the_order_of_each_column_and_ends(mut board in boards()) {
        let before = balloons_by_column(&board);
        for _ in 1..board.rows() {
            board.float_one_step();
            prop_assert_eq!(&balloons_by_column(&board), &before);
        }
        prop_assert!(board.is_compact());
    }

    #[test]
    fn undo_reverses_any_game_and_redo_repeats_it(board in boards(), attempts in attempts()) {
        let mut game = Game::new(board);
        let snapshots = play_all(&mut game, &attempts);
        for expected in snapshots.iter().rev().skip(1) {
            prop_assert!(game.undo());
            prop_assert_eq!(&snapshot(&game), expected);
        }
        prop_assert!(!game.undo());
        for expected in &snapshots[1..] {
            prop_assert!(game.redo());
            prop_assert_eq!(&snapshot(&game), expected);
        }
        prop_assert!(!game.redo());
    }

    #[test]
    fn saved_game_reads_back(board in boards(), attempts in attempts()) {
        let mut game = Game::new(board);
        play_all(&mut game, &attempts);
        let loaded = format::parse(&format::write(&game)).unwrap().game;
        prop_assert_eq!(snapshot(&loaded), snapshot(&game));
        prop_assert_eq!(loaded.moves(), game.moves());
    }

    #[test]
    fn any_text_is_a_game_or_a_printable_error(text in NEARLY_A_GAME) {
        match format::parse(&text) {
            Ok(loaded) => prop_assert!(loaded.game.board().is_compact()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
