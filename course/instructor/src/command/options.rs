//! The options of `cargo grade`.

use std::path::PathBuf;

use crate::grader::SECONDS_PER_TEST;

/// What to grade, and where the marks go.
#[derive(clap::Args)]
pub struct Options {
    /// The submissions [default: this workspace]
    #[arg(value_name = "SUBMISSION")]
    pub submissions: Vec<PathBuf>,
    /// Grade this assignment only; may be given many times
    #[arg(short, long = "package", value_name = "NAME")]
    pub packages: Vec<String>,
    /// Write Gradescope's results.json, for one submission
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    /// Write a row for each submission, with the columns of marks.csv
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Exit with status 1 if a total is below this
    #[arg(long, value_name = "POINTS", value_parser = parse_points)]
    pub fail_under: Option<f64>,
    /// How long one test may run
    #[arg(long, value_name = "SECONDS", default_value_t = SECONDS_PER_TEST)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=600))]
    pub time_limit: u64,
    /// Grade a course site's download: a folder or zip with entries for each student
    #[arg(long, value_name = "DOWNLOAD")]
    pub class: Option<PathBuf>,
    /// Keep one homework's marks and feedback in this folder, and grade only what has changed since
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Grade the one submission as this student's, until their own entry changes
    #[arg(long, value_name = "ID", requires = "out", conflicts_with = "class")]
    pub id: Option<String>,
    /// The course site's export of its marks. The final marks go back in its form, as upload/grades.csv
    #[arg(long, value_name = "FILE", requires = "out")]
    pub roster: Option<PathBuf>,
    /// The start of the heading of the roster's column for this homework; the folder remembers it
    #[arg(long, value_name = "NAME", requires = "roster")]
    pub column: Option<String>,
    /// The total that earns the maximum of that column. What it has beyond the programs' points is
    /// for the written answers
    #[arg(long, value_name = "POINTS", requires = "out", value_parser = parse_maximum)]
    pub out_of: Option<f64>,
}

fn parse_maximum(text: &str) -> Result<f64, &'static str> {
    let points = parse_points(text)?;
    if points <= 0.0 {
        return Err("this must be above 0");
    }
    Ok(points)
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(points) if points.is_finite() => Ok(points),
        _ => Err("this is not a number of points"),
    }
}
