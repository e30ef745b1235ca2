//! From the options of the `life` program to a world: which cells, which rule, which board.
//!
//! The cells are a pattern, or else a "soup", which is a board filled at random. An option wins
//! over what a pattern's file says, and the file wins over the defaults.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::ValueEnum;
use shared::cli;
use shared::text::{self, FileError};

use super::action::Action;
use super::options::{Options, parse_share};
use crate::engine::{Engine, Simulation};
use crate::format::{self, ParseError};
use crate::patterns;
use crate::world::{Bounds, Pattern, Rule, World};

const B0_NOTE: &str = "note: Golly stores the cells of a B0 rule inverted, in some or all \
    generations; here they are taken as written, so this file runs differently there";

/// The options that say what to run.
#[derive(clap::Args)]
pub struct Setup {
    /// conway, extrovert, or a rule such as B36/S23 [default: the file's, or what fits the cells]
    #[arg(long, value_name = "R")]
    pub rule: Option<Rule>,
    #[command(flatten)]
    pub options: Options,
    /// The share of a soup's live cells that are extroverts [default under their rule: 0.8]
    #[arg(long, value_name = "P", value_parser = parse_share)]
    extroverts: Option<f64>,
    /// For comparing the engines [default: the fastest that fits]
    #[arg(long)]
    engine: Option<EngineChoice>,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineChoice {
    /// The assignment's board, one square at a time
    Plain,
    /// A board or the open plane, 64 cells to a word
    Bits,
    /// The open plane, by HashLife
    Hash,
}

impl Setup {
    pub fn perform(&self, action: Action) -> Result<ExitCode> {
        action.perform(&self.options, self.extroverts, |soup_size, memory_mib| {
            let world = match &self.options.pattern {
                Some(path) => self.pattern_world(path)?,
                None => self.world_for_soup(soup_size)?,
            };
            let engine = self.engine.map(|choice| match choice {
                EngineChoice::Plain => Engine::Plain,
                EngineChoice::Bits => Engine::Bits,
                EngineChoice::Hash => Engine::Hash,
            });
            Ok(Simulation::with_engine(&world, engine, memory_mib)?)
        })
    }

    /// The rule and the board for a soup, with no cells yet.
    fn world_for_soup(&self, size: Bounds) -> Result<World> {
        let nothing = Pattern::default();
        let rule = self.rule_for(&nothing);
        if rule != Rule::Extrovert && self.extroverts.is_some_and(|share| share > 0.0) {
            bail!("--extroverts needs --rule extrovert, not {rule}");
        }
        Ok(nothing.place(rule, self.options.board(Some(size), size.area())?)?)
    }

    fn pattern_world(&self, path: &Path) -> Result<World> {
        let pattern = load_pattern(path, self.rule)?;
        if !pattern.assumptions.is_empty() {
            let assumptions = pattern.assumptions.join("; ");
            cli::note(format!("note: {}: {assumptions}", path.display()));
        }
        let world = self.place(pattern);
        Ok(world.map_err(|cause| FileError::new(path, cause))?)
    }

    /// Gives a pattern its rule and its board.
    fn place(&self, mut pattern: Pattern) -> Result<World> {
        let options = &self.options;
        if options.seed.is_some() || options.density.is_some() || self.extroverts.is_some() {
            cli::note("note: --seed, --density and --extroverts change no cell of a pattern");
        }
        let rule = self.rule_for(&pattern);
        if rule != Rule::Extrovert && pattern.cells.population().extrovert > 0 {
            cli::note(format!(
                "note: under {rule}, the pattern's extroverts are normal cells"
            ));
        }
        if pattern.rule == Some(rule) && rule.fills_empty_space() {
            cli::note(B0_NOTE);
        }

        let bounds = options.board(pattern.bounds, pattern.frame)?;
        if let Some(size) = options.size {
            if bounds.is_none() {
                bail!("the open plane has no --size");
            }
            // Only the live cells have to fit, not their empty margins.
            let live = pattern.cells.area().unwrap_or_default();
            if !pattern.frame.fits_in(size.area()) && live.fits_in(size.area()) {
                pattern.frame = live;
            }
        } else if pattern.bounds.is_none() {
            // Any board is the pattern's own box, wherever on the plane the file puts that.
            pattern.pinned = false;
        }
        Ok(pattern.place(rule, bounds)?)
    }

    fn rule_for(&self, pattern: &Pattern) -> Rule {
        match self.rule.or(pattern.rule) {
            Some(rule) => rule,
            // `--extroverts` implies their rule, so the user need not give `--rule` as well.
            None if self.extroverts.is_some() => Rule::Extrovert,
            None => pattern.likely_rule(),
        }
    }
}

/// Reads a file, standard input or a built-in pattern. A file wins over a built-in of its name.
fn load_pattern(path: &Path, rule: Option<Rule>) -> Result<Pattern, FileError> {
    let built_in = path.to_str().and_then(patterns::find);
    if let Some(built_in) = built_in
        && !path.is_file()
    {
        return Ok(built_in.pattern());
    }
    let is_missing = matches!(path.try_exists(), Ok(false));
    if is_missing && path != "-" {
        let cause = "no such file or built-in pattern; `life patterns` lists those";
        return Err(FileError::new(path, cause));
    }
    text::parse_file(path, |text| parse_pattern(text, rule))
}

/// `rule` is that of `--rule`. With one, it does not matter whether the file's own can be read.
fn parse_pattern(text: &str, rule: Option<Rule>) -> Result<Pattern, ParseError> {
    format::parse_with_fallback(text, rule).map_err(|error| {
        let would_a_rule_help = format::parse_with_fallback(text, Some(Rule::CONWAY)).is_ok();
        if would_a_rule_help {
            ParseError::new(format!("{error}; --rule overrides the file's rule"))
        } else {
            error
        }
    })
}
