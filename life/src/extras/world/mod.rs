//! One generation of a game as plain data: what files are read into, and what engines start from.
//!
//! A file gives a [`Pattern`], which may leave the rule and the board undecided. Deciding them
//! makes a [`World`].
//!
//! Cells stand on one plane, with x to the right and y down. The *open plane* has no edge. A
//! bounded board lies around the origin, with its top left at (−⌊W/2⌋, −⌊H/2⌋), as it does in
//! Golly, the best-known Life program.

mod area;
mod bounds;
mod cells;
pub(crate) mod error;
mod limits;
mod population;
mod rule;
pub(crate) mod scene;
mod strip;

use shared::Random;

use crate::assignment::{Cell, EMPTY, EXTROVERT, NORMAL};
use error::Error;

pub use area::Area;
pub use bounds::Bounds;
pub use cells::Cells;
pub use limits::{MAX_GENERATION, MAX_SIDE};
pub use population::Population;
pub use rule::Rule;

pub(crate) use area::Point;
pub(crate) use cells::Builder;
pub(crate) use limits::{MAX_COORDINATE, MAX_STRIPS};
pub(crate) use strip::{Strip, set_bits};

/// The complete state of a game: everything that is needed to continue it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct World {
    /// The live cells.
    pub cells: Cells,
    /// How they change.
    pub rule: Rule,
    /// The board, or `None` for the open plane.
    pub bounds: Option<Bounds>,
    /// How many generations have gone by.
    pub generation: u64,
}

/// What a file says. It may leave the rule and the board undecided.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pattern {
    /// The live cells.
    pub cells: Cells,
    /// The rectangle that the file draws or declares around its cells, empty margins included.
    pub frame: Area,
    /// Whether the file gives the position of its cells. If not, `frame` is centered on the origin.
    pub pinned: bool,
    /// The file's rule.
    pub rule: Option<Rule>,
    /// The file's board.
    pub bounds: Option<Bounds>,
    /// The file's generation, or 0.
    pub generation: u64,
    /// What the reader had to guess, for the user to check. For most files, there is nothing.
    pub assumptions: Vec<String>,
}

impl Pattern {
    /// A *soup*: random cells that fill a board. `density` is the share of the squares that are
    /// live, and `extroverts` the share of the live cells that are extroverts. Both are 0 to 1.
    pub fn soup(board: Bounds, density: f64, extroverts: f64, random: &mut Random) -> Self {
        let frame = board.area();
        let mut builder = Builder::default();
        // The soup is built at (0, 0) and moved afterward, so its strips begin at its left edge.
        for y in 0..frame.height {
            for x in 0..frame.width {
                let cell = random_cell(density, extroverts, random);
                builder
                    .put(x, y, cell)
                    .expect("a whole board is within the limit");
            }
        }
        Self {
            cells: builder
                .finish()
                .shifted(Point::ORIGIN.moved(frame.left, frame.top)),
            frame,
            ..Self::default()
        }
    }

    /// The file's rule. Failing that, the extrovert rule if there is an extrovert, else Conway's.
    pub fn likely_rule(&self) -> Rule {
        if let Some(rule) = self.rule {
            rule
        } else if self.cells.population().extrovert > 0 {
            Rule::Extrovert
        } else {
            Rule::CONWAY
        }
    }

    /// The world that the file describes, with nothing overridden.
    pub fn into_world(self) -> Result<World, Error> {
        let rule = self.likely_rule();
        let bounds = self.bounds;
        self.place(rule, bounds)
    }

    /// Puts the pattern on a board, or on the open plane if `bounds` is `None`.
    ///
    /// A pinned pattern keeps its position if all its cells are on the board. Any other pattern is
    /// centered on the board. If the rule has no extroverts, the pattern's become normal cells.
    pub fn place(self, rule: Rule, bounds: Option<Bounds>) -> Result<World, Error> {
        let mut cells = self.cells;
        if let Some(board) = bounds
            && !(self.pinned && board.holds(&cells))
        {
            cells = cells.shifted(board.shift_to_middle(self.frame)?);
        }
        if rule != Rule::Extrovert {
            cells.make_all_normal();
        }
        Ok(World {
            cells,
            rule,
            bounds,
            generation: self.generation,
        })
    }
}

/// One square of a soup.
///
/// Each call of `chance` uses up a random number, so adding or reordering calls would change which
/// soup a seed gives. That is why `extroverts > 0.0` is tested first: it skips the second call.
fn random_cell(density: f64, extroverts: f64, random: &mut Random) -> Cell {
    let is_live = random.chance(density);
    if extroverts > 0.0 && is_live && random.chance(extroverts) {
        EXTROVERT
    } else if is_live {
        NORMAL
    } else {
        EMPTY
    }
}
