//! The door to the full program, which is in `extras/frontend/`. For the program that the homework
//! asks for, read `examples/plain-balloon-pop.rs`.

use std::process::ExitCode;

fn main() -> ExitCode {
    balloon_pop::main()
}
