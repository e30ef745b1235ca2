//! The door to the full program, which is in `extras/frontend/`. For the program that the homework
//! asks for, read `examples/plain-sliding-puzzle.rs`.

use std::process::ExitCode;

fn main() -> ExitCode {
    sliding_puzzle::main()
}
