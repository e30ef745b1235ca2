//! A breadth-first search that shares no code with the crate.

use std::collections::{HashMap, VecDeque};

use sliding_puzzle::assignment::Puzzle;

/// The fewest moves to the goal, for every board that has a way there.
pub fn distances(rows: usize, cols: usize) -> HashMap<Vec<u16>, usize> {
    let goal: Vec<u16> = (1..(rows * cols) as u16).chain([0]).collect();
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        let steps = |at: usize| (at / cols).abs_diff(gap / cols) + (at % cols).abs_diff(gap % cols);
        for square in (0..tiles.len()).filter(|&square| steps(square) == 1) {
            let mut next = tiles.clone();
            next.swap(gap, square);
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

pub fn puzzle(tiles: &[u16], cols: usize) -> Puzzle {
    Puzzle::from_rows(&tiles.chunks(cols).collect::<Vec<_>>()).unwrap()
}
