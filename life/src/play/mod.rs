//! A whole program for a game of your own.
//!
//! | File | Holds |
//! |---|---|
//! | `args.rs` | Its command line |
//! | `drawing.rs` | Reading a picture file in the game's own symbols |
//! | `game_run.rs` | The game on the assignment's board, as the viewer and the pictures want it |

mod args;
mod drawing;
mod game_run;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use shared::cli;
use shared::progress::Progress;
use shared::save::{self, Saver};
use shared::text::FileError;

use crate::assignment::Game;
use crate::options::{self, DEFAULT_GENERATIONS, Size};
use crate::picture;
use crate::scene::Scene;
use crate::viewer::{self, Settings, Subject};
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
    cli::main_with(|args| {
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
        let mut run = args.start(game, viewer::default_soup_size(args.seed)?)?;
        let settings = Settings {
            generations: args.generations,
            ..Settings::default()
        };
        return viewer::watch(&mut run, settings, Saver::default());
    }
    print_generations(start(game, args)?, args)
}

/// The first generation, for a run that is not on the full screen.
fn start<'a>(game: &'a dyn Game, args: &Args) -> Result<GameRun<'a>> {
    let run = args.start(game, Size::OF_A_SOUP)?;
    if let Some(soup) = run.labels().soup {
        cli::note(soup);
    }
    Ok(run)
}

fn print_generations(mut run: GameRun, args: &Args) -> Result<()> {
    let mut output = BufWriter::new(io::stdout());
    for generation in 0..=args.generations.unwrap_or(DEFAULT_GENERATIONS) {
        run.advance_to(generation)?;
        write!(output, "{}\n{}", run.labels().heading, run.draw())?;
        output.flush()?;
    }
    Ok(())
}

fn write_picture(game: &dyn Game, args: &Args, path: &Path) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension != "png" && extension != "gif" {
        bail!(FileError::new(path, "the name must end in .png or .gif"));
    }
    save::check_writable(path)?;
    let mut run = start(game, args)?;
    let generations = args.generations.unwrap_or(DEFAULT_GENERATIONS);
    if extension == "gif" {
        let longest_loop = options::longest_loop(args.generations);
        let recording = picture::record(|| Ok(run.clone()), generations, longest_loop)?;
        recording.save(path)?;
        return Ok(());
    }
    let progress = Progress::bar(generations, "");
    for generation in 0..=generations {
        run.advance_to(generation)?;
        progress.set(generation);
    }
    save::write_file(path, |file| picture::write_scene_as_png(&run, file))?;
    Ok(())
}
