//! Golly's notation for a bounded board, which follows the rule and a colon.
//!
//! | Text | Board |
//! |---|---|
//! | `B3/S23` | None: the open plane |
//! | `B3/S23:P30,20` | 30 wide and 20 high, with dead edges (a "plane") |
//! | `B3/S23:T30,20` | The same size, with edges that wrap (a "torus") |
//! | `B3/S23:T30` | A torus of 30x30 |
//! | `B3/S23:T0,0` | None, since a side of 0 is an infinite side |

use shared::text::quoted;

use crate::assignment::Edge;
use crate::world::{Bounds, World};

/// Reads what follows the colon. `None` is the open plane. Golly's other shapes give an error that
/// names the shape.
pub fn parse_board(text: &str) -> Result<Option<Bounds>, String> {
    let Some(shape) = text.chars().next() else {
        return Ok(None);
    };
    let unsupported = |reason| {
        format!(
            "the board {} {reason}, which is not supported",
            quoted(text)
        )
    };
    let malformed = || format!("the board {} is neither Pw,h nor Tw,h", quoted(text));
    let edge = match shape.to_ascii_uppercase() {
        'P' => Edge::Dead,
        'T' => Edge::Wrap,
        'K' => return Err(unsupported("is a Klein bottle")),
        'C' => return Err(unsupported("is a cross-surface")),
        'S' => return Err(unsupported("is a sphere")),
        _ => return Err(malformed()),
    };

    let size = &text[1..];
    if size.contains(['+', '-']) {
        return Err(unsupported("has a shifted edge"));
    }
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    let width: i64 = width.trim().parse().map_err(|_| malformed())?;
    let height: i64 = height.trim().parse().map_err(|_| malformed())?;
    if width == 0 && height == 0 {
        return Ok(None);
    }
    if width == 0 || height == 0 {
        return Err(unsupported("is an endless tube"));
    }
    let bounds = Bounds::new(width, height, edge).map_err(|error| error.to_string())?;
    Ok(Some(bounds))
}

/// The world's rule, followed by its board if it has one.
pub fn rule_and_board(world: &World) -> String {
    let rule = world.rule;
    let Some(bounds) = world.bounds else {
        return rule.to_string();
    };
    let shape = match bounds.edge() {
        Edge::Dead => 'P',
        Edge::Wrap => 'T',
    };
    let area = bounds.area();
    format!("{rule}:{shape}{},{}", area.width, area.height)
}
