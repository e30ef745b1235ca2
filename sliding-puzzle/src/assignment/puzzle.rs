//! The board, its moves, and the rule that tells which boards can be solved.

use std::fmt;

use shared::{Direction, Grid, Position, Random};

use super::{GAP, MAX_SIDE, MIN_SIDE, PuzzleError, Tile};

/// A board that holds each of its tiles once, and one gap.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    tiles: Grid<Tile>,
    /// Where [`GAP`] is, so that a move need not search for it.
    gap: Position,
}

impl Puzzle {
    /// The goal: the tiles in order, and the gap last.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::Size`].
    pub fn solved(rows: usize, cols: usize) -> Result<Self, PuzzleError> {
        check_size(rows, cols)?;
        let mut tiles = Grid::from_fn(rows, cols, |at| (at.row * cols + at.col + 1) as Tile);
        let gap = Position::new(rows - 1, cols - 1);
        tiles[gap] = GAP;
        Ok(Self { tiles, gap })
    }

    /// The board with these rows, such as `[[3, 1], [GAP, 2]]`. It need not be solvable.
    ///
    /// # Errors
    ///
    /// The first of [`PuzzleError::Size`] and [`PuzzleError::Ragged`] that applies. After those,
    /// [`PuzzleError::Stray`] or [`PuzzleError::Duplicate`].
    pub fn from_rows(rows: &[impl AsRef<[Tile]>]) -> Result<Self, PuzzleError> {
        let cols = rows.first().map_or(0, |top| top.as_ref().len());
        check_size(rows.len(), cols)?;
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != cols) {
            return Err(PuzzleError::Ragged(row));
        }
        let tiles = Grid::from_fn(rows.len(), cols, |at| rows[at.row].as_ref()[at.col]);
        check_tiles(tiles.cells())?;
        let gap = find_gap(&tiles);
        Ok(Self { tiles, gap })
    }

    /// A random board that can be solved and is not solved yet. Every such board is as likely as
    /// the next.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::Size`].
    pub fn shuffled(rows: usize, cols: usize, random: &mut Random) -> Result<Self, PuzzleError> {
        let mut puzzle = Self::solved(rows, cols)?;
        // Half of all orders can be solved, so this takes about two tries, and it favors none.
        while puzzle.is_solved() || !puzzle.is_solvable() {
            random.shuffle(puzzle.tiles.cells_mut());
            puzzle.gap = find_gap(&puzzle.tiles);
        }
        Ok(puzzle)
    }

    /// The tile on each square.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// The empty square.
    pub fn gap(&self) -> Position {
        self.gap
    }

    /// Slides a tile into the gap, and says whether there was one. If not, nothing changes.
    ///
    /// The direction is the tile's: [`Direction::Up`] moves the tile below the gap, and is
    /// impossible when the gap is in the bottom row.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let Some(tile) = self.tiles.neighbor(self.gap, direction.opposite()) else {
            return false;
        };
        self.tiles.swap(tile, self.gap);
        self.gap = tile;
        true
    }

    /// Whether the tiles are in order, with the gap last.
    pub fn is_solved(&self) -> bool {
        let mut squares = self.tiles.positions();
        squares.all(|square| self.home(self.tiles[square]) == square)
    }

    /// Whether some moves lead to the goal, for every size: odd or even, square or not.
    ///
    /// A search would take too long. A parity rule gives the answer: it relates how far the tiles
    /// are out of order to where the gap is, and no move changes what it says.
    pub fn is_solvable(&self) -> bool {
        // Take two counts: the swaps that sort the board, with the gap as one more tile, and the
        // steps from the gap to its corner. The solvable boards are those with an even sum.
        //
        // Following each tile to its home splits the squares into cycles. Sorting takes one swap
        // for each square, less one for each cycle, and any swap splits a cycle or joins two.
        //
        // Odd cannot be solved. A move is one swap, and therefore turns the first count from even
        // to odd or back. It also moves the gap one step, which does the same to the second. So
        // no move changes whether the sum is even, and at the goal it is 0.
        //
        // Even can be solved. On any board, rows and columns can be put in place one by one until
        // only the last 2x2 is left; `extras/solver/place.rs` shows how. With the gap in its corner,
        // the three tiles there have six orders, and three are even: the goal, and its tiles cycled
        // by one place or by two. Each lap of the gap around the 2x2 cycles them by one place.
        let swaps = self.swaps_to_sort();
        let steps = self.gap.distance(self.home(GAP));
        // A sum is even when both its parts are even, or both are odd.
        swaps % 2 == steps % 2
    }

    /// Sorts a copy, and counts the swaps. Each sends one tile home for good, so there are fewer
    /// swaps than tiles.
    fn swaps_to_sort(&self) -> usize {
        let mut tiles = self.tiles.clone();
        let mut swaps = 0;
        for square in tiles.positions() {
            while self.home(tiles[square]) != square {
                tiles.swap(square, self.home(tiles[square]));
                swaps += 1;
            }
        }
        swaps
    }

    /// Where a tile stands in the goal.
    fn home(&self, tile: Tile) -> Position {
        let rows = self.tiles.rows();
        let cols = self.tiles.cols();
        let number = if tile == GAP {
            rows * cols
        } else {
            usize::from(tile)
        };
        Position::new((number - 1) / cols, (number - 1) % cols)
    }
}

/// One row a line, with a tab between the squares and nothing for the gap. Every line ends with a
/// newline: `"3\t1\n\t2\n"`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.tiles.each_row() {
            let labels: Vec<String> = row.iter().map(|&tile| label(tile)).collect();
            writeln!(f, "{}", labels.join("\t"))?;
        }
        Ok(())
    }
}

fn check_size(rows: usize, cols: usize) -> Result<(), PuzzleError> {
    let sides = MIN_SIDE..=MAX_SIDE;
    if sides.contains(&rows) && sides.contains(&cols) {
        Ok(())
    } else {
        Err(PuzzleError::Size)
    }
}

/// A board of n squares must hold n different numbers below n.
fn check_tiles(tiles: &[Tile]) -> Result<(), PuzzleError> {
    let mut seen = vec![false; tiles.len()];
    for &tile in tiles {
        let number = usize::from(tile);
        if number >= tiles.len() {
            return Err(PuzzleError::Stray(tile));
        }
        if seen[number] {
            return Err(PuzzleError::Duplicate(tile));
        }
        seen[number] = true;
    }
    Ok(())
}

/// What is shown for a tile: its number, or nothing for the gap.
fn label(tile: Tile) -> String {
    if tile == GAP {
        String::new()
    } else {
        tile.to_string()
    }
}

fn find_gap(tiles: &Grid<Tile>) -> Position {
    let gap = tiles.positions().find(|&square| tiles[square] == GAP);
    gap.expect("n different numbers below n include 0")
}
