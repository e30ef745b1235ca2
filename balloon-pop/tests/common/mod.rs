//! What the graded tests have in common. A board is drawn on one line, with `/` between its rows.

use balloon_pop::assignment::{AIR, Board, BoardError, Color, Square};
use balloon_pop::{Position, Random};
use graded::{calling, expect, expect_grid, expect_text, fail, grid};

pub fn at(row: usize, col: usize) -> Position {
    Position::new(row, col)
}

/// `row 2, column 0`
pub fn place(position: Position) -> String {
    format!("row {}, column {}", position.row, position.col)
}

/// A drawing with the same symbol in every square.
pub fn filled(rows: usize, cols: usize, symbol: &str) -> String {
    vec![symbol.repeat(cols); rows].join("/")
}

/// The rows and columns of a drawing.
pub fn size_of(drawing: &str) -> (usize, usize) {
    let rows = drawing.split('/').count();
    let cols = drawing.find('/').unwrap_or(drawing.len());
    (rows, cols)
}

pub fn board(drawing: &str) -> Board {
    calling(format!("from_symbols with the rows{}", grid(drawing)));
    let rows: Vec<&str> = drawing.split('/').collect();
    match Board::from_symbols(&rows) {
        Ok(board) => board,
        Err(error) => fail(format!("It refused a good board, with {error:?}.")),
    }
}

/// Draws a board of this size, asking it for nothing but `balloon`. Whatever is not a balloon is
/// drawn as air, so that a mistake in telling those apart costs only the step `balloon`.
pub fn draw(board: &Board, (rows, cols): (usize, usize)) -> String {
    let mut lines = Vec::new();
    for row in 0..rows {
        let symbol = |col| match board.balloon(at(row, col)) {
            Square::Balloon(color) => color.symbol(),
            _ => AIR,
        };
        lines.push(String::from_iter((0..cols).map(symbol)));
    }
    lines.join("/")
}

pub fn expect_board(what: &str, board: &Board, expected: &str) {
    expect_grid(what, &draw(board, size_of(expected)), expected);
}

pub fn expect_size(drawing: &str) {
    let board = board(drawing);
    calling(format!(
        "rows and cols, after from_symbols with{}",
        grid(drawing)
    ));
    let size = (board.rows(), board.cols());
    expect("its (rows(), cols())", size, size_of(drawing));
}

pub fn expect_refused(rows: &[&str], error: BoardError) {
    calling(format!("from_symbols with the rows {rows:?}"));
    expect("the error", Board::from_symbols(rows).err(), Some(error));
}

pub fn expect_balloon(drawing: &str, position: Position, expected: Square) {
    let board = board(drawing);
    calling(format!(
        "balloon at {} of{}",
        place(position),
        grid(drawing)
    ));
    expect("the square", board.balloon(position), expected);
}

/// Checks what `balloon` finds in each square of a new board.
pub fn expect_each_square(drawing: &str) {
    let board = board(drawing);
    let drawn = grid(drawing);
    for (row, symbols) in drawing.split('/').enumerate() {
        for (col, symbol) in symbols.chars().enumerate() {
            let expected = Color::from_symbol(symbol).map_or(Square::Air, Square::Balloon);
            calling(format!("balloon at {} of{drawn}", place(at(row, col))));
            expect("the square", board.balloon(at(row, col)), expected);
        }
    }
}

pub fn expect_display(drawing: &str, expected: &str) {
    let board = board(drawing);
    calling(format!("to_string, which uses fmt, on{}", grid(drawing)));
    expect_text("the picture", &board.to_string(), expected);
}

/// Deals a board, checks its size and its symbols, and draws it.
pub fn deal(rows: usize, cols: usize, colors: usize, random: &mut Random) -> String {
    calling(format!("random({rows}, {cols}, {colors}, ..)"));
    let board = match Board::random(rows, cols, colors, random) {
        Ok(board) => board,
        Err(error) => fail(format!("It refused good arguments, with {error:?}.")),
    };
    let size = (board.rows(), board.cols());
    expect("its (rows(), cols())", size, (rows, cols));

    let drawing = draw(&board, size);
    let allowed = &"^=o+*@"[..colors];
    if !drawing.chars().all(|c| c == '/' || allowed.contains(c)) {
        let drawn = grid(&drawing);
        fail(format!("Each square must be one of {allowed}:{drawn}"));
    }
    drawing
}

pub fn expect_no_deal(rows: usize, cols: usize, colors: usize, error: BoardError) {
    calling(format!("random({rows}, {cols}, {colors}, ..)"));
    let result = Board::random(rows, cols, colors, &mut Random::new(1));
    expect("the error", result.err(), Some(error));
}

pub fn expect_pop(before: &str, position: Position, count: usize, after: &str) {
    let mut board = board(before);
    calling(format!("pop at {} of{}", place(position), grid(before)));
    expect("the count that it returns", board.pop(position), count);
    expect_board("the board afterward", &board, after);
}

pub fn expect_can_pop(drawing: &str, expected: bool) {
    let board = board(drawing);
    calling(format!("can_pop on{}", grid(drawing)));
    expect("the answer", board.can_pop(), expected);
}

pub fn expect_is_compact(drawing: &str, expected: bool) {
    let board = board(drawing);
    calling(format!("is_compact on{}", grid(drawing)));
    expect("the answer", board.is_compact(), expected);
}

pub fn expect_float(before: &str, after: &str) {
    let mut board = board(before);
    calling(format!("float_one_step on{}", grid(before)));
    board.float_one_step();
    expect_board("the board afterward", &board, after);
}

pub fn expect_undo(board: &mut Board, after: &str) {
    expect("what undo returns", board.undo(), true);
    expect_board("the board after an undo", board, after);
}

pub fn expect_nothing_to_undo(board: &mut Board) {
    expect("what undo returns with no pop left", board.undo(), false);
}
