//! What the graded tests have in common. A board is drawn on one line, with `/` between its rows.

use balloon_pop::assignment::{AIR, Board, BoardError, Color, MAX_SIDE, Square};
use balloon_pop::{Position, Random};
use graded::{calling, expect, expect_grid, expect_text, fail, grid, if_it_works, relying_on};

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

/// Whether a side is the shortest or the longest that is allowed.
pub fn is_at_a_limit((rows, cols): (usize, usize)) -> bool {
    [rows, cols]
        .iter()
        .any(|&side| side == 1 || side == MAX_SIDE)
}

pub fn board(drawing: &str) -> Board {
    match from_symbols(drawing) {
        Ok(board) => board,
        Err(error) => relying_on("from_symbols", || {
            fail(format!("It refused a good board, with {error:?}."))
        }),
    }
}

/// Like [`board`], but `None` if a board at a limit is refused. The case is then skipped, so that
/// a limit that is off by one costs only the step `from_symbols`.
pub fn board_if_accepted(drawing: &str) -> Option<Board> {
    if is_at_a_limit(size_of(drawing)) {
        from_symbols(drawing).ok()
    } else {
        Some(board(drawing))
    }
}

fn from_symbols(drawing: &str) -> Result<Board, BoardError> {
    calling(format!("from_symbols with the rows{}", grid(drawing)));
    let rows: Vec<&str> = drawing.split('/').collect();
    relying_on("from_symbols", || Board::from_symbols(&rows))
}

/// Draws a board of this size, asking it for nothing but `balloon`. Whatever is not a balloon is
/// drawn as air, so that a mistake in telling those apart costs only the step `balloon`.
pub fn draw(board: &Board, (rows, cols): (usize, usize)) -> String {
    let mut lines: Vec<String> = Vec::new();
    for row in 0..rows {
        let symbol = |col| match board.balloon(at(row, col)) {
            Square::Balloon(color) => color.symbol(),
            _ => AIR,
        };
        lines.push((0..cols).map(symbol).collect());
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
    let Some(board) = board_if_accepted(drawing) else {
        return;
    };
    calling(format!(
        "balloon at {} of{}",
        place(position),
        grid(drawing)
    ));
    expect("the square", board.balloon(position), expected);
}

/// Checks what `balloon` finds in each square of a new board.
pub fn expect_each_square(drawing: &str) {
    let Some(board) = board_if_accepted(drawing) else {
        return;
    };
    let drawn = grid(drawing);
    for (row, symbols) in drawing.split('/').enumerate() {
        for (col, symbol) in symbols.chars().enumerate() {
            let expected = Color::from_symbol(symbol).map_or(Square::Air, Square::Balloon);
            calling(format!("balloon at {} of{drawn}", place(at(row, col))));
            expect("the square", board.balloon(at(row, col)), expected);
        }
    }
}

/// Checks the picture, but not the white space at the ends of its lines.
pub fn expect_display(drawing: &str, expected: &str) {
    if let Some(picture) = picture(drawing) {
        expect_text("the picture", &with_right_ends(&picture), expected);
    }
}

/// Checks just that white space.
pub fn expect_line_ends(drawing: &str) {
    if let Some(picture) = picture(drawing) {
        expect("whether the picture is empty", picture.is_empty(), false);
        expect_text(
            "the ends of the lines",
            &picture,
            &with_right_ends(&picture),
        );
    }
}

fn picture(drawing: &str) -> Option<String> {
    let board = board_if_accepted(drawing)?;
    calling(format!("to_string, which uses fmt, on{}", grid(drawing)));
    Some(board.to_string())
}

fn with_right_ends(picture: &str) -> String {
    let lines: Vec<&str> = picture.trim_end().lines().map(str::trim_end).collect();
    lines.join("\n") + "\n"
}

/// Deals a board, checks its size and its symbols, and draws it.
pub fn deal(rows: usize, cols: usize, colors: usize, random: &mut Random) -> String {
    calling(format!("random({rows}, {cols}, {colors}, ..)"));
    let board = match Board::random(rows, cols, colors, random) {
        Ok(board) => board,
        Err(error) => fail(format!("It refused good arguments, with {error:?}.")),
    };
    // If `rows` and `cols` are wrong for other boards too, that costs the step `from_symbols`.
    let size_told = |board: &Board| if_it_works(|| (board.rows(), board.cols()));
    if size_told(&board) != Some((rows, cols)) {
        let lines = vec!["^".repeat(cols); rows];
        let drawn = if_it_works(|| Board::from_symbols(&lines).ok()).flatten();
        if drawn.is_some_and(|drawn| size_told(&drawn) == Some((rows, cols))) {
            let size = (board.rows(), board.cols());
            expect("its (rows(), cols())", size, (rows, cols));
        }
    }

    let drawing = draw(&board, (rows, cols));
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
    let Some(mut board) = board_if_accepted(before) else {
        return;
    };
    calling(format!("pop at {} of{}", place(position), grid(before)));
    expect("the count that it returns", board.pop(position), count);
    expect_board("the board afterward", &board, after);
}

pub fn expect_can_pop(drawing: &str, expected: bool) {
    let Some(board) = board_if_accepted(drawing) else {
        return;
    };
    calling(format!("can_pop on{}", grid(drawing)));
    expect("the answer", board.can_pop(), expected);
}

pub fn expect_is_compact(drawing: &str, expected: bool) {
    let Some(board) = board_if_accepted(drawing) else {
        return;
    };
    calling(format!("is_compact on{}", grid(drawing)));
    expect("the answer", board.is_compact(), expected);
}

pub fn expect_float(before: &str, after: &str) {
    let Some(mut board) = board_if_accepted(before) else {
        return;
    };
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

/// Pops a clone of a board, and then checks both. `after` is what the clone should look like.
pub fn expect_pop_of_a_copy(before: &str, position: Position, after: &str) {
    let original = board(before);
    let mut copy = original.clone();
    let call = format!("pop at {} of a clone of", place(position));
    calling(format!("{call}{}", grid(before)));
    copy.pop(position);
    expect_board("the clone afterward", &copy, after);
    expect_board("the original afterward", &original, before);
}
