//! A whole program for a game of your own.

mod args;
mod drawing;
mod game_run;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use shared::cli;
use shared::save::{self, Saver};
use shared::text::FileError;

use super::options::Size;
use super::output::{self, has_extension};
use crate::assignment::Game;
use crate::extras::viewer::{self, Settings, Subject};
use args::Args;
use game_run::GameRun;

/// Gives a game a command line, the full screen of the `life` program, and its pictures. Call it
/// from `main`, and run your program with `--help`.
///
/// ```no_run
/// use std::process::ExitCode;
///
/// use life::assignment::Classic;
///
/// fn main() -> ExitCode {
///     life::play(&Classic)
/// }
/// ```
pub fn play(game: &dyn Game) -> ExitCode {
    cli::main(|args| {
        run_command(game, &args)?;
        Ok(ExitCode::SUCCESS)
    })
}

fn run_command(game: &dyn Game, args: &Args) -> Result<()> {
    let kind_count = game.kinds().len();
    ensure!(
        (1..=256).contains(&kind_count),
        "a game has 1 to 256 kinds, the empty square included, and this one has {kind_count}"
    );
    if let Some(path) = &args.output {
        return write_picture(game, args, path);
    }
    if !args.print && viewer::is_possible(args.picture.as_deref()) {
        let mut run = args.start(game, viewer::default_soup_size(args.common.seed)?)?;
        let settings = Settings {
            generations: args.common.generations,
            ..Settings::default()
        };
        return viewer::watch(&mut run, settings, Saver::default());
    }
    output::print(
        &mut start(game, args)?,
        args.common.generations,
        |run, output| write!(output, "{}\n{}", run.labels().heading, run.draw()),
    )
}

/// The first generation, for a run that is not on the full screen.
fn start<'a>(game: &'a dyn Game, args: &Args) -> Result<GameRun<'a>> {
    let run = args.start(game, Size::DEFAULT)?;
    if let Some(soup) = run.labels().soup {
        cli::note(soup);
    }
    Ok(run)
}

fn write_picture(game: &dyn Game, args: &Args, path: &Path) -> Result<()> {
    if !has_extension(path, "png") && !has_extension(path, "gif") {
        bail!(FileError::new(path, "the name must end in .png or .gif"));
    }
    save::check_writable(path)?;
    let mut run = start(game, args)?;
    if has_extension(path, "gif") {
        return output::save_gif(|| Ok(run.clone()), args.common.generations, path);
    }
    output::compute(&mut run, args.common.generations)?;
    Ok(save::write_file(path, |file| run.save(path, file))?)
}
