//! A pattern that is still being read.
//!
//! A reader puts cells into a draft at the file's own coordinates. Only when the whole file has
//! been read is it known how large the pattern is, and so where on the plane it belongs.

use shared::text::{comment, declared, numbered_lines, quoted, remark_on_size};

use super::board_suffix::parse_board;
use super::fields::{LineError, parse_point, strip_tag};
use crate::Error;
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
    pub generation: u64,
    /// The number of live cells that a heading gives.
    pub population: Option<u128>,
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
        let rule = name
            .parse()
            .or_else(|error| self.fallback_rule.ok_or(error))?;
        self.bounds = parse_board(board.trim())?.or(self.bounds);
        self.is_life_history = name.trim().eq_ignore_ascii_case(LIFE_HISTORY);
        if let Some(earlier) = self.rule.replace(rule)
            && earlier != rule
        {
            let remark = format!("the rule {earlier} is not used, since {rule} comes after it");
            self.assumptions.push(remark);
        }
        Ok(())
    }

    /// Moves the pattern to the position that the file gives, or else to the center of the plane.
    /// `text` is the whole file.
    pub fn finish(mut self, text: &str) -> Result<Pattern, Error> {
        self.use_rule_in_comment(text);
        let cells = self.cells.finish();
        if let Some(count) = self.population
            && count != cells.population().total()
        {
            let remark = format!("the picture does not have its heading's population of {count}");
            self.assumptions.push(remark);
        }
        let live = cells.area();
        if let Some(declared) = self.frame
            && let Some(live) = live
            && declared.width > 0
            && !declared.covers(live)
        {
            let remark = format!(
                "cells lie outside the declared {}, and are kept",
                declared.size()
            );
            self.assumptions.push(remark);
        }
        let boxes = self.frame.into_iter().chain(live);
        let mut frame = boxes.reduce(Area::union).unwrap_or_default();
        let remark = remark_on_size(text, frame.height as usize, frame.width as usize);
        self.assumptions.extend(remark);
        if let Some(board) = self.bounds {
            frame = shrink_to_board(frame, live.unwrap_or_default(), board.area());
        }
        let shift = self.origin.unwrap_or(frame.shift_to_center());
        let pattern = Pattern {
            cells: cells.shifted(shift),
            frame: frame.shifted(shift.x, shift.y),
            pinned: self.origin.is_some(),
            rule: self.rule,
            bounds: self.bounds,
            generation: self.generation,
            assumptions: self.assumptions,
        };
        pattern.frame.check_reach()?;
        // If the pattern would not fit even when centered, the cause is its size, not its position.
        // `Pattern::place` reports that case, with both sizes.
        if let Some(board) = pattern.bounds
            && frame.fits_in(board.area())
            && !board.holds(&pattern.cells)
        {
            return Err(Error::OffBoard);
        }
        Ok(pattern)
    }

    fn use_rule_in_comment(&mut self, text: &str) {
        // A comment that is no rule must not pass for one.
        self.fallback_rule = None;
        if let Some(name) = self.rule_in_comment.take()
            && self.rule.is_none()
            && self.set_rule(&name).is_ok()
        {
            let remark = format!("the rule {} is taken from a comment", quoted(name));
            self.assumptions.push(remark);
        }
        let rule = self.rule.unwrap_or(Rule::CONWAY);
        let unused = numbered_lines(text).find(|(_, line)| speaks_of_another_rule(line, rule));
        if let Some((number, line)) = unused {
            let remark = format!("the rule in {} on line {number} is not used", quoted(line));
            self.assumptions.push(remark);
        }
    }
}

/// What follows `#R`. With no space between, it must be a known rule or have a digit in its first
/// word: `#RB36/S23` names a rule, but `#Random` is a comment.
fn strip_rule_tag(line: &str) -> Option<&str> {
    if let Some(rule) = strip_tag(line, "#R") {
        return Some(rule);
    }
    let rest = line.strip_prefix('#')?.strip_prefix(['R', 'r'])?;
    let (name, _board) = rest.split_once(':').unwrap_or((rest, ""));
    let first_word = name.split([' ', '=']).next()?;
    if name.parse::<Rule>().is_ok() || first_word.contains(|c: char| c.is_ascii_digit()) {
        Some(rest)
    } else {
        None
    }
}

/// A file may declare a box that is larger than its own board. As in Golly, the box then keeps its
/// top left, and is cut to the board's size. If that would cut off live cells, their bounding box
/// is used instead.
fn shrink_to_board(frame: Area, live: Area, board: Area) -> Area {
    if frame.fits_in(board) {
        return frame;
    }
    let cut = Area::new(frame.left, frame.top, board.width, board.height);
    if cut.covers(live) { cut } else { live }
}

/// Whether the line has a comment with the word "rule" or a notation such as `B36/S23`, and does
/// not simply name `rule`. What else the comment means is for the user to judge.
fn speaks_of_another_rule(line: &str, rule: Rule) -> bool {
    let Some(comment) = comment(line) else {
        return false;
    };
    let words = comment.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    // Without its letter, `23/36` could be a date or a speed.
    let notations = words.filter(|word| word.starts_with(['B', 'b']) && word.contains('/'));
    let name = declared(line, "rule").and_then(|value| value.split(':').next());
    let named: Vec<Rule> = notations.chain(name).flat_map(str::parse).collect();
    if named.is_empty() {
        comment.to_lowercase().contains("rule")
    } else {
        named.iter().any(|&other| other != rule)
    }
}
