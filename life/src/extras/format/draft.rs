//! A pattern that is still being read.
//!
//! A reader puts cells into a draft at the file's own coordinates. Only when the whole file has
//! been read is it known how large the pattern is, and so where on the plane it belongs.

use shared::text::{comment, declared, lines, quoted, remark_on_size};

use super::board_suffix::parse_board;
use super::fields::{LineError, parse_point, strip_tag};
use crate::Error;
use crate::world::looks_like_rule;
use crate::world::{Area, Bounds, Builder, Pattern, Point, Rule};

const LIFE_HISTORY: &str = "LifeHistory";

/// All that a reader has learned so far.
#[derive(Default)]
pub struct Draft {
    /// The line that is being read. An error is reported with this number.
    pub line_number: usize,
    pub cells: Builder,
    /// The box that the file draws or declares. Cells outside it widen it.
    pub frame: Option<Area>,
    /// Where the file's own (0, 0) is on the plane, if the file says so.
    pub origin: Option<Point>,
    /// Whether the format has no `origin`, because its coordinates are already those of the plane.
    pub has_plane_coordinates: bool,
    pub generation: u64,
    /// The population in a `Generation N: population P` heading, if the file has one.
    pub declared_population: Option<u128>,
    pub rule: Option<Rule>,
    /// The rule to take if the file's own cannot be read. Without one, that is an error.
    pub fallback_rule: Option<Rule>,
    /// Whether the file names the rule LifeHistory. That is Conway's rule, with extra states that
    /// only mark cells and where they have been. So it is read as Conway's, with more letters.
    pub is_life_history: bool,
    pub bounds: Option<Bounds>,
    /// What a comment such as `# Rule: B36/S23` says. It counts only if no other rule is given.
    pub rule_in_comment: Option<String>,
    pub assumptions: Vec<String>,
}

impl Draft {
    /// Takes the rule from a `#R` line, or notes one that another comment gives.
    pub fn read_comment(&mut self, line: &str) -> Result<(), LineError> {
        let Some(rule) = strip_rule_tag(line) else {
            if let Some(rule) = declared(line, "rule") {
                self.rule_in_comment = Some(rule.to_owned());
            }
            return Ok(());
        };
        // Some programs put a position on this line instead of a rule.
        if rule.is_empty() || parse_point(rule).is_ok() {
            return Ok(());
        }
        self.set_rule(rule)
    }

    /// Takes a rule, with the board that may follow it, as in `B3/S23:T30,20`.
    pub fn set_rule(&mut self, text: &str) -> Result<(), LineError> {
        let (name, board) = text.split_once(':').unwrap_or((text, ""));
        self.is_life_history = name.trim().eq_ignore_ascii_case(LIFE_HISTORY);
        self.rule = if self.is_life_history {
            Some(Rule::CONWAY)
        } else {
            let rule = name
                .parse()
                .or_else(|error| self.fallback_rule.ok_or(error))?;
            Some(rule)
        };
        self.bounds = parse_board(board.trim())?;
        Ok(())
    }

    /// Moves the pattern to the position that the file gives, or else to the center of the plane.
    /// `text` is the whole file.
    pub fn finish(mut self, text: &str) -> Result<Pattern, Error> {
        self.use_rule_in_comment(text);
        let cells = self.cells.finish();
        if let Some(declared) = self.declared_population
            && declared != cells.population().total()
        {
            let remark = format!("the population is not the heading's {declared}");
            self.assumptions.push(remark);
        }
        let live = cells.area();
        if let Some(declared) = self.frame
            && let Some(live) = live
            && declared.width > 0
            && !declared.covers(live)
        {
            let Area { width, height, .. } = declared;
            let remark = format!("cells lie outside the declared {width}x{height}, and are kept");
            self.assumptions.push(remark);
        }
        let mut frame = match (self.frame, live) {
            (Some(declared), Some(live)) => declared.union(live),
            (Some(area), None) | (None, Some(area)) => area,
            (None, None) => Area::default(),
        };
        let remark = remark_on_size(text, frame.height as usize, frame.width as usize);
        self.assumptions.extend(remark);
        if let Some(board) = self.bounds {
            frame = shrink_to_board(frame, live.unwrap_or_default(), board);
        }
        // A `.lif` pattern keeps its coordinates, unless that puts a cell off the board. Then it is
        // centered. Any other position is kept, and `check_position` may refuse it.
        let is_on_board = self.bounds.is_none_or(|board| board.holds(&cells));
        let origin = if self.has_plane_coordinates && is_on_board {
            Some(Point::ORIGIN)
        } else {
            self.origin
        };
        let centered = Area::centered(frame.width, frame.height);
        let shift = origin.unwrap_or(Point {
            x: centered.left - frame.left,
            y: centered.top - frame.top,
        });
        let pattern = Pattern {
            cells: cells.shifted(shift.x, shift.y),
            frame: frame.shifted(shift.x, shift.y),
            pinned: origin.is_some(),
            rule: self.rule,
            bounds: self.bounds,
            generation: self.generation,
            assumptions: self.assumptions,
        };
        pattern.frame.check_reach()?;
        check_position(&pattern)?;
        Ok(pattern)
    }

    fn use_rule_in_comment(&mut self, file: &str) {
        let Some(text) = self.rule_in_comment.take() else {
            if self.rule.is_none()
                && let Some(rule) = mentioned_rule(file)
            {
                self.assumptions
                    .push(format!("the rule '{rule}' in a comment is not used"));
            }
            return;
        };
        let mut trial = Self::default();
        let is_readable = trial.set_rule(&text).is_ok();
        let text = quoted(&text);
        if self.rule.is_none() && is_readable {
            self.rule = trial.rule;
            self.bounds = trial.bounds;
            self.assumptions
                .push(format!("the rule {text} is taken from a comment"));
        } else if self.rule.is_none() || (is_readable && trial.rule != self.rule) {
            self.assumptions
                .push(format!("the rule {text} in a comment is not used"));
        }
    }
}

/// What follows `#R`. With no space between, it must look like a rule: `#RB36/S23` names one, but
/// `#Random` is a comment.
fn strip_rule_tag(line: &str) -> Option<&str> {
    if let Some(rule) = strip_tag(line, "#R") {
        return Some(rule);
    }
    let rest = line.strip_prefix('#')?.strip_prefix(['R', 'r'])?;
    let (name, _board) = rest.split_once(':').unwrap_or((rest, ""));
    if looks_like_rule(name) || name.eq_ignore_ascii_case(LIFE_HISTORY) {
        Some(rest)
    } else {
        None
    }
}

/// A file may declare a box that is larger than its own board. As in Golly, the box then keeps its
/// top left, and is cut to the board's size. If that would cut off live cells, their bounding box
/// is used instead.
fn shrink_to_board(frame: Area, live: Area, board: Bounds) -> Area {
    let Area { width, height, .. } = board.area();
    if frame.width <= width && frame.height <= height {
        return frame;
    }
    let cut = Area::new(frame.left, frame.top, width, height);
    if cut.covers(live) { cut } else { live }
}

/// Refuses a file whose position puts cells off its own board.
fn check_position(pattern: &Pattern) -> Result<(), Error> {
    let Some(bounds) = pattern.bounds else {
        return Ok(());
    };
    // If the pattern would not fit even when centered, the cause is its size, not its position.
    // `Pattern::place` reports that case, with both sizes.
    let centered = Area::centered(pattern.frame.width, pattern.frame.height);
    if pattern.pinned && !bounds.holds(&pattern.cells) && bounds.area().covers(centered) {
        return Err(Error::OffBoard);
    }
    Ok(())
}

/// The first rule other than Conway's in any comment of the text. It may or may not be the
/// pattern's own, so it is only remarked on.
fn mentioned_rule(text: &str) -> Option<Rule> {
    for comment in lines(text).filter_map(comment) {
        // Without the word "rule", `23/36` could be a date or a speed.
        let is_about_rules = comment.to_lowercase().contains("rule");
        for word in comment.split(|c: char| !c.is_ascii_alphanumeric() && c != '/') {
            let could_be_rule = is_about_rules || word.starts_with(['B', 'b']);
            if could_be_rule
                && word.contains('/')
                && let Ok(rule) = word.parse()
                && rule != Rule::CONWAY
            {
                return Some(rule);
            }
        }
    }
    None
}
