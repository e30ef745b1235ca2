//! Choosing the color to save for last.
//!
//! The most common color is not always the best, and a full search for each would take long. So
//! each color gets a *trial*, which is a search with a narrow beam. Only the colors that score best
//! there, the *finalists*, get a search of the full width.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::beam::{self, Outcome};
use super::bitboard::Bitboard;
use super::column::Column;
use crate::assignment::Color;

/// How many colors get a full search. A trial is only a rough guide, so the runner-up gets one too.
pub const FINALISTS: usize = 2;

/// How many times narrower a trial is than a full search.
const TRIAL_DIVISOR: usize = 8;

/// Roughly the share of the time that the full searches take. The trials take the rest.
const FINALS_SHARE: f64 = 0.75;

/// The best game of all the searches. It calls `watch` with its progress, from 0 to 1.
pub fn best_game(start: &Bitboard, width: usize, watch: &(impl Fn(f64) + Sync)) -> Outcome {
    let trial_width = width.div_ceil(TRIAL_DIVISOR);
    // rayon's `into_par_iter` and `par_iter` are like `into_iter` and `iter`, on several threads.
    let mut trials: Vec<Outcome> = colors_to_try(start)
        .into_par_iter()
        .map(|color| beam::search(start, Column::filled(color), trial_width, |_| {}))
        .collect();
    trials.sort_by_key(|trial| Reverse(trial.score));

    let balloons_at_start = start.balloon_count();
    let on_round = |balloons_left| watch(progress(balloons_left, balloons_at_start));
    let finals: Vec<Outcome> = trials
        .par_iter()
        .take(FINALISTS)
        .map(|trial| beam::search(start, trial.saved_color, width, on_round))
        .collect();

    // A narrow beam can be lucky, so the trials compete too. Of equal scores, one from an
    // exhaustive search wins, since it is known to be optimal.
    trials
        .into_iter()
        .chain(finals)
        .max_by_key(|outcome| (outcome.score, outcome.is_exhaustive))
        .expect("at least one color was tried")
}

/// The colors on the board, the most common first. An empty board gets red, so that there is always
/// a search to take the result from.
fn colors_to_try(board: &Bitboard) -> Vec<Color> {
    let mut colors = Color::ALL.to_vec();
    colors.retain(|&color| board.count_of(color) > 0);
    colors.sort_by_key(|&color| Reverse(board.count_of(color)));
    if colors.is_empty() {
        colors.push(Color::Red);
    }
    colors
}

/// How much of the work is done, when a full search has this many balloons left.
fn progress(balloons_left: u32, balloons_at_start: u32) -> f64 {
    let share_left = f64::from(balloons_left) / f64::from(balloons_at_start.max(1));
    // The trials are over, so only the full searches have work left. That work grows with the
    // square of the number of balloons: see `width.rs`.
    1.0 - FINALS_SHARE * share_left.powi(2)
}
