//! The solver, against a search of every game on the assignment's board.

use balloon_pop::assignment::{Color, Square};
use balloon_pop::game::{Game, random_board};
use balloon_pop::solver::{self, Guide, Solution};
use balloon_pop::{Position, Random, format};
use proptest::prelude::*;
use shared::Grid;

fn deal(rows: usize, cols: usize, colors: usize, seed: u64) -> Game {
    let board = random_board(rows, cols, colors, &mut Random::new(seed)).unwrap();
    Game::new(board)
}

/// Solves a game, and checks by replaying that the moves finish it with the score that is claimed.
fn solve_and_check(game: &Game, width: usize) -> Solution {
    let solution = solver::solve(game, width).unwrap();
    let mut replay = game.clone();
    for &position in &solution.moves {
        replay.play(position).unwrap();
    }
    let last_board = replay.board();
    assert!(!last_board.can_pop(), "the moves stop at\n{last_board}");
    assert_eq!(last_board.score(), solution.score);
    solution
}

/// The game is dealt inside the pool, since a `Board` need not be safe to send to another thread.
fn solve_on_threads(threads: usize) -> Solution {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let pool = builder.build().unwrap();
    pool.install(|| solve_and_check(&deal(10, 10, 4, 1), 100))
}

/// The highest final score, by trying every game. The game is left as it was.
fn best_score(game: &mut Game) -> usize {
    let mut best = game.board().score();
    // Each balloon of a cluster leads to the same board, which needs searching only once.
    let mut seen = Vec::new();
    for row in 0..game.board().rows() {
        for col in 0..game.board().cols() {
            if game.play(Position::new(row, col)).is_err() {
                continue;
            }
            let picture = game.board().to_string();
            if !seen.contains(&picture) {
                seen.push(picture);
                best = best.max(best_score(game));
            }
            game.undo();
        }
    }
    best
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn small_board_gets_the_best_score(colors in 2..=4usize, seed: u64) {
        let mut game = deal(4, 4, colors, seed);
        let solution = solve_and_check(&game, solver::default_width(&game));
        prop_assert_eq!(solution.score, best_score(&mut game));
        prop_assert!(solution.is_optimal);
    }

    #[test]
    fn narrow_search_claims_to_be_optimal_only_if_it_is(
        colors in 2..=4usize,
        width in 1..=5usize,
        seed: u64,
    ) {
        let mut game = deal(4, 4, colors, seed);
        let solution = solve_and_check(&game, width);
        if solution.is_optimal {
            prop_assert_eq!(solution.score, best_score(&mut game));
        }
    }

    #[test]
    fn any_game_is_played_to_its_end(
        rows in 1..20usize,
        cols in 1..20usize,
        colors in 2..=6usize,
        seed: u64,
    ) {
        solve_and_check(&deal(rows, cols, colors, seed), 2);
    }
}

#[test]
fn score_includes_the_points_so_far() {
    let saved = "
        ^ ^ ^
        = = o
        moves: 0 0";
    let game = format::parse(saved).unwrap().game;
    assert_eq!(solve_and_check(&game, 1).score, 6 + 2);
}

#[test]
fn empty_board_needs_no_moves() {
    let game = format::parse(". .").unwrap().game;
    let solution = solve_and_check(&game, solver::default_width(&game));
    assert!(solution.is_optimal);
    assert_eq!(Guide::default().hint(&game), None);
}

#[test]
fn search_that_drops_boards_does_not_claim_to_be_optimal() {
    assert!(!solve_and_check(&deal(10, 10, 4, 1), 2).is_optimal);
}

/// The score of a random game that pops the saved color only when nothing else is left.
fn random_score(game: &Game, saved: Color, random: &mut Random) -> usize {
    let mut game = game.clone();
    let mut squares = Grid::new(game.board().rows(), game.board().cols(), ())
        .positions()
        .collect::<Vec<_>>();
    while game.board().can_pop() {
        random.shuffle(&mut squares);
        squares.sort_by_key(|&square| game.board().balloon(square) == Square::Balloon(saved));
        for &square in &squares {
            if game.play(square).is_ok() {
                break;
            }
        }
    }
    game.board().score()
}

/// Saving a color is already a strong plan: a beam that goes by the score alone falls far short.
#[test]
fn narrow_search_beats_hundreds_of_random_games_that_save_a_color() {
    let mut random = Random::new(1);
    let game = deal(12, 12, 4, 1);
    let mut best = 0;
    for &saved in Color::ALL[..4].iter().cycle().take(400) {
        best = best.max(random_score(&game, saved, &mut random));
    }
    let score = solve_and_check(&game, 30).score;
    assert!(score > best, "{score} against {best}");
}

#[test]
fn threads_do_not_change_the_answer() {
    assert_eq!(solve_on_threads(1), solve_on_threads(3));
}

#[test]
fn hints_lead_to_the_best_score_on_a_small_board() {
    let mut game = deal(4, 4, 3, 1);
    let best = best_score(&mut game);
    let mut guide = Guide::default();
    while let Some(position) = guide.hint(&game) {
        game.play(position).unwrap();
    }
    assert_eq!(game.board().score(), best);
}

#[test]
fn impossible_widths_are_refused() {
    let game = deal(40, 40, 4, 1);
    for width in [0, 100_000, usize::MAX] {
        assert!(solver::solve(&game, width).is_err(), "{width}");
    }
}
