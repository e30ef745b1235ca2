//! `life` without a subcommand: the viewer on a terminal, and otherwise printed generations.

use std::io::{self, Write};

use anyhow::Result;
use life::assignment::KINDS;
use life::engine::Simulation;
use life::output;
use life::run::{Run, heading};
use life::viewer::{self, Settings};
use life::world::Area;
use shared::progress::Progress;
use shared::save::Saver;

use crate::args::{Options, add_advice};

/// The viewer's history gets `--memory` divided by this, and the engine gets the rest.
const HISTORY_MEMORY_DIVISOR: usize = 4;

/// On the open plane, a pattern that is wider or higher than this is not drawn. Its size is given.
const MAX_PRINTED_SIDE: i64 = 200;
/// The zoom at which a view shows every cell.
const NO_ZOOM: u32 = 0;

/// Opens the viewer on the pattern or soup that the options ask for.
pub fn watch(options: &Options) -> Result<()> {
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
        explain: |error| add_advice(error, None).to_string(),
    };
    viewer::watch(&mut run, settings, Saver::new(setup.pattern.as_deref()))
}

/// Prints the first generation, and as many more as the options ask for.
pub fn print_generations(options: &Options) -> Result<()> {
    output::print(
        &mut options.start()?,
        options.generations(),
        write_generation,
    )
}

fn write_generation(simulation: &Simulation, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{}", heading(simulation))?;
    let area = simulation.extent().unwrap_or_default();
    let Area { width, height, .. } = area;
    if simulation.bounds().is_none() && width.max(height) > MAX_PRINTED_SIDE {
        return writeln!(
            output,
            "(the live cells span {width}x{height}, too large to print)"
        );
    }
    // One row at a time, so that a huge board is never in memory as text.
    for y in area.top..area.bottom() {
        let row = simulation.view(Area::new(area.left, y, width, 1), NO_ZOOM);
        let symbols = row
            .cells()
            .iter()
            .map(|&cell| KINDS[usize::from(cell)].symbol);
        writeln!(output, "{}", String::from_iter(symbols))?;
    }
    Ok(())
}
