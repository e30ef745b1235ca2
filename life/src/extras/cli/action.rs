//! From the options and a first generation to the exit status, for any game.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use shared::progress::Progress;
use shared::save::Saver;
use shared::{Random, cli};

use super::options::Options;
use super::{batch, identify};
use crate::assignment::Edge;
use crate::extras::subject::{Soup, Subject};
use crate::extras::viewer::{self, Origin, Settings};
use crate::world::Bounds;

const DEFAULT_SOUP_WIDTH: i64 = 40;
const DEFAULT_SOUP_HEIGHT: i64 = 20;
const DEFAULT_DENSITY: f64 = 0.35;
/// Extroverts need many neighbors and soon die out, so a soup starts with plenty of them.
const DEFAULT_EXTROVERT_SHARE: f64 = 0.8;

/// The viewer's history gets `--memory` divided by this, and the engine gets the rest.
const HISTORY_MEMORY_DIVISOR: usize = 4;

/// What to do with a game.
#[derive(PartialEq)]
pub enum Action {
    /// Open the viewer.
    Watch,
    /// Print each generation.
    Print,
    /// Write a file.
    Save(PathBuf),
    /// Perhaps write a file, and print the last heading.
    Run(Option<PathBuf>),
    /// Tell how the pattern repeats.
    Identify,
}

impl Action {
    /// The viewer, if there is a terminal for it and `--print` was not given.
    pub fn show(options: &Options, print: bool) -> Self {
        if !print && viewer::is_possible(options.pattern.as_deref()) {
            Self::Watch
        } else {
            Self::Print
        }
    }

    /// Carries out the action. `extroverts` is the value of `--extroverts`.
    ///
    /// `start` makes the first generation from the options' pattern, or if there is none, an empty
    /// board for a soup. It gets the size of that soup, and the engine's cap on memory.
    pub fn perform<S: Subject>(
        self,
        options: &Options,
        extroverts: Option<f64>,
        start: impl FnOnce(Bounds, usize) -> Result<S>,
    ) -> Result<ExitCode> {
        // This comes before any work, so that a wrong name does not cost a long run.
        if let Self::Save(path) | Self::Run(Some(path)) = &self {
            batch::check_output::<S>(path)?;
        }
        let soup = Soup {
            seed: options.seed.unwrap_or_else(Random::fresh_seed),
            size: self.soup_size(options)?,
            density: options.density.unwrap_or(DEFAULT_DENSITY),
            extroverts: extroverts.unwrap_or(DEFAULT_EXTROVERT_SHARE),
        };
        let mut history_mib = 0;
        if self == Self::Watch {
            history_mib = options.memory / HISTORY_MEMORY_DIVISOR;
        }

        let mut subject = start(soup.size, options.memory - history_mib)?;
        if options.pattern.is_none() {
            let progress = Progress::spinner("Making the soup");
            subject.start_over(Some(soup), None)?;
            drop(progress);
            // The viewer names its last soup when it closes.
            if self != Self::Watch {
                cli::note(soup);
            }
        }

        let generations = options.generations;
        match self {
            Self::Watch => {
                let settings = Settings {
                    origin: options
                        .pattern
                        .clone()
                        .map_or(Origin::Soup(soup), Origin::Pattern),
                    soup,
                    generations,
                    history_mib,
                };
                viewer::watch(subject, settings, Saver::new(options.pattern.as_deref()))?;
            }
            Self::Print => batch::print(subject, generations)?,
            Self::Save(path) => batch::save(&mut subject, generations, &path)?,
            Self::Run(output) => batch::run(subject, generations, output.as_deref())?,
            Self::Identify => return identify::run(&mut subject, options),
        }
        Ok(ExitCode::SUCCESS)
    }

    /// In the viewer a soup fills the terminal, unless it has a seed: a seed must give the same
    /// soup everywhere.
    fn soup_size(&self, options: &Options) -> Result<Bounds> {
        if let Some(size) = options.size {
            Ok(size)
        } else if *self == Self::Watch && options.seed.is_none() {
            Ok(viewer::size_of_terminal()?)
        } else {
            Ok(Bounds::new(
                DEFAULT_SOUP_WIDTH,
                DEFAULT_SOUP_HEIGHT,
                Edge::Dead,
            )?)
        }
    }
}
