//! The hidden tests: many seeded boards, each compared with a model. No starter has this file.
//!
//! The model is a matrix of characters, and shares no code or method with the reference solution.
//! `score` and `undo` are compared with what the board's own `pop` did, so that a mistake in `pop`
//! costs only the points of `pop`.

mod common;

use balloon_pop::assignment::{BoardError, Color, Square};
use balloon_pop::{Position, Random};
use common::*;
use graded::{calling, expect, fail, grid, if_it_works, relying_on, safely};

const COLORS: &str = "^=o+*@";
const COLORS_AND_AIR: &str = "^=o+*@.";

/// Small boards come first, so that the first failure is easy to read.
fn sizes(random: &mut Random) -> Vec<(usize, usize)> {
    let mut sizes = Vec::new();
    for longest_side in [4, 8, 40] {
        for _ in 0..20 {
            sizes.push((
                1 + random.below(longest_side),
                1 + random.below(longest_side),
            ));
        }
    }
    sizes.extend([(1, 40), (40, 1), (40, 40)]);
    sizes
}

fn pick(symbols: &str, random: &mut Random) -> char {
    char::from(symbols.as_bytes()[random.below(symbols.len())])
}

#[derive(Clone)]
struct Model {
    squares: Vec<Vec<char>>,
}

impl Model {
    /// One board of each size, with squares picked from `symbols`.
    fn samples(symbols: &str, random: &mut Random) -> Vec<Self> {
        let mut models = Vec::new();
        for (rows, cols) in sizes(random) {
            let mut squares = vec![vec!['.'; cols]; rows];
            for square in squares.iter_mut().flatten() {
                *square = pick(symbols, random);
            }
            models.push(Self { squares });
        }
        models
    }

    /// The same, without those that a limit which is off by one would refuse.
    fn samples_within_the_limits(symbols: &str, random: &mut Random) -> Vec<Self> {
        let mut models = Self::samples(symbols, random);
        models.retain(|model| !is_at_a_limit((model.rows(), model.cols())));
        models
    }

    fn rows(&self) -> usize {
        self.squares.len()
    }

    fn cols(&self) -> usize {
        self.squares[0].len()
    }

    fn lines(&self) -> Vec<String> {
        self.squares.iter().map(String::from_iter).collect()
    }

    fn drawing(&self) -> String {
        self.lines().join("/")
    }

    fn any_square(&self, random: &mut Random) -> Position {
        at(random.below(self.rows()), random.below(self.cols()))
    }

    fn get(&self, position: Position) -> char {
        self.squares[position.row][position.col]
    }

    fn set(&mut self, position: Position, symbol: char) {
        self.squares[position.row][position.col] = symbol;
    }

    /// Every two squares that touch, in reading order.
    fn pairs(&self) -> Vec<(Position, Position)> {
        let mut pairs = Vec::new();
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                if row > 0 {
                    pairs.push((at(row - 1, col), at(row, col)));
                }
                if col > 0 {
                    pairs.push((at(row, col - 1), at(row, col)));
                }
            }
        }
        pairs
    }

    /// Marks the square, and spreads the mark to touching squares of its color until none is left.
    fn pop(&mut self, start: Position) -> usize {
        const MARK: char = '#';
        let color = self.get(start);
        if color == '.' {
            return 0;
        }
        self.set(start, MARK);
        let pairs = self.pairs();
        let mut count = 1;
        let mut count_before = 0;
        while count > count_before {
            count_before = count;
            for &(a, b) in pairs.iter().chain(pairs.iter().rev()) {
                let symbols = (self.get(a), self.get(b));
                if symbols == (MARK, color) || symbols == (color, MARK) {
                    self.set(a, MARK);
                    self.set(b, MARK);
                    count += 1;
                }
            }
        }
        if count == 1 {
            self.set(start, color);
            return 0;
        }
        for square in self.squares.iter_mut().flatten() {
            if *square == MARK {
                *square = '.';
            }
        }
        count
    }

    fn column(&self, col: usize) -> String {
        self.squares.iter().map(|row| row[col]).collect()
    }

    fn is_compact(&self) -> bool {
        (0..self.cols()).all(|col| !self.column(col).trim_end_matches('.').contains('.'))
    }

    /// In each column, the topmost air moves to the bottom.
    fn float_one_step(&mut self) {
        for col in 0..self.cols() {
            let column = self.column(col);
            if column.contains('.') {
                let floated = column.replacen('.', "", 1) + ".";
                for (row, symbol) in floated.chars().enumerate() {
                    self.squares[row][col] = symbol;
                }
            }
        }
    }

    fn picture(&self) -> String {
        let border = format!("    +{}-+\n", "--".repeat(self.cols()));
        let mut picture = border.clone();
        for (number, row) in self.squares.iter().enumerate() {
            let symbols: String = row.iter().flat_map(|&symbol| [symbol, ' ']).collect();
            picture += &format!("{number:>3} | {symbols}|\n");
        }
        let numbers: Vec<String> = (0..self.cols()).map(|col| format!("{col:02}")).collect();
        let tens: Vec<&str> = numbers.iter().map(|number| &number[..1]).collect();
        let units: Vec<&str> = numbers.iter().map(|number| &number[1..]).collect();
        let indent = "      ";
        picture + &border + indent + &tens.join(" ") + "\n" + indent + &units.join(" ") + "\n"
    }
}

mod from_symbols {
    use super::*;

    fn expect_model_refused(model: &Model, error: BoardError) {
        let lines = model.lines();
        let rows: Vec<&str> = lines.iter().map(String::as_str).collect();
        expect_refused(&rows, error);
    }

    #[test]
    fn takes_every_size_up_to_the_limit() {
        safely(|| {
            let random = &mut Random::new(1);
            for model in Model::samples(COLORS_AND_AIR, random) {
                expect_size(&model.drawing());
                let too_long = 41 + random.below(20);
                let too_tall = filled(too_long, model.cols(), "^");
                let too_wide = filled(model.rows(), too_long, "^");
                for drawing in [too_tall, too_wide] {
                    expect_refused(&drawing.split('/').collect::<Vec<_>>(), BoardError::Size);
                }
            }
        });
    }

    #[test]
    fn finds_a_fault_anywhere() {
        safely(|| {
            expect_size("^^/==");
            let random = &mut Random::new(2);
            for model in Model::samples_within_the_limits(COLORS_AND_AIR, random) {
                board(&model.drawing());
                let position = model.any_square(random);
                let symbol = pick("xO0#-? ", random);
                let mut stray = model.clone();
                stray.set(position, symbol);
                expect_model_refused(&stray, BoardError::Symbol(symbol, position));

                let length = 2 + random.below(38);
                if position.row > 0 && length != model.cols() {
                    let mut ragged = model.clone();
                    ragged.squares[position.row].resize(length, '^');
                    expect_model_refused(&ragged, BoardError::Ragged(position.row));
                }
            }
        });
    }

    #[test]
    fn puts_a_bad_size_first_and_names_any_character() {
        safely(|| {
            expect_size("^^/==");
            expect_refused(&["x"; 41], BoardError::Size);
            expect_refused(&["", "^"], BoardError::Size);
            expect_refused(&[&"^".repeat(41), "^"], BoardError::Size);
            expect_refused(&["^é"], BoardError::Symbol('é', at(0, 1)));
        });
    }
}

mod balloon {
    use super::*;

    #[test]
    fn finds_every_square() {
        safely(|| {
            for model in Model::samples(COLORS_AND_AIR, &mut Random::new(3)) {
                let drawing = model.drawing();
                expect_each_square(&drawing);
            }
        });
    }

    #[test]
    fn knows_where_each_board_ends() {
        safely(|| {
            let random = &mut Random::new(4);
            for model in Model::samples("*", random) {
                let drawing = model.drawing();
                let inside = model.any_square(random);
                expect_balloon(&drawing, inside, Square::Balloon(Color::Purple));
                expect_balloon(&drawing, at(inside.row, model.cols()), Square::OffBoard);
                expect_balloon(&drawing, at(model.rows(), inside.col), Square::OffBoard);
            }
        });
    }
}

mod display {
    use super::*;

    fn compare_pictures(symbols: &str, seed: u64) {
        for model in Model::samples(symbols, &mut Random::new(seed)) {
            expect_display(&model.drawing(), &model.picture());
        }
    }

    #[test]
    fn draws_full_boards_of_every_size() {
        safely(|| compare_pictures(COLORS, 19));
    }

    #[test]
    fn draws_boards_with_air() {
        safely(|| compare_pictures(COLORS_AND_AIR, 5));
    }

    #[test]
    fn ends_the_lines_of_every_board() {
        safely(|| {
            for model in Model::samples(COLORS_AND_AIR, &mut Random::new(20)) {
                expect_line_ends(&model.drawing());
            }
        });
    }
}

mod random {
    use super::*;

    #[test]
    fn takes_every_size_and_number_of_colors_within_the_limits() {
        safely(|| {
            let random = &mut Random::new(6);
            for (rows, cols) in sizes(random) {
                let colors = 2 + random.below(5);
                deal(rows, cols, colors, &mut Random::new(1));
                expect_no_deal(rows + 40, cols, colors, BoardError::Size);
                expect_no_deal(rows, cols + 40, colors, BoardError::Size);
                expect_no_deal(rows, cols, colors + 5, BoardError::Colors);
                expect_no_deal(rows + 40, cols, colors + 5, BoardError::Size);
            }
        });
    }

    #[test]
    fn every_color_is_as_likely_as_the_next() {
        safely(|| {
            let random = &mut Random::new(21);
            for colors in 2..=6 {
                let squares: String = (0..10).map(|_| deal(30, 30, colors, random)).collect();
                // A fair count strays by under 50, as a rule, so one that is off by 300 is not fair.
                let expected = 9000 / colors;
                for symbol in COLORS[..colors].chars() {
                    let count = squares.matches(symbol).count();
                    if count.abs_diff(expected) > 300 {
                        fail(format!(
                            "Of 9,000 squares, {count} are {symbol}, not about {expected}."
                        ));
                    }
                }
            }
        });
    }

    #[test]
    fn each_square_is_drawn_on_its_own() {
        safely(|| {
            for colors in 2..=6 {
                let drawing = deal(39, 39, colors, &mut Random::new(7));
                let squares = drawing.split('/').map(|row| row.chars().collect());
                let model = Model {
                    squares: squares.collect(),
                };
                let mut pairs = model.pairs();
                // One pair in `colors` is alike. A fair deal strays from that by under 25, as a
                // rule, so one that is off by 150 is not fair.
                let expected = pairs.len() / colors;
                pairs.retain(|&(a, b)| model.get(a) == model.get(b));
                if pairs.len().abs_diff(expected) > 150 {
                    let alike = pairs.len();
                    fail(format!(
                        "{alike} touching pairs are alike, not about {expected}."
                    ));
                }
            }
        });
    }
}

mod pop {
    use super::*;

    fn compare_pops(symbols: &str, seed: u64) {
        let random = &mut Random::new(seed);
        for mut model in Model::samples(symbols, random) {
            let before = model.drawing();
            let position = model.any_square(random);
            let count = model.pop(position);
            expect_pop(&before, position, count, &model.drawing());
        }
    }

    #[test]
    fn small_clusters_and_lone_balloons() {
        safely(|| compare_pops(COLORS, 8));
    }

    #[test]
    fn large_winding_clusters() {
        safely(|| compare_pops("^^^^^^=+o", 9));
    }

    #[test]
    fn clusters_among_air() {
        safely(|| compare_pops("@@*.", 10));
    }

    #[test]
    fn clones_do_not_change_each_other() {
        safely(|| {
            let random = &mut Random::new(22);
            for mut model in Model::samples_within_the_limits("^^=", random) {
                let before = model.drawing();
                let position = model.any_square(random);
                model.pop(position);
                expect_pop_of_a_copy(&before, position, &model.drawing());
            }
        });
    }
}

mod score {
    use super::*;

    #[test]
    fn adds_up_over_a_game() {
        safely(|| {
            let random = &mut Random::new(11);
            let mut totals = Vec::new();
            for model in Model::samples_within_the_limits("^^^==+", random) {
                let drawing = model.drawing();
                let mut board = board(&drawing);
                calling(format!("pop ten times, and score, on{}", grid(&drawing)));
                let mut counts = Vec::new();
                let mut total = 0;
                for _ in 0..10 {
                    let count = board.pop(model.any_square(random));
                    counts.push(count);
                    total += count * count - count;
                    let what = format!("the score after pops of {counts:?}");
                    expect(&what, board.score(), total);
                }
                totals.push(total);
            }
            if totals.iter().all(|&total| total == totals[0]) {
                fail("Every game had the same score, so pop does not work yet.");
            }
        });
    }

    #[test]
    fn changes_only_with_a_pop_of_the_same_board() {
        safely(|| {
            let mut board = board("^^^/===");
            let story = "pop in row 0, pop on a clone in row 1, and float_one_step, on";
            calling(format!("{story}{}", grid("^^^/===")));
            board.pop(at(0, 0));
            board.clone().pop(at(1, 0));
            if_it_works(|| board.float_one_step());
            expect("the score", board.score(), 6);
        });
    }
}

mod can_pop {
    use super::*;

    #[test]
    fn finds_the_only_pair_of_a_board() {
        safely(|| {
            let random = &mut Random::new(12);
            for mut model in Model::samples("^=o+*.", random) {
                let pairs = model.pairs();
                for &(a, b) in &pairs {
                    if model.get(a) == model.get(b) {
                        model.set(b, '.');
                    }
                }
                expect_can_pop(&model.drawing(), false);

                let any = pairs.get(random.below(pairs.len().max(1)));
                for &(a, b) in [any, pairs.last()].into_iter().flatten() {
                    let mut with_pair = model.clone();
                    with_pair.set(a, '@');
                    with_pair.set(b, '@');
                    expect_can_pop(&with_pair.drawing(), true);
                }
            }
        });
    }
}

mod is_compact {
    use super::*;

    #[test]
    fn finds_the_only_hole_of_a_board() {
        safely(|| {
            let random = &mut Random::new(13);
            for mut model in Model::samples(COLORS_AND_AIR, random) {
                while !model.is_compact() {
                    model.float_one_step();
                }
                expect_is_compact(&model.drawing(), true);
                for _ in 0..3 {
                    let mut with_hole = model.clone();
                    with_hole.set(model.any_square(random), '.');
                    expect_is_compact(&with_hole.drawing(), with_hole.is_compact());
                }
            }
        });
    }
}

mod float_one_step {
    use super::*;

    fn compare_steps(symbols: &str, seed: u64) {
        for mut model in Model::samples(symbols, &mut Random::new(seed)) {
            let before = model.drawing();
            model.float_one_step();
            expect_float(&before, &model.drawing());
        }
    }

    #[test]
    fn boards_with_little_air() {
        safely(|| compare_steps(COLORS_AND_AIR, 14));
    }

    #[test]
    fn boards_with_much_air() {
        safely(|| compare_steps("^=....", 15));
    }
}

mod undo {
    use super::*;

    /// What a game calls beside `pop` and `undo`.
    #[derive(PartialEq)]
    enum Also {
        Nothing,
        Score,
        Float,
    }

    /// Mixes pops with undos, and then undoes all that is left.
    fn play_and_undo(model: &Model, also: &Also, random: &mut Random) -> usize {
        const TURNS: usize = 60;
        let drawing = model.drawing();
        let mut board = board(&drawing);
        calling(format!("many pops and undos on{}", grid(&drawing)));
        let mut undos = 0;
        // The drawing and the score before each pop that has not been undone.
        let mut history = Vec::new();
        for turn in 0..2 * TURNS {
            if turn < TURNS && random.chance(0.9) {
                let before = draw(&board, size_of(&drawing));
                let score = if *also == Also::Score {
                    board.score()
                } else {
                    0
                };
                if board.pop(model.any_square(random)) > 0 {
                    history.push((before, score));
                    if *also == Also::Float {
                        relying_on("float_one_step", || board.float_one_step());
                    }
                }
            } else if let Some((before, score)) = history.pop() {
                expect_undo(&mut board, &before);
                if *also == Also::Score {
                    expect("the score after an undo", board.score(), score);
                }
                undos += 1;
            } else {
                expect_nothing_to_undo(&mut board);
            }
        }
        undos
    }

    fn play_games(also: Also, seed: u64) {
        let random = &mut Random::new(seed);
        let mut undos = 0;
        // Drawing the board after every move is slow, so only some of the samples are played.
        for model in Model::samples_within_the_limits("^=o", random)
            .iter()
            .step_by(4)
        {
            undos += play_and_undo(model, &also, random);
        }
        if undos == 0 {
            fail("Nothing ever popped, so pop does not work yet.");
        }
    }

    #[test]
    fn restores_each_board_of_a_long_game() {
        safely(|| play_games(Also::Nothing, 16));
    }

    #[test]
    fn restores_each_score_of_a_long_game() {
        safely(|| play_games(Also::Score, 17));
    }

    #[test]
    fn takes_back_each_rise_of_a_long_game() {
        safely(|| play_games(Also::Float, 18));
    }

    #[test]
    fn goes_back_through_hundreds_of_pops_whatever_a_clone_does() {
        safely(|| {
            let two_rows = ["^^==".repeat(9), "++oo".repeat(9)].join("/");
            let drawing = [two_rows.as_str(); 18].join("/");
            let mut board = board(&drawing);
            let story = "pop on each pair, undo on a clone, and undo for each pop, on";
            calling(format!("{story}{}", grid(&drawing)));
            let mut pops = 0;
            for row in 0..36 {
                for col in (0..36).step_by(2) {
                    pops += usize::from(board.pop(at(row, col)) > 0);
                }
            }
            board.clone().undo();
            for _ in 1..pops {
                expect("what undo returns", board.undo(), true);
            }
            expect_undo(&mut board, &drawing);
            expect_nothing_to_undo(&mut board);
        });
    }
}
