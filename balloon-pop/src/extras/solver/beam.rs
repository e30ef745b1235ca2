//! The beam search, as the [parent module](super) describes it. Three details make it cheap:
//!
//! - Most moves are dropped, so a move is ranked without building its board. Only the best are
//!   then played.
//! - Moves in a different order often lead to the same board. The beam keeps only one copy.
//! - A board does not carry the list of moves that led to it. Each round records only the last move
//!   and the board that it was made on, and the best game is traced back from its end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;
use rayon::prelude::*;

use super::bitboard::Bitboard;
use super::clusters::Move;
use super::column::Column;
use super::rank::rank_moves;

/// How many boards a thread ranks at a time. One board is too little work to be worth handing over.
const BATCH_SIZE: usize = 32;

/// The best game that a search found.
pub struct Outcome {
    /// The color that it saved for last.
    pub saved_color: Column,
    pub score: i32,
    pub moves: Vec<Move>,
    /// No board had to be dropped, so every game was seen.
    pub is_exhaustive: bool,
}

/// A board of the beam, and the score with which it was reached.
struct Node {
    board: Bitboard,
    score: i32,
}

/// A move on one of the boards of a beam.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    /// That board's index in its beam. There are millions of steps, so a `u32` saves memory.
    parent: u32,
    chosen: Move,
}

/// A step that competes for a place in the next beam.
///
/// The derived order compares `rank` first, and then `step`, whose order `Reverse` turns around.
/// So the greatest candidate has the highest rank, and the earliest step among those. No two
/// candidates are equal, so they leave the heap in one order, however the threads ran.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: i32,
    step: Reverse<Step>,
}

/// What one round produces.
#[derive(Default)]
struct Round {
    /// The new beam, from the highest rank down.
    beam: Vec<Node>,
    /// For each board of the new beam, the step that led to it.
    steps: Vec<Step>,
    dropped_a_board: bool,
}

/// Searches with `width` boards at a time, saving one color for last. `saved_color` is a column
/// filled with that color, which is the form that [`Column::matches`] needs.
///
/// Before each round, `on_round` gets the number of balloons on the highest-ranked board.
pub fn search(
    start: &Bitboard,
    saved_color: Column,
    width: usize,
    on_round: impl Fn(u32),
) -> Outcome {
    let mut beam = vec![Node {
        board: start.clone(),
        score: 0,
    }];
    let mut steps_by_round: Vec<Vec<Step>> = Vec::new();
    // Until a game is finished, the best is the one with no moves.
    let mut best = Outcome {
        saved_color,
        score: 0,
        moves: Vec::new(),
        is_exhaustive: true,
    };

    // A finished game has no moves, so it leaves the beam. The search ends when all have left.
    while let Some(leader) = beam.first() {
        on_round(leader.board.balloon_count());
        let candidates = rank_candidates(&beam, saved_color);
        let round = keep_best(&beam, candidates, width);
        beam = round.beam;
        steps_by_round.push(round.steps);
        if round.dropped_a_board {
            best.is_exhaustive = false;
        }

        for (index, node) in beam.iter().enumerate() {
            if node.score > best.score && !node.board.can_pop() {
                best.score = node.score;
                best.moves = trace_back(&steps_by_round, index);
            }
        }
    }
    best
}

/// Ranks every move on every board, in parallel.
///
/// Only the best few will be needed, and a heap hands those out without sorting the rest.
fn rank_candidates(beam: &[Node], saved_color: Column) -> BinaryHeap<Candidate> {
    let batches: Vec<Vec<Candidate>> = beam
        .par_chunks(BATCH_SIZE)
        .enumerate()
        .map(|(number, batch)| rank_batch(batch, number * BATCH_SIZE, saved_color))
        .collect();
    BinaryHeap::from(batches.concat())
}

/// Ranks the moves on the part of a beam that starts at `first_index`.
fn rank_batch(batch: &[Node], first_index: usize, saved_color: Column) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (offset, node) in batch.iter().enumerate() {
        let parent = (first_index + offset) as u32;
        rank_moves(&node.board, node.score, saved_color, &mut |chosen, rank| {
            let step = Reverse(Step { parent, chosen });
            candidates.push(Candidate { rank, step });
        });
    }
    candidates
}

/// Plays the candidates from the best down, until there are `width` different boards.
fn keep_best(beam: &[Node], mut candidates: BinaryHeap<Candidate>, width: usize) -> Round {
    let mut round = Round::default();
    let mut seen = HashSet::default();
    while let Some(candidate) = candidates.pop() {
        let Reverse(step) = candidate.step;
        let parent = &beam[step.parent as usize];
        let (board, points) = parent.board.play(step.chosen);

        // The ranks of equal boards differ only by their scores, and the highest rank comes first.
        // So the first copy of a board has the best score, and later copies can be skipped.
        let is_new = seen.insert(board.clone());
        if !is_new {
            continue;
        }
        if round.beam.len() == width {
            round.dropped_a_board = true;
            break;
        }
        let score = parent.score + points;
        round.beam.push(Node { board, score });
        round.steps.push(step);
    }
    round
}

/// The moves that led to a board of the latest beam, found by going from each board to its parent.
fn trace_back(steps_by_round: &[Vec<Step>], mut index: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    for steps in steps_by_round.iter().rev() {
        let step = steps[index];
        moves.push(step.chosen);
        index = step.parent as usize;
    }
    moves.reverse();
    moves
}
