//! The options that every game has, and what they mean.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use shared::text;

use crate::assignment::Edge;
use crate::engine::DEFAULT_MEMORY_MIB;
use crate::world::{Area, Bounds, MAX_SIDE};

#[derive(clap::Args)]
pub struct Options {
    /// A file, - for standard input, or a name from `life patterns` [default: a random soup]
    pub pattern: Option<PathBuf>,
    /// The board: N or WxH [default: the file's, or 40x20 for a soup, which is random cells]
    #[arg(long, value_parser = parse_size)]
    pub size: Option<Bounds>,
    /// What lies past the board [default: the file's, or dead, or open for a pattern without a size]
    #[arg(long)]
    edge: Option<EdgeChoice>,
    /// The random seed: the same one gives the same soup
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The share of a soup's squares that are live, as in 0.5 or 50% [default: 0.35]
    #[arg(long, value_name = "P", value_parser = parse_share)]
    pub density: Option<f64>,
    /// How many more generations, as in 500, 1e6 or 2^20 [default: 10; on the full screen, no end]
    #[arg(short, long, value_name = "N", value_parser = parse_generations)]
    pub generations: Option<u64>,
    /// The most memory for the engine and the full screen's history, in MiB
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB)]
    pub memory: usize,
    /// Whether a pattern without a size gets its own box as its board, instead of the open plane.
    #[arg(skip)]
    pub needs_board: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum EdgeChoice {
    Dead,
    Wrap,
    Open,
}

impl Options {
    /// The board for cells that are drawn in `frame`, or `None` for the open plane. `--size` and
    /// `--edge` each override their part of the cells' `own` board.
    pub fn board(&self, own: Option<Bounds>, frame: Area) -> Result<Option<Bounds>> {
        let sized = self.size.or(own);
        let edge = match self.edge {
            Some(EdgeChoice::Dead) => Edge::Dead,
            Some(EdgeChoice::Wrap) => Edge::Wrap,
            None if sized.is_some() || self.needs_board => own.map_or(Edge::Dead, Bounds::edge),
            None | Some(EdgeChoice::Open) => return Ok(None),
        };
        let area = sized.map_or(frame, Bounds::area);
        Ok(Some(Bounds::new(area.width, area.height, edge)?))
    }
}

/// Reads `N` or `WxH`, as a board with dead edges.
fn parse_size(text: &str) -> Result<Bounds> {
    let (width, height) = text::parse_size(text, 1, MAX_SIDE).map_err(anyhow::Error::msg)?;
    Ok(Bounds::new(width as i64, height as i64, Edge::Dead)?)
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

/// Reads `1000000`, `1_000_000`, `1e6` or `2^20`.
fn parse_generations(text: &str) -> Result<u64, &'static str> {
    evaluate(&text.replace('_', ""))
        .ok_or("this is a whole number from 0 to 10^18, written as in 500, 1e6 or 2^20")
}

/// The value as an integer, since an `f64` would round the large ones.
fn evaluate(text: &str) -> Option<u64> {
    if let Some((base, exponent)) = text.split_once('^') {
        return base
            .parse::<u64>()
            .ok()?
            .checked_pow(exponent.parse().ok()?);
    }
    // `2.5e6` is 25 with five zeros.
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits: u64 = format!("{whole}{fraction}").parse().ok()?;
    let exponent: u32 = exponent.parse().ok()?;
    let zeros = exponent.checked_sub(fraction.len() as u32)?;
    digits.checked_mul(10u64.checked_pow(zeros)?)
}
