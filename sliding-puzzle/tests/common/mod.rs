//! What the graded tests have in common. A board is drawn on one line, with `/` between its rows,
//! and with 0 for the gap.

use graded::{calling, expect, expect_grid, expect_text, fail, grid, if_it_works, relying_on};
use sliding_puzzle::assignment::{GAP, MAX_SIDE, MIN_SIDE, Puzzle, PuzzleError, Tile};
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

/// Whether a side is the shortest or the longest that is allowed.
pub fn is_at_a_limit(rows: usize, cols: usize) -> bool {
    [rows, cols]
        .iter()
        .any(|&side| side == MIN_SIDE || side == MAX_SIDE)
}

/// `None` if a board at a limit is refused. The case is then skipped, so that a limit that is off
/// by one costs only the tests that are about it.
pub fn puzzle(drawing: &str) -> Option<Puzzle> {
    calling(format!("from_rows with the rows{}", grid(drawing)));
    let rows = rows_of(drawing);
    relying_on("from_rows", || match Puzzle::from_rows(&rows) {
        Err(PuzzleError::Size) if is_at_a_limit(rows.len(), rows[0].len()) => None,
        result => Some(accepted(result)),
    })
}

/// Checks both `tiles` and `gap`.
fn expect_puzzle(puzzle: &Puzzle, last_call: &str, expected: &str) {
    calling(format!("tiles, after {last_call}"));
    expect_grid("the tiles", &draw(puzzle), expected);
    if is_gap_right_for_the_goal() {
        expect_gap(puzzle, last_call, expected);
    }
}

/// If it is not, the mistake costs the step `solved`, and the other steps do not ask for the gap.
fn is_gap_right_for_the_goal() -> bool {
    let gap = if_it_works(|| Puzzle::solved(3, 4).map(|goal| goal.gap()));
    gap == Some(Ok(Position::new(2, 3)))
}

fn expect_gap(puzzle: &Puzzle, last_call: &str, drawing: &str) {
    let gap = gap_of(drawing).expect("every drawing has a gap");
    calling(format!("gap, after {last_call}"));
    expect("the gap", puzzle.gap(), gap);
}

pub fn expect_solved(rows: usize, cols: usize, expected: &str) {
    let call = format!("solved({rows}, {cols})");
    calling(&call);
    let puzzle = accepted(Puzzle::solved(rows, cols));
    expect_puzzle(&puzzle, &call, expected);
    expect_gap(&puzzle, &call, expected);
}

pub fn expect_no_goal(rows: usize, cols: usize) {
    calling(format!("solved({rows}, {cols})"));
    let error = Puzzle::solved(rows, cols).err();
    expect("the error", error, Some(PuzzleError::Size));
}

pub fn expect_accepted(drawing: &str) {
    let call = format!("from_rows with the rows{}", grid(drawing));
    calling(&call);
    let puzzle = accepted(Puzzle::from_rows(&rows_of(drawing)));
    expect_puzzle(&puzzle, &call, drawing);
}

pub fn expect_refused(drawing: &str, error: PuzzleError) {
    let rows = rows_of(drawing);
    calling(format!("from_rows with {:.300}", format!("{rows:?}")));
    expect("the error", Puzzle::from_rows(&rows).err(), Some(error));
}

/// Checks the text, but not the white space at the ends of its lines.
pub fn expect_display(drawing: &str, expected: &str) {
    let without_ends = |text: &str| {
        text.trim_end()
            .lines()
            .map(str::trim_end)
            .collect::<Vec<_>>()
            .join("\n")
    };
    if display(drawing).is_some_and(|text| without_ends(&text) != without_ends(expected)) {
        expect_exact_display(drawing, expected);
    }
}

pub fn expect_exact_display(drawing: &str, expected: &str) {
    if let Some(text) = display(drawing) {
        expect_text("the text", &text, expected);
    }
}

fn display(drawing: &str) -> Option<String> {
    let puzzle = puzzle(drawing)?;
    calling(format!("to_string, which uses fmt, on{}", grid(drawing)));
    Some(puzzle.to_string())
}

/// Makes the moves one after another. Each comes with the board that it should leave.
pub fn expect_slides(start: &str, moves: &[(Direction, impl AsRef<str>)]) {
    let Some(mut puzzle) = puzzle(start) else {
        return;
    };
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

/// The same, for a test that is not about the names of the directions. If `slide` has two of them
/// the wrong way round, it is called with the names that it understands.
pub fn expect_moves(start: &str, moves: &[(Direction, impl AsRef<str>)]) {
    let mut renamed = Vec::new();
    for (direction, after) in moves {
        if is_backward(*direction) {
            renamed.push((direction.opposite(), after));
        } else {
            renamed.push((*direction, after));
        }
    }
    expect_slides(start, &renamed);
}

/// Whether `slide` moves the gap in this direction, and not the tile.
fn is_backward(direction: Direction) -> bool {
    let drawing = "1 2 3/4 0 5/6 7 8";
    let mut puzzle = puzzle(drawing).expect("it is not at a limit");
    calling(format!("slide({direction:?}) on{}", grid(drawing)));
    puzzle.slide(direction);
    let tiles = puzzle.tiles();
    let ahead = tiles.neighbor(Position::new(1, 1), direction);
    ahead.is_some_and(|square| tiles[square] == GAP)
}

pub fn expect_is_solved(drawing: &str, expected: bool) {
    let Some(puzzle) = puzzle(drawing) else {
        return;
    };
    calling(format!("is_solved on{}", grid(drawing)));
    expect("the answer", puzzle.is_solved(), expected);
}

pub fn expect_is_solvable(drawing: &str, expected: bool) {
    let Some(puzzle) = puzzle(drawing) else {
        return;
    };
    calling(format!("is_solvable on{}", grid(drawing)));
    expect("the answer", puzzle.is_solvable(), expected);
}

/// Deals some boards. Each must have the right size, tiles and gap, and must not be the goal.
pub fn deals(count: usize, rows: usize, cols: usize, seed: u64) -> Vec<Puzzle> {
    let can_ask_for_gap = is_gap_right_for_the_goal();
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
        if can_ask_for_gap {
            let drawing = draw(&deal);
            let what = format!("gap() of the board that it dealt:{}", grid(&drawing));
            expect(
                &what,
                deal.gap(),
                gap_of(&drawing).expect("it has each tile"),
            );
        }
        if tiles.cells() == goal(rows, cols) {
            fail(format!("It dealt the goal itself:{}", grid(&draw(&deal))));
        }
        deals.push(deal);
    }
    deals
}

/// Like [`deals`], but there are none if a size at a limit is refused.
pub fn deals_if_accepted(count: usize, rows: usize, cols: usize, seed: u64) -> Vec<Puzzle> {
    calling(format!("shuffled({rows}, {cols}, ..)"));
    if is_at_a_limit(rows, cols) && Puzzle::shuffled(rows, cols, &mut Random::new(seed)).is_err() {
        return Vec::new();
    }
    deals(count, rows, cols, seed)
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

/// Deals one large board, and checks that its tiles are as far from home as chance would put them.
/// Random moves from the goal leave them much nearer.
pub fn expect_well_mixed(side: usize, seed: u64) {
    let deal = &deals(1, side, side, seed)[0];
    let mut total = 0;
    for square in deal.tiles().positions() {
        let squares = side * side;
        let index = (usize::from(deal.tiles()[square]) + squares - 1) % squares;
        total += square.distance(Position::new(index / side, index % side));
    }
    // Two random squares are about a third of a side apart, both down and across. The average over
    // a fair deal strays from that by about 0.35, so one that is off by 2 is not fair.
    let expected = 2.0 * side as f64 / 3.0;
    let average = total as f64 / (side * side) as f64;
    if (average - expected).abs() > 2.0 {
        fail(format!(
            "On average, a tile should be about {expected:.0} steps from its place in the goal.\n\
             Here it is {average:.1} steps, so some boards are far likelier than others."
        ));
    }
}
