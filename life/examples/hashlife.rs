//! HashLife, in its plainest form. It counts the cells of a built-in pattern after 2^N generations.
//!
//! ```sh
//! cargo run --release --example hashlife gosper-gun 40
//! ```
//!
//! It rests on three ideas.
//!
//! 1. **The plane is a tree.** A square of 2^n cells a side is made of four quarters, each of those
//!    of four smaller ones, and so on down to single cells. n is the square's *level*.
//! 2. **Equal squares are stored once**, and have one number, their `Id`.
//! 3. **The future of each square is remembered.** Nothing travels faster than one cell a
//!    generation. So a square of side 4n alone decides what its middle, of side 2n, holds after n
//!    generations. That middle is called its *future*.
//!
//! A regular pattern meets the same squares again and again, so nearly every future is looked up.

use std::collections::HashMap;
use std::env;
use std::error::Error;
use std::process::ExitCode;

use life::assignment::{Cell, Classic, EMPTY, Game, NORMAL};
use life::patterns;
use shared::AROUND;

/// Any further, and a coordinate or a count could overflow.
const MAX_EXPONENT: u32 = 59;

/// A square's place in the list of squares. The first two are the single cells, `EMPTY` and `NORMAL`.
type Id = usize;

/// Top left, top right, bottom left, bottom right.
type Quarters = [Id; 4];

struct Square {
    level: u32,
    quarters: Quarters,
    population: u128,
}

struct Universe {
    squares: Vec<Square>,
    ids: HashMap<Quarters, Id>,
    futures: HashMap<Id, Id>,
}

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
    let args: Vec<String> = env::args().skip(1).collect();
    if args.len() != 2 {
        return Err("usage: hashlife PATTERN N".into());
    }
    let cells = cells_of(&args[0])?;
    let exponent: u32 = args[1].parse().map_err(|_| "N must be a whole number")?;
    if exponent > MAX_EXPONENT {
        return Err(format!("N can be {MAX_EXPONENT} at most").into());
    }
    if !fits(&cells, exponent) {
        return Err("N is too small for this pattern; 6 or more will do".into());
    }
    let population = population_after(&cells, exponent);
    println!("Generation {}: population {population}", 1u64 << exponent);
    Ok(())
}

/// The x and y of each cell of a built-in pattern.
fn cells_of(name: &str) -> Result<Vec<(i64, i64)>, String> {
    let Some(found) = patterns::find(name) else {
        return Err(format!("there is no built-in pattern {name:?}; try acorn"));
    };
    let cells = found.pattern().cells;
    if cells.population().extrovert > 0 {
        return Err(format!(
            "{name} has extroverts, and this plays only the classic game"
        ));
    }
    Ok(cells.iter().map(|(x, y, _)| (x, y)).collect())
}

/// Whether the pattern, however it grows, is sure to stay within the middle that is computed.
fn fits(cells: &[(i64, i64)], exponent: u32) -> bool {
    // In the long run, a Conway pattern spreads by at most half a cell a generation.
    let limit = (1 << exponent) / 2;
    cells
        .iter()
        .all(|&(x, y)| x.abs() < limit && y.abs() < limit)
}

fn population_after(cells: &[(i64, i64)], exponent: u32) -> u128 {
    let mut universe = Universe::new();
    // To look n generations ahead takes a square of side 4n. This one has the origin in its middle.
    let level = exponent + 2;
    let corner = -(1 << (level - 1));
    let now = universe.build(cells, level, corner, corner);
    let future = universe.future(now);
    universe.squares[future].population
}

impl Universe {
    fn new() -> Self {
        let cell = |population| Square {
            level: 0,
            quarters: [0; 4],
            population,
        };
        Self {
            squares: vec![cell(0), cell(1)],
            ids: HashMap::new(),
            futures: HashMap::new(),
        }
    }

    /// Idea 2: the square with these quarters. It is stored only if it is new.
    fn join(&mut self, quarters: Quarters) -> Id {
        if let Some(&id) = self.ids.get(&quarters) {
            return id;
        }
        let id = self.squares.len();
        self.squares.push(Square {
            level: self.squares[quarters[0]].level + 1,
            quarters,
            population: quarters.iter().map(|&id| self.squares[id].population).sum(),
        });
        self.ids.insert(quarters, id);
        id
    }

    /// Idea 1: the square of this level whose top left cell is at (`left`, `top`).
    fn build(&mut self, cells: &[(i64, i64)], level: u32, left: i64, top: i64) -> Id {
        let side = 1 << level;
        let mut inside = cells.to_vec();
        inside.retain(|(x, y)| (left..left + side).contains(x) && (top..top + side).contains(y));
        if level == 0 {
            return if inside.is_empty() {
                EMPTY.into()
            } else {
                NORMAL.into()
            };
        }
        if inside.is_empty() {
            // All four quarters are the same, so one call will do.
            let empty = self.build(&[], level - 1, left, top);
            return self.join([empty; 4]);
        }
        let half = side / 2;
        let quarters = [
            self.build(&inside, level - 1, left, top),
            self.build(&inside, level - 1, left + half, top),
            self.build(&inside, level - 1, left, top + half),
            self.build(&inside, level - 1, left + half, top + half),
        ];
        self.join(quarters)
    }

    /// Idea 3. A future takes two rounds, each of half the time:
    ///
    /// ```text
    ///   4x4 pieces    after round one    after round two
    ///
    ///    a b c d
    ///    e f g h          1 2 3               w x
    ///    i j k l          4 5 6               y z
    ///    m n o p          7 8 9
    /// ```
    ///
    /// `1` is the future of the square `abef`, `2` that of `bcfg`, and `w` that of `1245`.
    fn future(&mut self, id: Id) -> Id {
        if let Some(&future) = self.futures.get(&id) {
            return future;
        }
        let pieces = self.pieces(id);
        let quarters = if self.squares[id].level == 2 {
            [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, col)| next_cell(&pieces, row, col))
        } else {
            let after_round_one: [[Id; 3]; 3] = self.round(&pieces);
            let [[w, x], [y, z]] = self.round(&after_round_one);
            [w, x, y, z]
        };
        let future = self.join(quarters);
        self.futures.insert(id, future);
        future
    }

    /// The quarters of a square's quarters, in rows.
    fn pieces(&self, id: Id) -> [[Id; 4]; 4] {
        let quarters = self.squares[id].quarters;
        let [a, b, c, d] = quarters.map(|quarter| self.squares[quarter].quarters);
        [
            [a[0], a[1], b[0], b[1]],
            [a[2], a[3], b[2], b[3]],
            [c[0], c[1], d[0], d[1]],
            [c[2], c[3], d[2], d[3]],
        ]
    }

    /// The future of each overlapping 2x2 group in an N by N grid of pieces. The result is M by M,
    /// where M is N - 1.
    fn round<const N: usize, const M: usize>(&mut self, pieces: &[[Id; N]; N]) -> [[Id; M]; M] {
        let mut futures = [[0; M]; M];
        for top in 0..M {
            let upper = pieces[top];
            let lower = pieces[top + 1];
            for left in 0..M {
                let group = self.join([upper[left], upper[left + 1], lower[left], lower[left + 1]]);
                futures[top][left] = self.future(group);
            }
        }
        futures
    }
}

/// One of 4x4 single cells, a generation later. Only here does the rule come in.
fn next_cell(cells: &[[Id; 4]; 4], row: usize, col: usize) -> Id {
    let mut neighbors = [EMPTY; 8];
    for (index, (down, right)) in AROUND.into_iter().enumerate() {
        let neighbor_row = (row as isize + down) as usize;
        let neighbor_col = (col as isize + right) as usize;
        neighbors[index] = cells[neighbor_row][neighbor_col] as Cell;
    }
    Id::from(Classic.next(cells[row][col] as Cell, neighbors))
}

#[cfg(test)]
mod tests {
    use life::engine::Simulation;

    use super::*;

    #[test]
    fn it_counts_what_the_fast_engines_do() {
        for name in ["glider", "pulsar", "diehard", "r-pentomino", "gosper-gun"] {
            for exponent in [6, 7, 10, MAX_EXPONENT] {
                let world = patterns::find(name)
                    .unwrap()
                    .pattern()
                    .into_world()
                    .unwrap();
                let mut fast = Simulation::new(&world).unwrap();
                fast.advance(1 << exponent).unwrap();
                let cells = cells_of(name).unwrap();
                assert!(fits(&cells, exponent));
                let population = population_after(&cells, exponent);
                assert_eq!(population, fast.population().total(), "{name} 2^{exponent}");
            }
        }
    }
}
