//! From the options to a world: which cells, which rule, which board.
//!
//! The cells are a pattern, or else a "soup", which is a board filled at random. An option wins
//! over what a pattern's file says, and the file wins over the defaults.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;
use life::assignment::Edge;
use life::format::{self, ParseError};
use life::options::{CommonOptions, Size, Soup, parse_share};
use life::patterns;
use life::run::RunConfig;
use life::world::{Area, Bounds, Pattern, Rule, World};
use shared::cli;
use shared::progress::Progress;
use shared::text::{self, FileError};

const B0_NOTE: &str = "note: Golly stores the cells of a B0 rule inverted, in some or all \
    generations; here they are taken as written, so this file runs differently there";

/// The options that say what to run.
#[derive(clap::Args, Clone)]
pub struct Setup {
    /// A file, - for standard input, or a name from `life patterns` [default: a random soup]
    pub pattern: Option<PathBuf>,
    /// conway, extrovert, or a rule such as B36/S23 [default: the file's, or what fits the cells]
    #[arg(long, value_name = "R")]
    rule: Option<Rule>,
    #[command(flatten)]
    pub common: CommonOptions,
    /// What lies past the board [default: the file's, or dead, or open for a pattern without a size]
    #[arg(long)]
    edge: Option<EdgeChoice>,
    /// The share of a soup's live cells that are extroverts [default under their rule: 0.8]
    #[arg(long, value_name = "P", value_parser = parse_share)]
    pub extroverts: Option<f64>,
}

/// The soup that the options ask for, before it is made.
pub struct SoupPlan {
    pub soup: Soup,
    pub rule: Rule,
    pub bounds: Option<Bounds>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum EdgeChoice {
    Dead,
    Wrap,
    Open,
}

impl Setup {
    /// The world to start from. For a soup, it prints the options that reproduce it.
    pub fn world(&self, config: RunConfig) -> Result<World> {
        if let Some(path) = &self.pattern {
            return self.pattern_world(path);
        }
        let plan = self.plan_soup(Size::DEFAULT)?;
        let progress = Progress::spinner("Making the soup");
        let world = config.soup(plan.soup, plan.rule, plan.bounds)?;
        drop(progress);
        cli::note(plan.soup);
        Ok(world)
    }

    pub fn pattern_world(&self, path: &Path) -> Result<World> {
        let pattern = load_pattern(path, self.rule)?;
        if !pattern.assumptions.is_empty() {
            let assumptions = pattern.assumptions.join("; ");
            cli::note(format!("note: {}: {assumptions}", path.display()));
        }
        let world = self.place(pattern);
        Ok(world.map_err(|cause| FileError::new(path, cause))?)
    }

    /// The soup gets `default_size` if the options give none.
    pub fn plan_soup(&self, default_size: Size) -> Result<SoupPlan> {
        let rule = self.rule.or(self.implied_rule()).unwrap_or(Rule::CONWAY);
        if rule != Rule::Extrovert && self.extroverts.is_some_and(|share| share > 0.0) {
            bail!("--extroverts needs --rule extrovert, not {rule}");
        }
        let soup = self.common.soup(default_size);
        let board = self.board(soup.size, Edge::Dead)?;
        Ok(SoupPlan {
            soup,
            rule,
            bounds: if self.is_open() { None } else { Some(board) },
        })
    }

    /// Gives a pattern its rule and its board.
    fn place(&self, mut pattern: Pattern) -> Result<World> {
        if self.common.seed.is_some() || self.common.density.is_some() || self.extroverts.is_some()
        {
            cli::note("note: --seed, --density and --extroverts change no cell of a pattern");
        }
        let named_rule = self.rule.or(pattern.rule).or(self.implied_rule());
        let rule = named_rule.unwrap_or_else(|| pattern.likely_rule());
        if rule != Rule::Extrovert && pattern.cells.population().extrovert > 0 {
            let note = format!("note: under {rule}, the pattern's extroverts are normal cells");
            cli::note(note);
        }
        if pattern.rule == Some(rule) && rule.fills_empty_space() {
            cli::note(B0_NOTE);
        }
        let bounds = self.bounds_for(&pattern)?;
        if let Some(size) = self.common.size {
            drop_margins_to_fit(&mut pattern, size);
        } else if bounds.is_some() && pattern.bounds.is_none() {
            // The board is the pattern's own box, wherever on the plane the file puts that.
            pattern.pinned = false;
        }
        Ok(pattern.place(rule, bounds)?)
    }

    /// The board for a pattern, or `None` for the open plane.
    fn bounds_for(&self, pattern: &Pattern) -> Result<Option<Bounds>> {
        if self.is_open() {
            if self.common.size.is_some() {
                bail!("the open plane has no --size");
            }
            return Ok(None);
        }
        if let Some(size) = self.common.size {
            let own_edge = pattern.bounds.map_or(Edge::Dead, Bounds::edge);
            return Ok(Some(self.board(size, own_edge)?));
        }
        if let Some(own) = pattern.bounds {
            return Ok(Some(self.board(Size::of(own), own.edge())?));
        }
        if self.edge.is_none() {
            return Ok(None);
        }
        // There is an edge but no size, so the board is the pattern's own box.
        let width = pattern.frame.width as u64;
        let height = pattern.frame.height as u64;
        Ok(Some(Bounds::new(width, height, self.edge_or(Edge::Dead))?))
    }

    fn board(&self, size: Size, default_edge: Edge) -> Result<Bounds> {
        let edge = self.edge_or(default_edge);
        Ok(Bounds::new(size.width as u64, size.height as u64, edge)?)
    }

    fn edge_or(&self, default: Edge) -> Edge {
        match self.edge {
            Some(EdgeChoice::Dead) => Edge::Dead,
            Some(EdgeChoice::Wrap) => Edge::Wrap,
            Some(EdgeChoice::Open) | None => default,
        }
    }

    fn is_open(&self) -> bool {
        self.edge == Some(EdgeChoice::Open)
    }

    /// `--extroverts` implies the extrovert rule, so the user need not give `--rule` as well.
    fn implied_rule(&self) -> Option<Rule> {
        if self.extroverts.is_some() {
            Some(Rule::Extrovert)
        } else {
            None
        }
    }
}

/// Shrinks the pattern's box to its live cells, if only its empty margins are too large.
fn drop_margins_to_fit(pattern: &mut Pattern, size: Size) {
    let fits = |area: Area| area.width <= size.width as i64 && area.height <= size.height as i64;
    let live = pattern.cells.area().unwrap_or_default();
    if !fits(pattern.frame) && fits(live) {
        pattern.frame = live;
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
    if let Some(rule) = rule {
        return format::parse_with_fallback(text, rule);
    }
    format::parse(text).map_err(|error| {
        let would_a_rule_help = format::parse_with_fallback(text, Rule::CONWAY).is_ok();
        if would_a_rule_help {
            ParseError::new(format!("{error}; --rule overrides the file's rule"))
        } else {
            error
        }
    })
}
