//! Golly's macrocell format: a quadtree, in which equal parts are written once.
//!
//! A quadtree cuts a square into four quarters, and each quarter into four again. Each line of the
//! file is one node of the tree. A node of level N is a square with 2^N cells a side.
//!
//! ```text
//! [M2]
//! .*$..*$***$     node 1, a leaf: 8x8 cells, with $ after each row
//! 4 1 0 0 1       node 2, of level 4: node 1 in its northwest and southeast quarters
//! ```
//!
//! A branch is `LEVEL NW NE SW SE`. Its quarters are earlier nodes, counted from 1, or 0 where they
//! are empty. The last node is the pattern.

use shared::text::{numbered_lines, quoted};

use crate::Error;
use crate::format::draft::Draft;
use crate::format::fields::{COMMENT_MARKS, LineError, parse_generation, strip_tag};
use crate::world::{Builder, MAX_STRIPS, Point, Strip};

/// How the first line begins.
pub const SIGNATURE: &str = "[M2]";

const LEAF_LEVEL: usize = 3;
const LEAF_SIDE: usize = 1 << LEAF_LEVEL;
/// A larger node would be wider than `MAX_COORDINATE`.
const MAX_LEVEL: usize = 61;
/// A node takes about twice the memory of a strip, so this many take about as much as `MAX_STRIPS`.
const MAX_NODES: usize = MAX_STRIPS / 2;
/// The node number of an empty quarter.
const NO_NODE: usize = 0;

struct Node {
    level: usize,
    /// How many [`Strip`]s it expands to. A few lines can describe more than any memory holds, so
    /// this is checked before anything is expanded.
    strip_count: usize,
    content: Content,
}

enum Content {
    /// One byte for each row. Bit 0 is its leftmost cell.
    Leaf([u8; LEAF_SIDE]),
    /// The node numbers of the quarters, in the order NW, NE, SW, SE.
    Branch([usize; 4]),
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    let mut nodes = Vec::new();
    for (number, line) in numbered_lines(text) {
        if line.is_empty() {
            continue;
        }
        draft.line_number = number;
        if let Some(generation) = strip_tag(line, "#G") {
            draft.generation = parse_generation(generation)?;
        } else if line.starts_with(COMMENT_MARKS) || line.starts_with(SIGNATURE) {
            draft.read_comment(line)?;
        } else if nodes.len() == MAX_NODES {
            return Err(Error::TooManyCells.into());
        } else if line.starts_with(['.', '*', '$']) {
            nodes.push(parse_leaf(line)?);
        } else {
            nodes.push(parse_branch(line, &nodes)?);
        }
    }

    if let Some(root) = nodes.last() {
        // Golly centers the root on the origin, so its rows go from -half to half - 1. But inside
        // Golly's tree, y points up. With y pointing down, those rows go from -half + 1 to half.
        let half = root.half_side();
        let top_left = Point {
            x: -half,
            y: -half + 1,
        };
        expand(root, top_left, &nodes, &mut draft.cells)?;
    }
    // If the file names a board, the cells keep their position on it. Otherwise they are centered.
    if draft.bounds.is_some() {
        draft.origin = Some(Point::ORIGIN);
    }
    Ok(())
}

fn parse_leaf(line: &str) -> Result<Node, LineError> {
    let mut rows = [0; LEAF_SIDE];
    let mut x = 0;
    let mut y = 0;
    for symbol in line.chars() {
        match symbol {
            '$' if y < LEAF_SIDE => {
                x = 0;
                y += 1;
            }
            '.' | '*' if x < LEAF_SIDE && y < LEAF_SIDE => {
                rows[y] |= u8::from(symbol == '*') << x;
                x += 1;
            }
            _ => return Err(format!("{} is not an 8x8 square of . * and $", quoted(line)).into()),
        }
    }
    Ok(Node {
        level: LEAF_LEVEL,
        strip_count: rows.iter().filter(|&&row| row != 0).count(),
        content: Content::Leaf(rows),
    })
}

fn parse_branch(line: &str, earlier: &[Node]) -> Result<Node, LineError> {
    // A sixth number is enough to show that there are too many.
    let words = line.split_whitespace().take(6);
    let numbers: Result<Vec<usize>, _> = words.map(str::parse).collect();
    let Ok(&[level, nw, ne, sw, se]) = numbers.as_deref() else {
        return Err(format!("{} is not LEVEL NW NE SW SE", quoted(line)).into());
    };
    // A file with more than two states has no 8x8 leaves. It has branches down to level 1 instead.
    if level <= LEAF_LEVEL {
        return Err("macrocell with more than two states is not supported".into());
    }
    if level > MAX_LEVEL {
        return Err(Error::TooFar.into());
    }

    let quarters = [nw, ne, sw, se];
    let mut strip_count = 0;
    for number in quarters {
        if number != NO_NODE {
            strip_count += find_node(earlier, number, level - 1)?.strip_count;
        }
    }
    if strip_count > MAX_STRIPS {
        return Err(Error::TooManyCells.into());
    }
    Ok(Node {
        level,
        strip_count,
        content: Content::Branch(quarters),
    })
}

/// The node with this number, which must be of this level.
fn find_node(nodes: &[Node], number: usize, level: usize) -> Result<&Node, LineError> {
    match nodes.get(number - 1) {
        Some(node) if node.level == level => Ok(node),
        _ => Err(format!("no earlier square of level {level} has the number {number}").into()),
    }
}

/// Adds all the live cells of a node to `cells`.
fn expand(node: &Node, top_left: Point, nodes: &[Node], cells: &mut Builder) -> Result<(), Error> {
    // Nodes are shared, so walking through an empty one could take billions of steps for nothing.
    if node.strip_count == 0 {
        return Ok(());
    }
    match node.content {
        Content::Leaf(rows) => {
            for (y, row) in (top_left.y..).zip(rows) {
                cells.put_strip(Strip {
                    x: top_left.x,
                    y,
                    live: row.into(),
                    extrovert: 0,
                })?;
            }
        }
        Content::Branch(quarters) => {
            let half = node.half_side();
            let offsets = [(0, 0), (half, 0), (0, half), (half, half)];
            for (number, (right, down)) in quarters.into_iter().zip(offsets) {
                if number != NO_NODE {
                    expand(
                        &nodes[number - 1],
                        top_left.moved(right, down),
                        nodes,
                        cells,
                    )?;
                }
            }
        }
    }
    Ok(())
}

impl Node {
    fn half_side(&self) -> i64 {
        1 << (self.level - 1)
    }
}
