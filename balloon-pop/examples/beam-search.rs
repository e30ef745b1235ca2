//! A beam search, in its plainest form. It plays the board that `balloon-pop --seed 1` deals.
//!
//! ```sh
//! cargo run --release --example beam-search 100
//! ```
//!
//! There are far too many games to try them all. A *greedy* player goes to the other extreme: it
//! always makes the move that looks best, and never finds out what another would have led to.
//!
//! A beam search lies between the two. It keeps a fixed number of games, the *beam*. That number is
//! its *width*, and the program's one argument. In each round it tries every move in every game,
//! and keeps the best of the results. With a width of 1, it is the greedy player.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::env;
use std::error::Error;
use std::process::ExitCode;

use balloon_pop::assignment::Board;
use balloon_pop::game::{Game, random_board};
use balloon_pop::{Position, Random};

/// Each game of the beam keeps all of its earlier boards, so a wider one would fill the memory.
const MAX_WIDTH: usize = 1000;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let argument = env::args().nth(1).ok_or("usage: beam-search WIDTH")?;
    let width: usize = argument
        .parse()
        .map_err(|_| "the width must be a whole number")?;
    if !(1..=MAX_WIDTH).contains(&width) {
        return Err(format!("the width must be from 1 to {MAX_WIDTH}").into());
    }
    let best = beam_search(deal(15, 12, 1), width);
    println!("{} points in {} moves", score(&best), best.moves().len());
    Ok(())
}

fn deal(rows: usize, cols: usize, seed: u64) -> Game {
    const COLORS: usize = 4;
    let board = random_board(rows, cols, COLORS, &mut Random::new(seed));
    Game::new(board.expect("the size is within the limits"))
}

/// The best finished game that it finds.
fn beam_search(start: Game, width: usize) -> Game {
    let mut best = start.clone();
    let mut beam = vec![start];
    while !beam.is_empty() {
        let mut results = try_every_move(&beam);
        for game in &results {
            let is_finished = !game.board().can_pop();
            if is_finished && score(game) > score(&best) {
                best = game.clone();
            }
        }
        results.sort_by_cached_key(|game| Reverse(rank(game)));
        results.truncate(width);
        beam = results;
    }
    best
}

/// How well a game seems to be going. A better guess here is worth more than a wider beam.
fn rank(game: &Game) -> usize {
    score(game)
}

fn score(game: &Game) -> usize {
    game.board().score()
}

/// Each different board that one move leads to.
fn try_every_move(beam: &[Game]) -> Vec<Game> {
    let mut results = Vec::new();
    let mut seen = HashSet::new();
    for game in beam {
        for position in moves(game.board()) {
            let mut next = game.clone();
            next.play(position).expect("it is a cluster");
            // Two moves can often be made in either order. Copies would crowd out the other games.
            let is_new = seen.insert((next.board().to_string(), score(&next)));
            if is_new {
                results.push(next);
            }
        }
    }
    results
}

/// One position in each cluster that can be popped.
fn moves(board: &Board) -> Vec<Position> {
    // `pop` does not float, so popping every cluster of a copy finds each of them just once.
    let mut copy = board.clone();
    let mut moves = Vec::new();
    for row in 0..board.rows() {
        for col in 0..board.cols() {
            let position = Position::new(row, col);
            if copy.pop(position) > 0 {
                moves.push(position);
            }
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes moves with the assignment's own operations. Each has to pop something.
    fn replay(game: &Game) -> Board {
        let mut board = game.first_board().clone();
        for &position in game.moves() {
            assert!(board.pop(position) >= 2);
            while !board.is_compact() {
                board.float_one_step();
            }
        }
        board
    }

    /// Always pops the largest cluster.
    fn greedy_score(mut game: Game) -> usize {
        let size = |game: &Game, position| game.board().clone().pop(position);
        while let Some(largest) = moves(game.board())
            .into_iter()
            .max_by_key(|&at| size(&game, at))
        {
            game.play(largest).unwrap();
        }
        score(&game)
    }

    #[test]
    fn games_are_legal_and_beat_the_greedy_player() {
        let mut beam_total = 0;
        let mut greedy_total = 0;
        for seed in 0..10 {
            let game = beam_search(deal(8, 8, seed), 20);
            let board = replay(&game);
            assert!(!board.can_pop());
            beam_total += board.score();
            greedy_total += greedy_score(deal(8, 8, seed));
        }
        assert!(
            beam_total > greedy_total,
            "{beam_total} against {greedy_total}"
        );
    }
}
