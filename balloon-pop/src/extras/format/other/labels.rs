//! Colors that a file names by digits or letters, here called *labels*, in place of our symbols.

use shared::text::{ParseError, quoted};

use crate::assignment::{AIR, Color};

/// The first letter of each color's name, in the order of [`Color::ALL`].
const INITIALS: [char; 6] = ['R', 'B', 'G', 'Y', 'P', 'C'];

/// The different labels that a board has used so far.
#[derive(Default)]
pub struct Labels {
    seen: Vec<char>,
}

impl Labels {
    /// Records and returns one square's label. Fails if it is invalid, or conflicts with another.
    pub fn add(&mut self, label: char, line_number: usize) -> Result<char, ParseError> {
        if label == AIR || self.seen.contains(&label) {
            return Ok(label);
        }
        if let Some(problem) = self.problem_with(label) {
            let cause = format!("{} {problem}", quoted(label));
            return Err(ParseError::at(line_number, cause));
        }
        self.seen.push(label);
        Ok(label)
    }

    /// The same rows, with a symbol in place of each label.
    pub fn translate(&self, rows: &[String]) -> Vec<String> {
        let by_color = self.label_of_each_color();
        let symbol = |label| match by_color.iter().position(|&known| known == Some(label)) {
            Some(index) => Color::ALL[index].symbol(),
            None => AIR,
        };
        rows.iter()
            .map(|row| row.chars().map(symbol).collect())
            .collect()
    }

    /// A text such as `0 as ^, 1 as =`.
    pub fn legend(&self) -> String {
        let mut meanings = Vec::new();
        for (color, label) in Color::ALL.iter().zip(self.label_of_each_color()) {
            if let Some(label) = label {
                meanings.push(format!("{label} as {}", color.symbol()));
            }
        }
        meanings.join(", ")
    }

    fn problem_with(&self, label: char) -> Option<&'static str> {
        let is_other_kind = |seen: &char| seen.is_ascii_digit() != label.is_ascii_digit();
        let is_other_case = |seen: &char| seen.eq_ignore_ascii_case(&label);
        if !label.is_ascii_alphanumeric() {
            Some("is not a balloon; use digits, letters or ^ = o + * @, and a dot for air")
        } else if self.seen.iter().any(is_other_kind) {
            Some("mixes digits with letters; put # before a title or a heading")
        } else if self.seen.iter().any(is_other_case) {
            Some("is here in upper and lower case, which may be one color or two; use one case")
        } else if self.seen.len() == Color::ALL.len() {
            Some("is a seventh color, and a board has at most six")
        } else {
            None
        }
    }

    /// A color's initial gets that color, so `R` is red. The other labels are sorted, and take the
    /// colors that are still free.
    fn label_of_each_color(&self) -> [Option<char>; 6] {
        let mut by_color = [None; 6];
        let mut others = Vec::new();
        for &label in &self.seen {
            let capital = label.to_ascii_uppercase();
            match INITIALS.iter().position(|&initial| initial == capital) {
                Some(index) => by_color[index] = Some(label),
                None => others.push(label),
            }
        }
        others.sort_unstable();
        let free_colors = by_color.iter_mut().filter(|label| label.is_none());
        for (free, label) in free_colors.zip(others) {
            *free = Some(label);
        }
        by_color
    }
}
