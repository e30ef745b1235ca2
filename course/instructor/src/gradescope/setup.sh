#!/usr/bin/env bash
# Gradescope runs this once, with a network, to build the image that every submission is graded in.
set -euo pipefail
kit="${AUTOGRADER:-/autograder}/source/kit"
export PATH="$PATH:$HOME/.cargo/bin"

if ! command -v cc >/dev/null; then
    apt-get update
    apt-get install -y build-essential
fi
if ! command -v cargo >/dev/null; then
    command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
        sh -s -- -y --profile minimal --default-toolchain stable
fi

# This builds the grader, and the grader builds what the assignments depend on.
cargo run --manifest-path "$kit/Cargo.toml" --target-dir "$kit/target" --package instructor -- prepare
