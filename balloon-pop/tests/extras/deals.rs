//! Random deals: a seed fixes the board for good, and a clearable board can be cleared.

use balloon_pop::assignment::Board;
use balloon_pop::clearable::{self, DealError};
use balloon_pop::game::random_board;
use balloon_pop::{Random, format};
use proptest::prelude::*;

fn clearable_board(rows: usize, cols: usize, colors: usize) -> Board {
    let game = clearable::deal(rows, cols, colors, &mut Random::new(1)).unwrap();
    game.board().clone()
}

#[track_caller]
fn assert_board_is(dealt: &Board, drawing: &str) {
    let game = format::parse(drawing).unwrap().game;
    let expected = game.board();
    let is_same = dealt.to_string() == expected.to_string();
    assert!(is_same, "expected\n{expected}got\n{dealt}");
}

/// Popping as many balloons as there are squares shows that the board was full, and is now clear.
#[track_caller]
fn assert_deal_clears(rows: usize, cols: usize, colors: usize, seed: u64) {
    let mut game = clearable::deal(rows, cols, colors, &mut Random::new(seed)).unwrap();
    let mut popped = 0;
    for position in game.clearing_moves.clone().unwrap() {
        popped += game.play(position).unwrap();
    }
    assert_eq!(popped, rows * cols, "on\n{}", game.first_board());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(50))]

    #[test]
    fn clearable_deal_is_full_and_its_moves_clear_it(
        rows in 1..=12usize,
        cols in 2..=12usize,
        colors in 2..=6usize,
        seed: u64,
    ) {
        assert_deal_clears(rows, cols, colors, seed);
    }
}

#[test]
fn clearable_deal_ends_on_the_most_cramped_boards() {
    for (rows, cols) in [(40, 40), (2, 39), (1, 39), (39, 1)] {
        assert_deal_clears(rows, cols, 2, 1);
    }
}

#[test]
fn one_balloon_cannot_be_cleared() {
    let result = clearable::deal(1, 1, 2, &mut Random::new(1));
    assert_eq!(result.unwrap_err(), DealError::OneSquare);
}

/// The board comes from a separate model of the generator.
#[test]
fn seed_gives_the_same_board_in_every_release() {
    let dealt = random_board(3, 6, 4, &mut Random::new(1)).unwrap();
    let expected = "
        + = ^ o ^ =
        + = ^ o = +
        o = o + o +";
    assert_board_is(&dealt, expected);
}

/// These boards have no meaning of their own. They are recorded so that a change shows.
#[test]
fn seed_gives_the_same_clearable_board_in_every_release() {
    let two_colors = "
        = = = = ^ ^ ^ ^
        ^ = ^ ^ ^ ^ ^ ^
        ^ = = ^ = = ^ ^
        ^ = = = ^ = ^ ^
        = ^ = = ^ = ^ ^
        = ^ ^ ^ = = = ^";
    assert_board_is(&clearable_board(6, 8, 2), two_colors);

    let four_colors = "
        ^ ^ o o ^ o ^ =
        + ^ = + = = + =
        = o + = o ^ + ^
        = ^ + = o ^ = =
        + o = ^ + + o ^
        ^ = + ^ o o + ^";
    assert_board_is(&clearable_board(6, 8, 4), four_colors);
}
