//! The hidden tests: many seeded boards, each compared with a model. No starter has this file.
//!
//! The two games have none, since their visible tests already try every possible input.

mod common;

use common::*;
use graded::{calling, expect, grid, if_it_works, safely};
use life::assignment::{Board, Cell, EMPTY, Edge};
use life::{Grid, Position, Random};

/// A matrix of cells. It shares no code with the reference solution.
#[derive(Clone)]
struct Model {
    cells: Vec<Vec<Cell>>,
}

impl Model {
    /// Boards with cells from 0 to 9. Small ones come first, so that a failure is easy to read.
    fn samples(random: &mut Random) -> Vec<Self> {
        let mut models = Vec::new();
        for longest_side in [3, 7, 40] {
            for _ in 0..12 {
                let rows = 1 + random.below(longest_side);
                let cols = 1 + random.below(longest_side);
                models.push(Self::random(rows, cols, random));
            }
        }
        models
    }

    fn random(rows: usize, cols: usize, random: &mut Random) -> Self {
        let mut cells = vec![vec![EMPTY; cols]; rows];
        for cell in cells.iter_mut().flatten() {
            *cell = random.below(10) as Cell;
        }
        Self { cells }
    }

    fn rows(&self) -> usize {
        self.cells.len()
    }

    fn cols(&self) -> usize {
        self.cells[0].len()
    }

    fn drawing(&self) -> String {
        let rows: Vec<String> = self.cells.iter().map(|row| numbers(row)).collect();
        rows.join("/")
    }

    fn any_square(&self, random: &mut Random) -> Position {
        at(random.below(self.rows()), random.below(self.cols()))
    }

    /// The board inside a frame, one square wide, of whatever lies past its edge.
    fn framed(&self, edge: Edge) -> Vec<Vec<Cell>> {
        let mut rows = Vec::new();
        for row in &self.cells {
            rows.push(with_ends(row, EMPTY, edge));
        }
        with_ends(&rows, vec![EMPTY; self.cols() + 2], edge)
    }

    fn step(&self, edge: Edge, game: &Custom) -> Self {
        let framed = self.framed(edge);
        let mut next = self.clone();
        for (row, cells) in next.cells.iter_mut().enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell = (game.next)(*cell, around(&framed, at(row, col)));
            }
        }
        next
    }
}

fn with_ends<T: Clone>(line: &[T], empty: T, edge: Edge) -> Vec<T> {
    let mut longer = line.to_vec();
    if edge == Edge::Wrap {
        longer.insert(0, line[line.len() - 1].clone());
        longer.push(line[0].clone());
    } else {
        longer.insert(0, empty.clone());
        longer.push(empty);
    }
    longer
}

/// The 3x3 block around a square, without its middle. The frame shifts it by one row and column.
fn around(framed: &[Vec<Cell>], Position { row, col }: Position) -> [Cell; 8] {
    let mut block = Vec::new();
    for line in &framed[row..row + 3] {
        block.extend_from_slice(&line[col..col + 3]);
    }
    block.remove(4);
    block.try_into().expect("nine less one is eight")
}

mod board {
    use super::*;

    #[test]
    fn holds_sets_and_counts_on_boards_of_every_shape() {
        safely(|| {
            let random = &mut Random::new(1);
            for mut model in Model::samples(random) {
                let before = model.drawing();
                let position = model.any_square(random);
                let cell = random.below(10) as Cell;
                model.cells[position.row][position.col] = cell;
                expect_set(&before, position, cell, &model.drawing());
            }
        });
    }

    #[test]
    fn counts_the_highest_kind_on_a_large_board() {
        safely(|| {
            calling("set and count on a 300x300 board that is full of the kind 255");
            let mut board = Board::new(Grid::new(300, 300, 255), Edge::Dead);
            board.set(at(299, 299), 254);
            expect(
                "that square of cells",
                board.cells().get(at(299, 299)),
                Some(&254),
            );
            expect("count(255)", board.count(255), 89_999);
        });
    }

    #[test]
    fn keeps_to_one_generation_on_boards_of_every_shape() {
        safely(|| {
            for model in Model::samples(&mut Random::new(11)) {
                expect_one_current_generation(&model.drawing().replace(|c: char| c > '6', "."));
            }
        });
    }
}

mod draw {
    use super::*;

    fn compare_pictures(kinds: Cell, seed: u64) {
        for mut model in Model::samples(&mut Random::new(seed)) {
            for cell in model.cells.iter_mut().flatten() {
                *cell %= kinds;
            }
            let drawing = model.drawing();
            let known = drawing
                .replace('.', "_")
                .replace('1', "a")
                .replace('2', "é");
            let text = known.replace(|c: char| c.is_ascii_digit(), "?");
            expect_draw(&drawing, &(text.replace('/', "\n") + "\n"));
        }
    }

    #[test]
    fn boards_of_every_shape() {
        safely(|| compare_pictures(3, 2));
    }

    #[test]
    fn every_unknown_kind() {
        safely(|| compare_pictures(10, 3));
    }

    #[test]
    fn current_generation_in_a_game_with_every_kind() {
        safely(|| {
            let mut board = board("12", Edge::Dead);
            calling(format!(
                "step, and draw for a game of 256 kinds, on{}",
                grid("12")
            ));
            if_it_works(|| board.step(&ADD_ONE));
            // Whether `step` and `cells` are right is the business of other tests.
            let drawing = drawing_of(&board);
            let text = board.draw(&Letters::new(256));
            expect("the number of squares", text.trim_end().len(), 2);
            if if_it_works(|| counts_fit(&board, &drawing)) == Some(true) {
                let letter = |&cell: &Cell| char::from(b'A' + cell);
                let expected: String = board.cells().cells().iter().map(letter).collect();
                expect("the row", text.trim_end(), expected.as_str());
            }
        });
    }

    #[test]
    fn last_newline_of_every_board() {
        safely(|| {
            for model in Model::samples(&mut Random::new(8)) {
                expect_last_newline(&model.drawing().replace(|c: char| c > '2', "."));
            }
        });
    }
}

mod neighbors {
    use super::*;

    fn compare_neighbors(models: &[Model], edge: Edge, random: &mut Random) {
        for model in models {
            let drawing = model.drawing();
            let framed = model.framed(edge);
            let any = model.any_square(random);
            // The four corners, a square on each side, and one anywhere.
            for row in [0, any.row, model.rows() - 1] {
                for col in [0, any.col, model.cols() - 1] {
                    let expected = around(&framed, at(row, col));
                    expect_neighbors(&drawing, edge, at(row, col), expected);
                }
            }
        }
    }

    #[test]
    fn dead_edges_on_boards_of_every_shape() {
        safely(|| {
            let random = &mut Random::new(4);
            compare_neighbors(&Model::samples(random), Edge::Dead, random);
        });
    }

    #[test]
    fn wrapping_edges_on_boards_of_every_shape() {
        safely(|| {
            let random = &mut Random::new(5);
            compare_neighbors(&Model::samples(random), Edge::Wrap, random);
        });
    }

    fn compare_on_long_boards(edge: Edge, seed: u64) {
        let random = &mut Random::new(seed);
        let sizes = [(3, 130), (130, 3), (2, 700), (700, 2)];
        let models = sizes.map(|(rows, cols)| Model::random(rows, cols, random));
        compare_neighbors(&models, edge, random);
    }

    #[test]
    fn dead_edges_on_boards_that_are_very_long() {
        safely(|| compare_on_long_boards(Edge::Dead, 9));
    }

    #[test]
    fn wrapping_edges_on_boards_that_are_very_long() {
        safely(|| compare_on_long_boards(Edge::Wrap, 12));
    }

    #[test]
    fn reading_order_on_boards_of_every_shape() {
        safely(|| {
            let random = &mut Random::new(10);
            let mut has_any_right = false;
            for model in Model::samples(random) {
                let position = model.any_square(random);
                for edge in [Edge::Dead, Edge::Wrap] {
                    let got = neighbors(&model.drawing(), edge, position);
                    let expected = around(&model.framed(edge), position);
                    // Which cells they are is the business of the other tests.
                    if has_same_cells(got, expected) {
                        expect("their order", got, expected);
                        has_any_right |= !expected.contains(&EMPTY);
                    }
                }
            }
            expect(
                "whether any eight live cells were found",
                has_any_right,
                true,
            );
        });
    }
}

mod step {
    use super::*;

    /// Every neighbor counts, and their order does not: that is graded with `neighbors`.
    const MIX: Custom = Custom {
        rule: "the last digit of 3 * cell + the sum of the neighbors",
        next: |cell, neighbors| (3 * cell + neighbors.iter().sum::<Cell>()) % 10,
    };

    fn compare_generations(edge: Edge, seed: u64) {
        for mut model in Model::samples(&mut Random::new(seed)) {
            let mut drawings = Vec::new();
            for _ in 0..5 {
                drawings.push(model.drawing());
                model = model.step(edge, &MIX);
            }
            expect_steps(edge, &MIX, &drawings);
        }
    }

    #[test]
    fn several_generations_with_dead_edges() {
        safely(|| compare_generations(Edge::Dead, 6));
    }

    #[test]
    fn several_generations_with_wrapping_edges() {
        safely(|| compare_generations(Edge::Wrap, 7));
    }
}
