//! Text for standard output: generations, and the list of patterns.

use std::io::{self, Write};

use anyhow::Result;
use life::assignment::KINDS;
use life::engine::Simulation;
use life::run::heading;
use life::world::Area;
use life::{output, patterns};

use crate::args::Options;

/// On the open plane, a pattern that is wider or higher than this is not drawn. Its size is given.
const MAX_PRINTED_SIDE: i64 = 200;
/// The zoom at which a view shows every cell.
const NO_ZOOM: u32 = 0;

pub fn list_patterns() -> Result<()> {
    for pattern in patterns::ALL {
        writeln!(io::stdout(), "{:20}{}", pattern.name, pattern.description)?;
    }
    Ok(())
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
