//! What the common options mean, both to the `life` program and to [`play`](crate::play()).

use std::fmt;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use shared::{Random, text};

use crate::engine::Engine;
use crate::world::{Bounds, MAX_SIDE};

/// The share of a soup's squares that are live, unless another is asked for.
pub const DEFAULT_DENSITY: f64 = 0.35;
/// How many generations are printed or filmed, unless another number is asked for.
pub const DEFAULT_GENERATIONS: u64 = 10;

/// The options that every game has.
#[derive(clap::Args, Clone)]
pub struct CommonOptions {
    /// The board: N or WxH [default: the file's, or 40x20 for a soup, which is random cells]
    #[arg(long, value_parser = parse_size)]
    pub size: Option<Size>,
    /// The random seed: the same one gives the same soup
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The share of a soup's squares that are live, as in 0.5 or 50% [default: 0.35]
    #[arg(long, value_name = "P", value_parser = parse_share)]
    pub density: Option<f64>,
    /// How many more generations, as in 500, 1e6 or 2^20 [default: 10; on the full screen, no end]
    #[arg(short, long, value_name = "N", value_parser = parse_generations)]
    pub generations: Option<u64>,
}

/// The size of a board, in cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

/// The seed and size that reproduce a soup. It displays as the command-line options for them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Soup {
    /// The seed of its random numbers.
    pub seed: u64,
    /// Its size.
    pub size: Size,
}

impl CommonOptions {
    /// The soup that they ask for. It gets `default_size` if they give none.
    pub fn soup(&self, default_size: Size) -> Soup {
        Soup {
            seed: self.seed.unwrap_or_else(Random::fresh_seed),
            size: self.size.unwrap_or(default_size),
        }
    }
}

impl ValueEnum for Engine {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Plain, Self::Bits, Self::Hash]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Plain => ("plain", "The assignment's board, one square at a time"),
            Self::Bits => ("bits", "A board or the open plane, 64 cells to a word"),
            Self::Hash => ("hash", "The open plane, by HashLife"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl Size {
    /// The size of a soup, unless another is asked for.
    pub const DEFAULT: Self = Self {
        width: 40,
        height: 20,
    };

    /// The size of this board.
    pub fn of(bounds: Bounds) -> Self {
        Self {
            width: bounds.width(),
            height: bounds.height(),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl fmt::Display for Soup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Soup: --seed {} --size {}", self.seed, self.size)
    }
}

/// Reads `N` or `WxH`.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let (width, height) = text::parse_size(text, 1, MAX_SIDE)?;
    Ok(Size { width, height })
}

/// Reads `0.5` or `50%`.
pub fn parse_share(text: &str) -> Result<f64, &'static str> {
    const ADVICE: &str = "a share is from 0 to 1, or from 0% to 100%";
    let (digits, whole) = match text.strip_suffix('%') {
        Some(percentage) => (percentage, 100.0),
        None => (text, 1.0),
    };
    let number: f64 = digits.trim().parse().map_err(|_| ADVICE)?;
    let share = number / whole;
    if (0.0..=1.0).contains(&share) {
        Ok(share)
    } else {
        Err(ADVICE)
    }
}

/// Reads `1000000`, `1_000_000`, `1e6`, `2.5e6` or `2^20`.
pub fn parse_generations(text: &str) -> Result<u64, &'static str> {
    let text = text.replace('_', "");
    let count = if let Some((base, exponent)) = text.split_once('^') {
        parse_power(base, exponent)
    } else if let Some((digits, exponent)) = text.split_once(['e', 'E']) {
        parse_scientific(digits, exponent)
    } else {
        text.parse().ok()
    };
    count.ok_or("this is a whole number from 0 to 10^18, written as in 500, 1e6 or 2^20")
}

fn parse_power(base: &str, exponent: &str) -> Option<u64> {
    let base: u64 = base.parse().ok()?;
    base.checked_pow(exponent.parse().ok()?)
}

/// Reads `2.5e6` as 25 with five zeros. An `f64` would round the large numbers.
fn parse_scientific(digits: &str, exponent: &str) -> Option<u64> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let number: u64 = format!("{whole}{fraction}").parse().ok()?;
    let exponent: u32 = exponent.parse().ok()?;
    let zeros = exponent.checked_sub(fraction.len() as u32)?;
    number.checked_mul(10u64.checked_pow(zeros)?)
}

/// The longest period that a GIF loops over. `-g 2` shows three generations, and so a whole period
/// of 3. Without `-g`, the length is ours to choose.
pub fn longest_loop(generations: Option<u64>) -> u64 {
    const WITHOUT_A_LENGTH: u64 = 1000;
    generations.map_or(WITHOUT_A_LENGTH, |generations| {
        generations.saturating_add(1)
    })
}
