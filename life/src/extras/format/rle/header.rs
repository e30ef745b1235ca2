//! The lines of `key = value` above the cells of an RLE file.

use shared::text::quoted;

use crate::format::draft::Draft;
use crate::format::fields::{LineError, parse_coordinate, parse_generation, parse_point};
use crate::world::Area;

/// Whether the line begins with `x =`.
pub fn is_header(line: &str) -> bool {
    match line.strip_prefix(['x', 'X']) {
        Some(rest) => rest.trim_start().starts_with('='),
        None => false,
    }
}

/// Reads a line such as `x = 3, y = 3, rule = B3/S23:T30,20`.
pub fn read_header(line: &str, draft: &mut Draft) -> Result<(), LineError> {
    let mut frame = Area::default();
    let mut rest = line;
    while !rest.is_empty() {
        let (key, after_key) = rest.split_once('=').unwrap_or((rest, ""));
        let (value, after_value) = after_key.split_once(',').unwrap_or((after_key, ""));
        let key = key.trim();
        match key.to_ascii_lowercase().as_str() {
            "x" => frame.width = parse_coordinate(value)?,
            "y" => frame.height = parse_coordinate(value)?,
            "rule" => {
                // The rule may hold a comma, as in `:T30,20`, so it takes the rest of the line.
                draft.set_rule(after_key.trim().trim_end_matches(','))?;
                break;
            }
            _ => return Err(format!("a header has x, y and rule, not {}", quoted(key)).into()),
        }
        rest = after_value;
    }
    if frame.width < 0 || frame.height < 0 {
        return Err("a pattern's size cannot be negative".into());
    }
    draft.frame = Some(frame);
    Ok(())
}

/// Reads what follows `#CXRLE`, such as `Pos=-3,5 Gen=40`. Other settings are ignored.
pub fn read_position_and_generation(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    // Spaces separate the settings, so first turn `Pos = -3, 5` into `Pos=-3,5`.
    let text = text
        .replace(" =", "=")
        .replace("= ", "=")
        .replace(", ", ",");
    for word in text.split_whitespace() {
        let Some((key, value)) = word.split_once('=') else {
            continue;
        };
        match key.to_ascii_lowercase().as_str() {
            "pos" => draft.origin = Some(parse_point(value)?),
            "gen" => draft.generation = parse_generation(value)?,
            _ => {}
        }
    }
    Ok(())
}
