//! Pattern files, read and written. This file has the helpers.

mod damaged;
mod other;
mod plaintext;
mod rle;
mod rules;
mod saving;

use life::assignment::KINDS;
use life::format;
use life::world::{Pattern, World};

const GLIDER: [&str; 3] = [".O.", "..O", "OOO"];

/// The rows of the pattern's own box.
#[track_caller]
fn drawing(text: &str) -> Vec<String> {
    let Pattern { cells, frame, .. } = format::parse(text).unwrap();
    let mut rows = vec![vec!['.'; frame.width as usize]; frame.height as usize];
    for (x, y, cell) in cells.iter() {
        let row = (y - frame.top) as usize;
        let col = (x - frame.left) as usize;
        rows[row][col] = KINDS[usize::from(cell)].symbol;
    }
    rows.iter().map(String::from_iter).collect()
}

#[track_caller]
fn read_world(text: &str) -> World {
    format::parse(text).unwrap().into_world().unwrap()
}

fn to_rle(world: &World) -> String {
    let mut bytes = Vec::new();
    format::write_rle(world, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[track_caller]
fn assert_glider(text: &str) {
    assert_eq!(drawing(text), GLIDER);
}

#[track_caller]
fn assert_error(text: &str, start: &str) {
    let error = format::parse(text).unwrap_err().to_string();
    assert!(error.starts_with(start), "the error is: {error}");
}

#[track_caller]
fn assumptions(text: &str) -> String {
    format::parse(text).unwrap().assumptions.join("; ")
}
