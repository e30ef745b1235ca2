//! The full `sliding-puzzle` program. For the homework alone, see `examples/plain-sliding-puzzle.rs`.

// The front end is part of this program and not of the library, so the library cannot import it.
#[path = "extras/frontend/mod.rs"]
mod frontend;

use std::process::ExitCode;

fn main() -> ExitCode {
    shared::cli::main(frontend::run)
}
