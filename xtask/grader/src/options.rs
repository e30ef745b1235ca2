//! The options of `cargo grade` that a student's and an instructor's have in common.

use std::path::PathBuf;

use course::testing::SECONDS_PER_TEST;

use crate::grade::Grade;

/// What to grade, and where the marks go.
#[derive(clap::Args)]
pub struct GradeOptions {
    /// The submissions [default: this workspace]
    #[arg(value_name = "SUBMISSION")]
    pub submissions: Vec<PathBuf>,
    /// Grade this assignment only; may be given many times
    #[arg(short, long = "package", value_name = "NAME")]
    pub packages: Vec<String>,
    /// Write Gradescope's results.json, for one submission
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    /// Write a row for each submission
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Exit with status 1 if a total is below this
    #[arg(long, value_name = "POINTS", value_parser = parse_points)]
    pub fail_under: Option<f64>,
    /// How long one test may run
    #[arg(long, value_name = "SECONDS", default_value_t = SECONDS_PER_TEST)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=600))]
    pub time_limit: u64,
}

impl GradeOptions {
    /// 2 if a submission could not be graded, 1 if one is below `--fail-under`, and otherwise 0.
    pub fn exit_status(&self, class: &[Grade]) -> u8 {
        let least = self.fail_under.unwrap_or(0.0);
        if class.iter().any(|grade| grade.error.is_some()) {
            2
        } else if class.iter().any(|grade| grade.total() < least) {
            1
        } else {
            0
        }
    }
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(points) if points.is_finite() => Ok(points),
        _ => Err("this is not a number of points"),
    }
}
