//! The hidden tests: many seeded boards, each compared with a model. No starter has this file.
//!
//! The model is a flat list of tiles. It tells solvable boards by counting inversions, where the
//! reference solution counts swaps.

mod common;

use common::*;
use graded::{calling, expect, fail, grid, if_it_works, safely};
use sliding_puzzle::assignment::{GAP, PuzzleError, Tile};
use sliding_puzzle::{Direction, Random};

/// Small boards come first, so that the first failure is easy to read. None is so large that a
/// solution in quadratic time would be too slow.
fn sizes(random: &mut Random) -> Vec<(usize, usize)> {
    let mut sizes = Vec::new();
    for spread in [3, 6, 16] {
        for _ in 0..15 {
            sizes.push((2 + random.below(spread), 2 + random.below(spread)));
        }
    }
    sizes.extend([(2, 100), (100, 3)]);
    sizes
}

#[derive(Clone)]
struct Model {
    tiles: Vec<Tile>,
    cols: usize,
}

impl Model {
    /// One board of each size, with its tiles in any order.
    fn samples(random: &mut Random) -> Vec<Self> {
        let mut models = Vec::new();
        for (rows, cols) in sizes(random) {
            let mut tiles = goal(rows, cols);
            random.shuffle(&mut tiles);
            models.push(Self { tiles, cols });
        }
        models
    }

    /// The same, without those that a limit which is off by one would refuse.
    fn samples_within_the_limits(random: &mut Random) -> Vec<Self> {
        let mut models = Self::samples(random);
        models.retain(|model| !is_at_a_limit(model.tiles.len() / model.cols, model.cols));
        models
    }

    fn drawing(&self) -> String {
        drawing_of(&self.tiles, self.cols)
    }

    fn gap(&self) -> usize {
        self.tiles.iter().position(|&tile| tile == GAP).unwrap()
    }

    fn slide(&mut self, direction: Direction) {
        let gap = self.gap();
        let col = gap % self.cols;
        let tile = match direction {
            Direction::Up if gap + self.cols < self.tiles.len() => gap + self.cols,
            Direction::Down if gap >= self.cols => gap - self.cols,
            Direction::Left if col + 1 < self.cols => gap + 1,
            Direction::Right if col > 0 => gap - 1,
            _ => gap,
        };
        self.tiles.swap(gap, tile);
    }

    /// An inversion is a pair of tiles in the wrong order. A move up or down takes one tile past
    /// `cols - 1` others, so it changes both terms of this sum by an odd or both by an even amount.
    fn is_solvable(&self) -> bool {
        let mut inversions = 0;
        for (index, &tile) in self.tiles.iter().enumerate() {
            let later = self.tiles[index..].iter();
            inversions += later.filter(|&&other| other != GAP && other < tile).count();
        }
        let rows_below_gap = (self.tiles.len() - 1) / self.cols - self.gap() / self.cols;
        let passed_on_the_way_down = rows_below_gap * (self.cols - 1);
        inversions % 2 == passed_on_the_way_down % 2
    }
}

mod solved {
    use super::*;

    #[test]
    fn numbers_boards_of_every_shape() {
        safely(|| {
            for (rows, cols) in sizes(&mut Random::new(13)) {
                if !is_at_a_limit(rows, cols) {
                    expect_solved(rows, cols, &drawing_of(&goal(rows, cols), cols));
                }
            }
        });
    }

    #[test]
    fn numbers_square_boards() {
        safely(|| {
            for side in [4, 5, 16, 17, 99] {
                expect_solved(side, side, &drawing_of(&goal(side, side), side));
            }
        });
    }

    #[test]
    fn takes_every_size_within_the_limits() {
        safely(|| {
            for (rows, cols) in sizes(&mut Random::new(1)) {
                expect_solved(rows, cols, &drawing_of(&goal(rows, cols), cols));
                expect_no_goal(rows + 99, cols);
                expect_no_goal(rows, cols + 99);
                expect_no_goal(1, cols);
                expect_no_goal(rows, 0);
            }
        });
    }
}

mod from_rows {
    use super::*;

    #[test]
    fn takes_tiles_in_any_order() {
        safely(|| {
            for model in Model::samples(&mut Random::new(2)) {
                expect_accepted(&model.drawing());
            }
        });
    }

    #[test]
    fn finds_a_wrong_tile_anywhere() {
        safely(|| {
            let random = &mut Random::new(3);
            for mut model in Model::samples_within_the_limits(random) {
                expect_accepted(&model.drawing());
                let count = model.tiles.len();
                let square = random.below(count);
                let other_square = (square + 1 + random.below(count - 1)) % count;

                let stray = (count + random.below(3)) as Tile;
                model.tiles[square] = stray;
                expect_refused(&model.drawing(), PuzzleError::Stray(stray));

                let duplicate = model.tiles[other_square];
                model.tiles[square] = duplicate;
                expect_refused(&model.drawing(), PuzzleError::Duplicate(duplicate));
            }
        });
    }

    #[test]
    fn finds_a_ragged_row_anywhere() {
        safely(|| {
            let random = &mut Random::new(4);
            for model in Model::samples_within_the_limits(random) {
                let drawing = model.drawing();
                expect_accepted(&drawing);
                let mut rows: Vec<&str> = drawing.split('/').collect();
                let row = 1 + random.below(rows.len() - 1);
                let (_first_tile, shorter) = rows[row].split_once(' ').unwrap();
                rows[row] = shorter;
                expect_refused(&rows.join("/"), PuzzleError::Ragged(row));
            }
        });
    }

    #[test]
    fn names_the_first_of_several_faults() {
        safely(|| {
            expect_accepted("1 2 3/4 5 6/7 8 0");
            expect_refused("1/2 3/4 5 0", PuzzleError::Size);
            expect_refused("1 2 3/4 5/6 7 8 0", PuzzleError::Ragged(1));
            expect_refused("1 1 99/4 5 6/7 0", PuzzleError::Ragged(2));
            expect_refused("1 65535 3/4 9 6/7 8 0", PuzzleError::Stray(65535));
            expect_refused("1 5 5/1 2 6/7 8 0", PuzzleError::Duplicate(5));
        });
    }
}

mod display {
    use super::*;

    fn compare_texts(seed: u64, check: fn(&str, &str)) {
        for model in Model::samples(&mut Random::new(seed)) {
            let mut text = String::new();
            for (square, &tile) in model.tiles.iter().enumerate() {
                if tile != GAP {
                    text += &tile.to_string();
                }
                let ends_row = square % model.cols == model.cols - 1;
                text.push(if ends_row { '\n' } else { '\t' });
            }
            check(&model.drawing(), &text);
        }
    }

    #[test]
    fn boards_of_every_shape() {
        safely(|| compare_texts(5, expect_display));
    }

    #[test]
    fn ends_of_the_lines_on_boards_of_every_shape() {
        safely(|| compare_texts(14, expect_exact_display));
    }
}

mod slide {
    use super::*;

    /// Each move, with the board that it leaves.
    fn moves_of(model: &Model, directions: &[Direction]) -> Vec<(Direction, String)> {
        let mut model = model.clone();
        let mut moves = Vec::new();
        for &direction in directions {
            model.slide(direction);
            moves.push((direction, model.drawing()));
        }
        moves
    }

    fn compare_possible_moves(seed: u64, check: fn(&str, &[(Direction, String)])) {
        for model in Model::samples(&mut Random::new(seed)) {
            let start = model.drawing();
            for direction in Direction::ALL {
                let moves = moves_of(&model, &[direction]);
                if moves[0].1 != start {
                    check(&start, &moves);
                }
            }
        }
    }

    #[test]
    fn single_moves_that_are_possible() {
        safely(|| compare_possible_moves(6, expect_moves));
    }

    #[test]
    fn each_direction_is_the_tiles() {
        safely(|| compare_possible_moves(15, expect_slides));
    }

    #[test]
    fn long_walks_that_run_into_the_edges() {
        safely(|| {
            let random = &mut Random::new(7);
            for model in Model::samples(random).into_iter().step_by(3) {
                let mut directions = Vec::new();
                for _ in 0..8 {
                    let direction = Direction::ALL[random.below(4)];
                    directions.extend(vec![direction; 1 + random.below(10)]);
                }
                expect_moves(&model.drawing(), &moves_of(&model, &directions));
            }
        });
    }
}

mod is_solved {
    use super::*;

    #[test]
    fn one_swap_anywhere_spoils_the_goal() {
        safely(|| {
            let random = &mut Random::new(8);
            for (rows, cols) in sizes(random) {
                expect_is_solved(&drawing_of(&goal(rows, cols), cols), true);
                let last = rows * cols - 1;
                for square in [0, random.below(last), last - 2, last - 1] {
                    let mut tiles = goal(rows, cols);
                    tiles.swap(square, square + 1);
                    expect_is_solved(&drawing_of(&tiles, cols), false);
                }
            }
        });
    }

    #[test]
    fn follows_the_tiles_as_they_slide() {
        safely(|| {
            expect_is_solved("1 2 3/4 5 6/7 8 0", true);
            expect_is_solved("1 2 3/4 5 6/7 0 8", false);
            let mut puzzle = puzzle("1 2 3/4 5 6/7 0 8").expect("it is not at a limit");
            for direction in [Direction::Left, Direction::Right, Direction::Right] {
                // Whether it slides the right way is the business of the step `slide`.
                if if_it_works(|| puzzle.slide(direction)).is_none() {
                    return;
                }
                calling(format!(
                    "is_solved after a slide, on{}",
                    grid(&draw(&puzzle))
                ));
                let is_goal = puzzle.tiles().cells() == goal(3, 3);
                expect("the answer", puzzle.is_solved(), is_goal);
            }
        });
    }
}

mod is_solvable {
    use super::*;

    fn compare_boards(width_parity: usize, seed: u64) {
        let random = &mut Random::new(seed);
        for mut model in Model::samples(random) {
            if model.cols % 2 == width_parity {
                for _ in 0..4 {
                    random.shuffle(&mut model.tiles);
                    expect_is_solvable(&model.drawing(), model.is_solvable());
                }
            }
        }
    }

    #[test]
    fn tiles_in_any_order_on_odd_widths() {
        safely(|| compare_boards(1, 9));
    }

    #[test]
    fn tiles_in_any_order_on_even_widths() {
        safely(|| compare_boards(0, 10));
    }

    #[test]
    fn tiles_in_any_order_on_large_boards() {
        safely(|| {
            let random = &mut Random::new(16);
            for cols in [39, 40] {
                let mut tiles = goal(40, cols);
                random.shuffle(&mut tiles);
                let mut model = Model { tiles, cols };
                let is_solvable = model.is_solvable();
                expect_is_solvable(&model.drawing(), is_solvable);
                // A swap of two tiles turns either answer into the other.
                let first = if model.gap() < 2 { 2 } else { 0 };
                model.tiles.swap(first, first + 1);
                expect_is_solvable(&model.drawing(), !is_solvable);
            }
        });
    }
}

mod shuffled {
    use super::*;

    #[test]
    fn deals_of_every_size_can_be_solved() {
        safely(|| {
            for (rows, cols) in sizes(&mut Random::new(11)) {
                expect_no_deal(rows + 99, cols);
                for deal in deals_if_accepted(2, rows, cols, 11) {
                    let tiles = deal.tiles().cells().to_vec();
                    expect_fair(&deal, Model { tiles, cols }.is_solvable());
                }
            }
        });
    }

    #[test]
    fn largest_board_of_the_tests_is_well_mixed() {
        safely(|| expect_well_mixed(40, 17));
    }

    #[test]
    fn each_tile_is_as_likely_on_every_square() {
        safely(|| {
            const SQUARES: usize = 12;
            let mut counts = [[0; SQUARES]; SQUARES];
            for deal in deals(200 * SQUARES, 3, 4, 12) {
                for (square, &tile) in deal.tiles().cells().iter().enumerate() {
                    counts[usize::from(tile)][square] += 1;
                }
            }
            // A fair count strays from 200 by about 14. One that is off by 80 is not fair.
            for (tile, on_each_square) in counts.iter().enumerate() {
                if on_each_square
                    .iter()
                    .any(|count| !(120..=280).contains(count))
                {
                    fail(format!(
                        "In 2,400 deals, tile {tile} should come about 200 times on each square.\n\
                         In reading order, it came {on_each_square:?}."
                    ));
                }
            }
        });
    }
}
