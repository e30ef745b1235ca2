//! The tiles that exist: finding them, making them, waking them, and dropping them.

use std::collections::BTreeMap;

use super::axis::Axis;
use super::tile::{CENTER, Layers, Reach, STEPS, Tile};
use crate::Error;
use crate::engine::backend::Visitor;
use crate::world::{Area, Bounds, Population, Rule, Strip};

/// A tile's place in the list.
pub type Id = usize;

/// This tile is always empty. It stands in for every neighbor that does not exist.
const NOTHING: Id = 0;

/// What a tile costs when it is awake: two patches of 512 bytes with their padding, and its entries
/// in the lists. Extroverts take two patches more.
const TILE_BYTES: usize = 1500;
const EXTROVERT_BYTES: usize = 1250;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Asleep,
    /// It will run in the next round.
    Awake,
    /// It ran in the last round, and nothing has woken it for the next one yet.
    JustRan,
}

pub struct Tiles {
    list: Vec<Tile>,
    /// For each tile, the nine around it and including it, in reading order.
    neighbors: Vec<[Id; 9]>,
    /// For each tile, whether it is awake. This changes often, so it is kept small and apart.
    states: Vec<State>,
    /// By row and column, so in reading order.
    ids: BTreeMap<(i64, i64), Id>,
    /// The places in the list that were given up, and can be used again.
    unused: Vec<Id>,
    /// The tile that cells were last added to.
    last_added: Id,
    across: Axis,
    down: Axis,
    /// Under a rule that gives birth to cells in empty space, this is the whole board.
    always_changing: Option<Area>,
    memory_mib: usize,
    max_tiles: usize,
    sweep_above: usize,
}

impl Tiles {
    pub fn new(bounds: Option<Bounds>, rule: Rule, memory_mib: usize) -> Self {
        let mut tile_bytes = TILE_BYTES;
        if rule == Rule::Extrovert {
            tile_bytes += EXTROVERT_BYTES;
        }
        let mut tiles = Self {
            list: vec![Tile::new(0, 0, Axis::OPEN, Axis::OPEN)],
            neighbors: vec![[NOTHING; 9]],
            states: vec![State::Asleep],
            ids: BTreeMap::new(),
            unused: Vec::new(),
            across: Axis::OPEN,
            down: Axis::OPEN,
            always_changing: None,
            memory_mib,
            max_tiles: memory_mib.saturating_mul(1 << 20) / tile_bytes,
            sweep_above: 0,
            last_added: NOTHING,
        };
        if let Some(bounds) = bounds {
            let board = bounds.area();
            tiles.across = Axis::of_board(board.left, board.width, bounds.edge());
            tiles.down = Axis::of_board(board.top, board.height, bounds.edge());
            if rule.fills_empty_space() {
                tiles.always_changing = Some(board);
            }
        }
        tiles
    }

    pub fn count(&self) -> usize {
        self.ids.len()
    }

    /// The most generations that a tile can run on its own.
    pub fn longest_round(&self) -> u32 {
        self.across.usable_rim().min(self.down.usable_rim())
    }

    /// A tile and the eight around it, in three rows of three.
    #[inline(always)]
    pub fn around(&self, id: Id) -> [[&Tile; 3]; 3] {
        let ids = &self.neighbors[id];
        let tile = |place: usize| &self.list[ids[place]];
        [
            [tile(0), tile(1), tile(2)],
            [tile(3), tile(4), tile(5)],
            [tile(6), tile(7), tile(8)],
        ]
    }

    /// The tile in this row and column. If there is none, an empty one is made.
    fn find_or_make(&mut self, row: i64, col: i64) -> Result<Id, Error> {
        if let Some(&id) = self.ids.get(&(row, col)) {
            return Ok(id);
        }
        if self.count() >= self.max_tiles {
            return Err(Error::OutOfMemory(self.memory_mib));
        }
        let tile = Tile::new(row, col, self.down, self.across);
        let id = self.unused.pop().unwrap_or(self.list.len());
        if id == self.list.len() {
            self.list.push(tile);
            self.neighbors.push([NOTHING; 9]);
            self.states.push(State::Asleep);
        } else {
            self.list[id] = tile;
        }
        self.ids.insert((row, col), id);

        for place in 0..9 {
            let found = self.position_beside(id, place);
            if let Some(&neighbor) = found.and_then(|position| self.ids.get(&position)) {
                self.neighbors[id][place] = neighbor;
                self.neighbors[neighbor][opposite(place)] = id;
            }
        }
        Ok(id)
    }

    fn remove(&mut self, id: Id) {
        let neighbors = std::mem::replace(&mut self.neighbors[id], [NOTHING; 9]);
        for (place, neighbor) in neighbors.into_iter().enumerate() {
            self.neighbors[neighbor][opposite(place)] = NOTHING;
        }
        let tile = &self.list[id];
        self.ids.remove(&(tile.row, tile.col));
        self.unused.push(id);
    }

    /// The row and column of one of the nine places around a tile, unless it is off the board.
    fn position_beside(&self, id: Id, place: usize) -> Option<(i64, i64)> {
        let tile = &self.list[id];
        let (down, right) = STEPS[place];
        let row = self.down.beside(tile.row, down)?;
        let col = self.across.beside(tile.col, right)?;
        Some((row, col))
    }
}

/// Waking and sleeping. `woken` collects the tiles that did not run in the last round.
impl Tiles {
    /// Wakes every tile, and makes those that a live cell could spread to.
    pub fn wake_all(&mut self, woken: &mut Vec<Id>) -> Result<(), Error> {
        if let Some(board) = self.always_changing {
            for row in self.down.columns_in(board.top, board.bottom()) {
                for col in self.across.columns_in(board.left, board.right()) {
                    self.find_or_make(row, col)?;
                }
            }
        }
        self.states.fill(State::Asleep);
        let ids: Vec<Id> = self.ids.values().copied().collect();
        for &id in &ids {
            self.wake(id, woken);
        }
        for id in ids {
            let tile = &self.list[id];
            self.wake_around(id, tile.reach_of(&tile.cells.live), woken)?;
        }
        Ok(())
    }

    /// Wakes the tiles that `reach` names, and makes those of them that do not exist.
    pub fn wake_around(&mut self, id: Id, reach: Reach, woken: &mut Vec<Id>) -> Result<(), Error> {
        for place in reach.places() {
            let mut neighbor = self.neighbors[id][place];
            if neighbor == NOTHING {
                let Some((row, col)) = self.position_beside(id, place) else {
                    continue;
                };
                neighbor = self.find_or_make(row, col)?;
            }
            self.wake(neighbor, woken);
        }
        Ok(())
    }

    fn wake(&mut self, id: Id, woken: &mut Vec<Id>) {
        let state = &mut self.states[id];
        if *state == State::Asleep {
            woken.push(id);
        }
        *state = State::Awake;
    }

    /// Whether a tile that has just run was woken again. If not, it goes to sleep.
    pub fn stays_awake(&mut self, id: Id) -> bool {
        let state = &mut self.states[id];
        if *state == State::JustRan {
            *state = State::Asleep;
        }
        *state == State::Awake
    }

    /// Drops the tiles that sleep and are empty, such as those that a glider has left behind. Many
    /// are soon needed again, so this waits until the tile count has grown by half, or memory is
    /// low.
    pub fn sweep(&mut self) {
        if self.count() <= self.sweep_above {
            return;
        }
        let mut ids: Vec<Id> = self.ids.values().copied().collect();
        ids.retain(|&id| self.states[id] == State::Asleep && self.list[id].cells.live.is_empty());
        for id in ids {
            self.remove(id);
        }
        let free = self.max_tiles - self.count();
        self.sweep_above = self.count() + self.count().min(free) / 2;
    }

    /// Gives a tile its new cells. `cells` gets the old ones, as scratch space for the next round.
    pub fn finish(&mut self, id: Id, cells: &mut Layers) {
        std::mem::swap(&mut self.list[id].cells, cells);
        self.states[id] = State::JustRan;
    }
}

/// Getting cells in and out.
impl Tiles {
    /// A strip is wider than a tile, so this takes one tile's part of it at a time.
    pub fn add(&mut self, strip: Strip) -> Result<(), Error> {
        let row = self.down.column_of(strip.y);
        let mut rest = strip;
        while !rest.is_empty() {
            let col = self.across.column_of(rest.area().left);
            let id = match self.find_beside_last_added(row, col) {
                Some(id) => id,
                None => self.find_or_make(row, col)?,
            };
            self.last_added = id;
            rest = self.list[id].take_cells_from(rest);
        }
        Ok(())
    }

    /// Cells mostly come in reading order, so the tile is usually the last one or its right
    /// neighbor. Checking those two is faster than a lookup in `ids`.
    fn find_beside_last_added(&self, row: i64, col: i64) -> Option<Id> {
        let neighbors = &self.neighbors[self.last_added];
        let same_and_right = [neighbors[CENTER], neighbors[CENTER + 1]];
        same_and_right.into_iter().find(|&id| {
            let tile = &self.list[id];
            id != NOTHING && tile.row == row && tile.col == col
        })
    }

    /// Empties one square.
    pub fn clear(&mut self, x: i64, y: i64) {
        let position = (self.down.column_of(y), self.across.column_of(x));
        if let Some(&id) = self.ids.get(&position) {
            self.list[id].clear(x, y);
        }
    }

    pub fn population(&self) -> Population {
        self.list.iter().map(|tile| tile.cells.population()).sum()
    }

    /// Calls `visitor` with the live cells of the tiles that reach into an area, in reading order.
    pub fn visit(&self, area: Area, visitor: Visitor) -> Result<(), Error> {
        if area.width <= 0 || area.height <= 0 {
            return Ok(());
        }
        let rows = self.down.columns_in(area.top, area.bottom());
        let cols = self.across.columns_in(area.left, area.right());
        let mut tiles = Vec::new();
        let whole_rows = (*rows.start(), i64::MIN)..=(*rows.end(), i64::MAX);
        for ((_, col), &id) in self.ids.range(whole_rows) {
            if cols.contains(col) {
                tiles.push(&self.list[id]);
            }
        }
        for side_by_side in tiles.chunk_by(|a, b| a.row == b.row) {
            let band = side_by_side[0].area();
            for y in band.top.max(area.top)..band.bottom().min(area.bottom()) {
                let strips = side_by_side.iter().map(|tile| tile.strip(y));
                for strip in strips.filter(|strip| !strip.is_empty()) {
                    visitor(strip)?;
                }
            }
        }
        Ok(())
    }
}

/// In reading order, the first of the nine places is opposite the last, and so on.
fn opposite(place: usize) -> usize {
    2 * CENTER - place
}
