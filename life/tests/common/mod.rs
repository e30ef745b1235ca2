//! What the graded tests have in common. A board is drawn on one line, with `/` between its rows,
//! and with each square's number, or a dot for an empty one.

use graded::{
    calling, expect, expect_grid, expect_text, fail, grid, if_it_works, if_written, relying_on,
};
use life::assignment::{Board, Cell, EMPTY, Edge, Game, Kind};
use life::{Grid, Position};

/// A game of the tests' own, so that the board is graded apart from the rules.
pub struct Custom {
    /// What `next` does, in words.
    pub rule: &'static str,
    pub next: fn(Cell, [Cell; 8]) -> Cell,
}

/// Only here to lend its symbols.
const STILL: Custom = Custom {
    rule: "keep each cell",
    next: |cell, _| cell,
};

pub const ADD_ONE: Custom = Custom {
    rule: "add 1",
    next: |cell, _| cell + 1,
};

const CUSTOM_KINDS: [Kind; 3] = [kind('_'), kind('a'), kind('é')];

const fn kind(symbol: char) -> Kind {
    let color = [0, 0, 0];
    Kind { symbol, color }
}

impl Game for Custom {
    fn kinds(&self) -> &[Kind] {
        &CUSTOM_KINDS
    }

    fn next(&self, cell: Cell, neighbors: [Cell; 8]) -> Cell {
        (self.next)(cell, neighbors)
    }
}

pub fn at(row: usize, col: usize) -> Position {
    Position::new(row, col)
}

/// One row of a drawing.
pub fn numbers(cells: &[Cell]) -> String {
    let mut text = String::new();
    for &cell in cells {
        text.push(match cell {
            EMPTY => '.',
            1..=9 => char::from(b'0' + cell),
            _ => '?',
        });
    }
    text
}

fn cells_of(drawing: &str) -> Grid<Cell> {
    let rows: Vec<&[u8]> = drawing.split('/').map(str::as_bytes).collect();
    Grid::from_fn(rows.len(), rows[0].len(), |at| match rows[at.row][at.col] {
        b'.' => EMPTY,
        digit => digit - b'0',
    })
}

pub fn board(drawing: &str, edge: Edge) -> Board {
    calling(format!("Board::new with{}", grid(drawing)));
    relying_on("board", || Board::new(cells_of(drawing), edge))
}

/// A drawing of what `cells` gives.
pub fn drawing_of(board: &Board) -> String {
    let rows: Vec<String> = board.cells().each_row().map(numbers).collect();
    rows.join("/")
}

fn expect_cells(what: &str, board: &Board, expected: &str) {
    expect_grid(what, &drawing_of(board), expected);
}

/// Checks `cells` and `count`, both before and after a `set`.
pub fn expect_set(before: &str, position: Position, cell: Cell, after: &str) {
    let mut board = board(before, Edge::Dead);
    expect_cells_and_counts(&board, &format!("Board::new with{}", grid(before)), before);

    let Position { row, col } = position;
    let drawn = grid(before);
    let call = format!("set with the cell {cell} at row {row}, column {col} of{drawn}");
    calling(&call);
    board.set(position, cell);
    expect_cells_and_counts(&board, &call, after);
}

/// Checks that `cells`, `count` and `set` are all about the same generation, after each of two steps.
/// Whether that generation is right is the business of the step `step`.
pub fn expect_one_current_generation(start: &str) {
    let mut board = board(start, Edge::Dead);
    expect_cells_and_counts(&board, &format!("Board::new with{}", grid(start)), start);
    for call in ["one step", "two steps"] {
        calling(format!("step on{}", grid(start)));
        if if_it_works(|| board.step(&ADD_ONE)).is_some() {
            calling(format!("cells and count, after {call} from{}", grid(start)));
            let drawing = drawing_of(&board);
            if !counts_fit(&board, &drawing) {
                let drawn = grid(&drawing);
                fail(format!(
                    "They are about different boards. cells gives{drawn}"
                ));
            }
        }
        calling(format!("set with the cell 9 at the top left, after {call}"));
        board.set(at(0, 0), 9);
        expect("that square of cells", board.cells()[at(0, 0)], 9);
        board.set(at(0, 0), EMPTY);
    }
}

/// Whether `count` finds as many of each kind as this drawing has.
pub fn counts_fit(board: &Board, drawing: &str) -> bool {
    (0..=9).all(|kind| board.count(kind) == drawing.matches(&numbers(&[kind])).count())
}

fn expect_cells_and_counts(board: &Board, last_call: &str, drawing: &str) {
    calling(format!("cells, after {last_call}"));
    expect_cells("the cells", board, drawing);
    for kind in 0..=9 {
        let count = drawing.matches(&numbers(&[kind])).count();
        calling(format!("count({kind}), after {last_call}"));
        expect("the count", board.count(kind), count);
    }
}

/// Checks the text, but not whether its last line ends with a newline.
pub fn expect_draw(drawing: &str, expected: &str) {
    let text = draw(drawing);
    let text = text.strip_suffix('\n').unwrap_or(&text);
    expect_text("the text", &format!("{text}\n"), expected);
}

pub fn expect_last_newline(drawing: &str) {
    expect("the last character", draw(drawing).pop(), Some('\n'));
}

fn draw(drawing: &str) -> String {
    let board = board(drawing, Edge::Dead);
    let call = "draw, for a game whose kinds 0, 1 and 2 have the symbols _, a and é, on";
    calling(format!("{call}{}", grid(drawing)));
    board.draw(&STILL)
}

/// Checks which eight cells they are, but not their order.
pub fn expect_neighbors(drawing: &str, edge: Edge, position: Position, expected: [Cell; 8]) {
    let got = neighbors(drawing, edge, position);
    if !has_same_cells(got, expected) {
        expect("the neighbors", got, expected);
    }
}

pub fn neighbors(drawing: &str, edge: Edge, position: Position) -> [Cell; 8] {
    let board = board(drawing, edge);
    let Position { row, col } = position;
    let call = format!("neighbors at row {row}, column {col}, with Edge::{edge:?}, on");
    calling(format!("{call}{}", grid(drawing)));
    board.neighbors(position)
}

pub fn has_same_cells(mut a: [Cell; 8], mut b: [Cell; 8]) -> bool {
    a.sort();
    b.sort();
    a == b
}

/// The drawings are one generation after another.
pub fn expect_steps(edge: Edge, game: &Custom, drawings: &[impl AsRef<str>]) {
    let mut board = board(drawings[0].as_ref(), edge);
    for number in 1..drawings.len() {
        let before = drawings[number - 1].as_ref();
        let after = drawings[number].as_ref();
        let rule = game.rule;
        let call = format!("step, with Edge::{edge:?} and the rule \"{rule}\", on");
        calling(format!("{call}{}", grid(before)));
        board.step(game);
        if *board.cells() == cells_of(after) || has_stale_cells(&board, after) {
            continue;
        }
        if follows_its_own_neighbors(&board, before, edge, game) {
            return;
        }
        expect_cells(&format!("the board after step {number}"), &board, after);
    }
}

/// If `count` sees the right generation and `cells` another, that costs the points of `board`.
fn has_stale_cells(board: &Board, expected: &str) -> bool {
    let is_stale = || counts_fit(board, expected) && !counts_fit(board, &drawing_of(board));
    if_it_works(is_stale) == Some(true)
}

/// A step that trusts a wrong `neighbors` costs the points of `neighbors`, and not its own.
fn follows_its_own_neighbors(stepped: &Board, before: &str, edge: Edge, game: &Custom) -> bool {
    let cells = cells_of(before);
    let board = Board::new(cells.clone(), edge);
    let next = |at| game.next(cells[at], board.neighbors(at));
    let by_its_own = if_written(|| Grid::from_fn(cells.rows(), cells.cols(), next));
    by_its_own.as_ref() == Some(stepped.cells())
}

/// A game with this many kinds, whose symbols count up from `A`.
pub struct Letters(Vec<Kind>);

impl Letters {
    pub fn new(count: usize) -> Self {
        Self(('A'..).take(count).map(kind).collect())
    }
}

impl Game for Letters {
    fn kinds(&self) -> &[Kind] {
        &self.0
    }

    fn next(&self, cell: Cell, _neighbors: [Cell; 8]) -> Cell {
        cell
    }
}
