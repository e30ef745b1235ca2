//! The door to the full program, which is in `extras/cli/`. For the program that the homework asks
//! for, read `examples/plain-life.rs`.

use std::process::ExitCode;

fn main() -> ExitCode {
    life::main()
}
