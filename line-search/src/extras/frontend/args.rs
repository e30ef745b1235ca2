//! The command line.

use std::path::PathBuf;

use clap::Parser;

use crate::Matching;

const EXAMPLES: &str = "\
Examples:
  line-search words.txt                    ask again and again; Tab completes
  line-search words.txt -q quit -q exit    answer these, and exit with 1 if one is missing
  ls | line-search - -i --contains --all --show -q readme";

/// Read a file into a linked list, and look up its lines. Lines count from 0.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Args {
    /// The text file to search; with --query, - is standard input
    pub file: PathBuf,
    /// Answer this with no dialogue; may be given many times
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    pub query: Vec<String>,
    /// Report every match, not just the first
    #[arg(long)]
    pub all: bool,
    /// After each answer, print the matching lines with their numbers
    #[arg(long)]
    pub show: bool,
    /// Spaces at the ends and the Unicode form matter too
    #[arg(long)]
    pub exact: bool,
    /// Upper and lower case are the same, by Unicode's rules; these do not pair Turkish I with ı,
    /// or İ with i
    #[arg(short, long)]
    ignore_case: bool,
    /// The text may be any part of a line
    #[arg(long)]
    contains: bool,
}

impl Args {
    pub fn matching(&self) -> Matching {
        Matching {
            exact: self.exact,
            ignore_case: self.ignore_case,
            contains: self.contains,
        }
    }
}
