//! What the graded tests have in common. A board is drawn on one line, with `/` between its rows,
//! and with 0 for the gap.

use graded::{calling, expect, expect_grid, expect_text, fail, grid};
use sliding_puzzle::assignment::{GAP, Puzzle, PuzzleError, Tile};
use sliding_puzzle::{Direction, Position, Random};

/// Draws tiles that are given in reading order.
pub fn drawing_of(tiles: &[Tile], cols: usize) -> String {
    let mut rows = Vec::new();
    for row in tiles.chunks(cols) {
        let numbers: Vec<String> = row.iter().map(Tile::to_string).collect();
        rows.push(numbers.join(" "));
    }
    rows.join("/")
}

/// The tiles of the goal, in reading order.
pub fn goal(rows: usize, cols: usize) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = (1..(rows * cols) as Tile).collect();
    tiles.push(GAP);
    tiles
}

pub fn draw(puzzle: &Puzzle) -> String {
    drawing_of(puzzle.tiles().cells(), puzzle.tiles().cols())
}

fn rows_of(drawing: &str) -> Vec<Vec<Tile>> {
    let mut rows = Vec::new();
    for row in drawing.split_terminator('/') {
        let mut tiles = Vec::new();
        for number in row.split_whitespace() {
            tiles.push(number.parse::<Tile>().unwrap());
        }
        rows.push(tiles);
    }
    rows
}

fn gap_of(drawing: &str) -> Option<Position> {
    for (row, tiles) in rows_of(drawing).iter().enumerate() {
        if let Some(col) = tiles.iter().position(|&tile| tile == GAP) {
            return Some(Position::new(row, col));
        }
    }
    None
}

fn accepted(result: Result<Puzzle, PuzzleError>) -> Puzzle {
    match result {
        Ok(puzzle) => puzzle,
        Err(error) => fail(format!("It refused good arguments, with {error:?}.")),
    }
}

pub fn puzzle(drawing: &str) -> Puzzle {
    calling(format!("from_rows with the rows{}", grid(drawing)));
    accepted(Puzzle::from_rows(&rows_of(drawing)))
}

/// Checks both `tiles` and `gap`.
fn expect_puzzle(puzzle: &Puzzle, last_call: &str, expected: &str) {
    calling(format!("tiles, after {last_call}"));
    expect_grid("the tiles", &draw(puzzle), expected);
    let gap = gap_of(expected).expect("every drawing has a gap");
    calling(format!("gap, after {last_call}"));
    expect("the gap", puzzle.gap(), gap);
}

pub fn expect_solved(rows: usize, cols: usize, expected: &str) {
    let call = format!("solved({rows}, {cols})");
    calling(&call);
    expect_puzzle(&accepted(Puzzle::solved(rows, cols)), &call, expected);
}

pub fn expect_no_goal(rows: usize, cols: usize) {
    calling(format!("solved({rows}, {cols})"));
    let error = Puzzle::solved(rows, cols).err();
    expect("the error", error, Some(PuzzleError::Size));
}

pub fn expect_accepted(drawing: &str) {
    let call = format!("from_rows with the rows{}", grid(drawing));
    expect_puzzle(&puzzle(drawing), &call, drawing);
}

pub fn expect_refused(drawing: &str, error: PuzzleError) {
    let rows = rows_of(drawing);
    calling(format!("from_rows with {:.300}", format!("{rows:?}")));
    expect("the error", Puzzle::from_rows(&rows).err(), Some(error));
}

pub fn expect_display(drawing: &str, expected: &str) {
    let puzzle = puzzle(drawing);
    calling(format!("to_string, which uses fmt, on{}", grid(drawing)));
    expect_text("the text", &puzzle.to_string(), expected);
}

/// Makes the moves one after another. Each comes with the board that it should leave.
pub fn expect_slides(start: &str, moves: &[(Direction, impl AsRef<str>)]) {
    let mut puzzle = puzzle(start);
    let mut before = start;
    for (direction, after) in moves {
        let after = after.as_ref();
        let call = format!("slide({direction:?}) on{}", grid(before));
        calling(&call);
        let has_moved = puzzle.slide(*direction);
        expect_puzzle(&puzzle, &call, after);
        calling(&call);
        expect("what it returns", has_moved, before != after);
        before = after;
    }
}

pub fn expect_is_solved(drawing: &str, expected: bool) {
    let puzzle = puzzle(drawing);
    calling(format!("is_solved on{}", grid(drawing)));
    expect("the answer", puzzle.is_solved(), expected);
}

pub fn expect_is_solvable(drawing: &str, expected: bool) {
    let puzzle = puzzle(drawing);
    calling(format!("is_solvable on{}", grid(drawing)));
    expect("the answer", puzzle.is_solvable(), expected);
}

/// Deals some boards. Each must have the right size, tiles and gap, and must not be the goal.
pub fn deals(count: usize, rows: usize, cols: usize, seed: u64) -> Vec<Puzzle> {
    calling(format!("shuffled({rows}, {cols}, ..)"));
    let mut random = Random::new(seed);
    let mut deals = Vec::new();
    for _ in 0..count {
        let deal = accepted(Puzzle::shuffled(rows, cols, &mut random));
        let tiles = deal.tiles();
        expect("its size", (tiles.rows(), tiles.cols()), (rows, cols));

        let mut sorted = tiles.cells().to_vec();
        sorted.sort();
        if !sorted.into_iter().eq(0..(rows * cols) as Tile) {
            fail(format!("A tile is missing from{}", grid(&draw(&deal))));
        }
        let drawing = draw(&deal);
        let what = format!("gap() of the board that it dealt:{}", grid(&drawing));
        expect(
            &what,
            deal.gap(),
            gap_of(&drawing).expect("it has each tile"),
        );
        if tiles.cells() == goal(rows, cols) {
            fail(format!("It dealt the goal itself:{}", grid(&draw(&deal))));
        }
        deals.push(deal);
    }
    deals
}

/// A deal that trusts a wrong `is_solvable` costs the points of that step, and not of this one.
pub fn expect_fair(deal: &Puzzle, is_really_solvable: bool) {
    if !is_really_solvable && !deal.is_solvable() {
        fail(format!(
            "It dealt an unsolvable board:{}",
            grid(&draw(deal))
        ));
    }
}

pub fn expect_no_deal(rows: usize, cols: usize) {
    calling(format!("shuffled({rows}, {cols}, ..)"));
    let error = Puzzle::shuffled(rows, cols, &mut Random::new(1)).err();
    expect("the error", error, Some(PuzzleError::Size));
}
