//! Rules as data, and how files spell them.
//!
//! The usual notation lists numbers of neighbors. Conway's game is `B3/S23`: a cell is **b**orn
//! with 3 neighbors, and **s**urvives with 2 or 3. Older files leave out the letters and put
//! survival first, as in `23/3`.

use std::fmt;
use std::str::FromStr;

use shared::text::{ParseError, quoted};

/// Well-known rules. A name is in lower case, with only its letters and digits.
const NAMED_RULES: [(&str, &str); 16] = [
    ("conway", "b3/s23"),
    ("conwayslife", "b3/s23"),
    ("life", "b3/s23"),
    ("lifehistory", "b3/s23"),
    ("2x2", "b36/s125"),
    ("dayandnight", "b3678/s34678"),
    ("daynight", "b3678/s34678"),
    ("diamoeba", "b35678/s5678"),
    ("highlife", "b36/s23"),
    ("lifewithoutdeath", "b3/s012345678"),
    ("longlife", "b345/s5"),
    ("maze", "b3/s12345"),
    ("morley", "b368/s245"),
    ("replicator", "b1357/s1357"),
    ("seeds", "b2/s"),
    ("serviettes", "b234/s"),
];

/// A rule that files can name and engines can run.
///
/// ```
/// use life::world::Rule;
///
/// let rule: Rule = "23/36".parse()?;
/// assert_eq!(rule.to_string(), "B36/S23");
/// # Ok::<(), life::format::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// One kind of cell, whose next state depends on the number of its neighbors.
    BirthSurvival {
        /// For each number of neighbors, whether a cell is born.
        birth: [bool; 9],
        /// For each number of neighbors, whether a cell lives on.
        survival: [bool; 9],
    },
    /// The rule of [`Extrovert`](crate::assignment::Extrovert).
    Extrovert,
}

impl Rule {
    /// The classic game, B3/S23.
    pub const CONWAY: Self = Self::BirthSurvival {
        birth: [false, false, false, true, false, false, false, false, false],
        survival: [false, false, true, true, false, false, false, false, false],
    };

    /// Whether a cell is born on a square with no neighbors at all, as in `B0/S8`.
    pub fn fills_empty_space(self) -> bool {
        match self {
            Self::BirthSurvival { birth, .. } => birth[0],
            Self::Extrovert => false,
        }
    }
}

/// Reads a name, such as `conway`, `HighLife` or `extrovert`, or digits, as in `B3/S23`, `S23/B3`,
/// `B3S23`, `B3/23`, `23/3` or `B234`. Case does not matter.
impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase();
        if name == "extrovert" {
            return Ok(Self::Extrovert);
        }
        let notation = notation_for(&name).unwrap_or(&name);
        parse_birth_survival(notation).ok_or_else(|| unsupported(text, &name))
    }
}

/// The rule as Golly, the best-known Life program, writes it.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BirthSurvival { birth, survival } => {
                write!(f, "B{}/S{}", to_digits(birth), to_digits(survival))
            }
            Self::Extrovert => f.write_str("Extrovert"),
        }
    }
}

/// The notation for a well-known rule, from its name in lower case.
fn notation_for(name: &str) -> Option<&'static str> {
    let name = name.replace([' ', '-', '_', '&', '\''], "");
    let (_, notation) = NAMED_RULES.iter().find(|(known, _)| *known == name)?;
    Some(notation)
}

/// Reads the two lists of digits, from a name in lower case.
fn parse_birth_survival(name: &str) -> Option<Rule> {
    let (first, second) = split_in_two(name)?;
    // One letter is enough to tell the order. Without any, survival comes first.
    let is_birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if is_birth_first {
        (first, second)
    } else {
        (second, first)
    };
    Some(Rule::BirthSurvival {
        birth: from_digits(birth.strip_prefix('b').unwrap_or(birth))?,
        survival: from_digits(survival.strip_prefix('s').unwrap_or(survival))?,
    })
}

/// Splits `b3/s23` at its slash, and `b3s23` before its second letter. `b234` has an empty second
/// half.
fn split_in_two(name: &str) -> Option<(&str, &str)> {
    if let Some((first, second)) = name.split_once('/') {
        return Some((first, second.trim_start()));
    }
    let after_letter = name.strip_prefix(['b', 's'])?;
    if after_letter.is_empty() {
        return None;
    }
    match after_letter.find(['b', 's']) {
        Some(index) => Some(name.split_at(1 + index)),
        None => Some((name, "")),
    }
}

/// For each number of neighbors, whether it is among the digits.
fn from_digits(digits: &str) -> Option<[bool; 9]> {
    let mut is_listed = [false; 9];
    for digit in digits.trim().chars() {
        // Base 9 has just the digits 0 to 8.
        let neighbors = digit.to_digit(9)?;
        is_listed[neighbors as usize] = true;
    }
    Some(is_listed)
}

fn to_digits(is_listed: &[bool; 9]) -> String {
    (0..is_listed.len())
        .filter(|&neighbors| is_listed[neighbors])
        .map(|neighbors| neighbors.to_string())
        .collect()
}

/// The error for a rule that cannot be read. It names the two families that files often have.
fn unsupported(text: &str, name: &str) -> ParseError {
    let cause = if is_generations(name) {
        "is a Generations rule, which is not supported"
    } else if is_non_totalistic(name) {
        "is a non-totalistic rule, which is not supported"
    } else {
        "is not a known rule, and rule tables and other neighborhoods are not supported"
    };
    let advice = "use conway, extrovert, or digits from 0 to 8 as in B3/S23";
    ParseError::new(format!("{} {cause}; {advice}", quoted(text)))
}

/// Under a Generations rule, such as `345/2/4`, a cell takes several generations to die. The third
/// part of the name counts its states.
fn is_generations(name: &str) -> bool {
    let states = name.split('/').nth(2);
    states.is_some_and(|states| states.contains(|c: char| c.is_ascii_digit()))
}

/// A non-totalistic rule, such as `B2c/S`, also asks where the neighbors are. Letters after a
/// digit say which arrangements count.
fn is_non_totalistic(name: &str) -> bool {
    const ARRANGEMENTS: &str = "-aceijknqrtwyz";
    let is_arrangement = |c: char| ARRANGEMENTS.contains(c);
    let without_arrangements = name.replace(is_arrangement, "");
    !name.starts_with(is_arrangement)
        && name.contains(is_arrangement)
        && name.contains(|c: char| c.is_ascii_digit())
        && parse_birth_survival(&without_arrangements).is_some()
}
