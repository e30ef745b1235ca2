//! The solver, against a breadth-first search and against the rules. Every answer is replayed.

use proptest::prelude::*;
use rayon::ThreadPoolBuilder;
use sliding_puzzle::assignment::Puzzle;
use sliding_puzzle::goal::Goal;
use sliding_puzzle::solver::{Effort, Guide, Solution, solve};
use sliding_puzzle::{Direction, Random, format, game};

use crate::model;

/// Solves a puzzle, and checks that the moves are legal and reach the goal.
fn solve_and_replay(puzzle: &Puzzle, effort: Effort) -> Solution {
    let solution = solve(puzzle, effort).unwrap();
    let mut board = puzzle.clone();
    for &direction in &solution.moves {
        assert!(board.slide(direction), "impossible move, from\n{puzzle}");
    }
    assert!(board.is_solved(), "the moves do not solve\n{puzzle}");
    solution
}

fn shuffled(rows: usize, cols: usize, seed: u64) -> Puzzle {
    game::shuffled(rows, cols, &mut Random::new(seed)).unwrap()
}

/// Compares the solver with the model, on a sample of the boards within `limit` moves of the goal.
fn check_against_the_model(rows: usize, cols: usize, limit: usize, sample_size: usize) {
    let mut boards: Vec<_> = model::distances(rows, cols, limit).into_iter().collect();
    // A `HashMap` has another order on every run. Sorting first makes the sample always the same.
    boards.sort();
    Random::new(1).shuffle(&mut boards);
    boards.truncate(sample_size);

    for (board, distance) in boards {
        let puzzle = model::puzzle(&board, cols);
        let solution = solve_and_replay(&puzzle, Effort::Full);
        if rows <= 4 && cols <= 4 {
            assert!(solution.is_shortest, "\n{puzzle}");
        }
        if solution.is_shortest {
            assert_eq!(solution.moves.len(), distance, "\n{puzzle}");
        }
    }
}

#[test]
fn small_boards_get_a_shortest_solution() {
    for (rows, cols) in model::SMALL_SIZES {
        check_against_the_model(rows, cols, model::NO_LIMIT, 300);
    }
}

#[test]
#[ignore = "slow"]
fn all_small_boards_get_a_shortest_solution() {
    for (rows, cols) in model::SMALL_SIZES {
        check_against_the_model(rows, cols, model::NO_LIMIT, usize::MAX);
    }
    check_against_the_model(2, 5, model::NO_LIMIT, 2000);
    check_against_the_model(5, 2, model::NO_LIMIT, 2000);
}

#[test]
fn boards_near_the_goal_get_a_shortest_solution() {
    check_against_the_model(4, 4, 14, 300);
    check_against_the_model(5, 6, 10, 300);
}

/// Every move of the walk takes a tile further from its home, so no solution is shorter than it.
#[test]
fn nearly_solved_large_board_gets_a_shortest_solution() {
    let mut puzzle = Puzzle::solved(30, 30).unwrap();
    for direction in format::parse_moves("d9r9d9r3").unwrap() {
        assert!(puzzle.slide(direction));
    }
    let solution = solve_and_replay(&puzzle, Effort::Full);
    assert_eq!(solution.moves.len(), 30);
    assert!(solution.is_shortest);
}

/// Boards 12, 79, 2 and 1 of Richard Korf's "Depth-first iterative-deepening" (1985), with the
/// lengths that he published. His goal has the gap first.
#[test]
fn hard_4x4_boards_get_their_published_lengths() {
    for (board, length) in [
        ("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", 45),
        ("0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15", 42),
        ("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6", 55),
        ("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", 57),
    ] {
        let puzzle = Goal::GapFirst.translate(&format::parse_boards(board).unwrap()[0]);
        assert_eq!(solve_and_replay(&puzzle, Effort::Full).moves.len(), length);
    }
}

/// After the first move of a shortest solution, the rest of it is a shortest solution too. An
/// estimate that is too high for some boards would break that.
#[test]
fn each_move_of_a_shortest_4x4_solution_leaves_one_move_fewer() {
    let mut puzzle = shuffled(4, 4, 2);
    let moves = solve_and_replay(&puzzle, Effort::Full).moves;
    for (index, &direction) in moves.iter().enumerate() {
        puzzle.slide(direction);
        let rest = solve_and_replay(&puzzle, Effort::Full).moves;
        assert_eq!(rest.len(), moves.len() - index - 1, "\n{puzzle}");
    }
}

#[test]
fn solution_is_the_same_on_any_number_of_threads() {
    // The puzzle is dealt inside the pool, since it need not be safe to send to another thread.
    let solve_on = |threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap()
            .install(|| solve_and_replay(&shuffled(4, 4, 2), Effort::Full))
    };
    assert_eq!(solve_on(1), solve_on(4));
}

#[test]
fn unsolvable_board_has_no_solution() {
    #[rustfmt::skip]
    let rows = [
        [ 1,  2,  3,  4],
        [ 5,  6,  7,  8],
        [ 9, 10, 11, 12],
        [13, 15, 14,  0],
    ];
    let puzzle = Puzzle::from_rows(&rows).unwrap();
    assert_eq!(solve(&puzzle, Effort::Full), None);
    assert_eq!(Guide::default().solution_for(Goal::GapLast, &puzzle), []);
}

#[test]
fn following_hints_reaches_the_goal_after_a_detour() {
    let mut puzzle = shuffled(6, 7, 1);
    let mut guide = Guide::default();

    // The detour is one legal move that is not the hint.
    let hint = guide.solution_for(Goal::GapLast, &puzzle)[0];
    let is_legal = |direction| puzzle.clone().slide(direction);
    let detour = Direction::ALL
        .into_iter()
        .find(|&direction| direction != hint && is_legal(direction));
    puzzle.slide(detour.unwrap());

    let length = guide.solution_for(Goal::GapLast, &puzzle).len();
    for moves_made in 0..length {
        let solution = guide.solution_for(Goal::GapLast, &puzzle);
        assert_eq!(solution.len(), length - moves_made);
        assert!(puzzle.slide(solution[0]));
    }
    assert!(puzzle.is_solved());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(10))]

    #[test]
    fn tall_boards_are_solved(rows in 5..30usize, cols in 2..7usize, seed: u64) {
        solve_and_replay(&shuffled(rows, cols, seed), Effort::Fast);
    }

    #[test]
    fn wide_boards_are_solved(rows in 2..7usize, cols in 5..30usize, seed: u64) {
        solve_and_replay(&shuffled(rows, cols, seed), Effort::Fast);
    }
}
