//! `life` on a terminal: the library's viewer, on the pattern or soup that the options ask for.

use anyhow::Result;
use life::run::Run;
use life::viewer::{self, Settings};
use shared::progress::Progress;
use shared::save::Saver;

use crate::advice;
use crate::args::Options;

/// The viewer's history gets `--memory` divided by this, and the engine gets the rest.
const HISTORY_MEMORY_DIVISOR: usize = 4;

pub fn run(options: &Options) -> Result<()> {
    let setup = &options.setup;
    let history_mib = options.memory / HISTORY_MEMORY_DIVISOR;
    let mut config = options.config();
    config.memory_mib -= history_mib;

    let mut run = match &setup.pattern {
        Some(path) => {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            Run::new(&setup.pattern_world(path)?, &name, config)?
        }
        None => {
            let plan = setup.plan_soup(viewer::default_soup_size(setup.common.seed)?)?;
            let _progress = Progress::spinner("Making the soup");
            Run::soup(plan.soup, plan.rule, plan.bounds, config)?
        }
    };
    let settings = Settings {
        generations: options.generations(),
        begins_slowly: run.is_extrovert_soup(),
        history_mib,
        save_name: "life.rle",
        explain: |error| advice::add_flag(error, None).to_string(),
    };
    viewer::watch(&mut run, settings, Saver::new(setup.pattern.as_deref()))
}
