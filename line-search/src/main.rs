//! The door to the full program, which is in `extras/frontend/`. For the program that the homework
//! asks for, read `examples/plain-line-search.rs`.

use std::process::ExitCode;

/// A faster memory allocator. Every line takes two small allocations, its node and its text, and
/// with the system's allocator those take a third of the running time.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    line_search::main()
}
