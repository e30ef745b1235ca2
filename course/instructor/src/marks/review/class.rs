//! How the class did as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use shared::text::counted;

use crate::marks::mark::Mark;

const MAX_BAR_WIDTH: usize = 30;
const MAX_STEPS: usize = 10;

/// The spread of the totals.
pub fn totals(marks: &[Mark]) -> String {
    let mut totals: Vec<f64> = marks.iter().filter_map(Mark::total).collect();
    totals.sort_by(f64::total_cmp);
    if totals.is_empty() {
        return "Nobody has a total.\n\n".to_owned();
    }
    let count = totals.len();
    let lowest = totals[0];
    let highest = totals[count - 1];
    let median = (totals[(count - 1) / 2] + totals[count / 2]) / 2.0;
    let mean = totals.iter().sum::<f64>() / count as f64;
    let mut text = format!(
        "{}, from {lowest} to {highest}. The median is {median:.1}, and the mean {mean:.1}.\n\n",
        counted(count, "total")
    );

    // About ten bands, each a whole multiple of 10 wide. Negative totals join the first.
    let width = (highest / 100.0).round().max(1.0) * 10.0;
    let band_of = |total: f64| (total / width) as usize;
    text += "| Total | Students | |\n|---|---|---|\n";
    for band in (band_of(lowest)..=band_of(highest)).rev() {
        let students = totals
            .iter()
            .filter(|&&total| band_of(total) == band)
            .count();
        let bar = "█".repeat((students * MAX_BAR_WIDTH).div_ceil(count));
        let start = band as f64 * width;
        text += &format!(
            "| {start} to under {} | {students} | {bar} |\n",
            start + width
        );
    }
    text + "\n"
}

/// How many students failed a step, out of those who began its program.
#[derive(Default)]
struct Tally {
    students: usize,
    failed: usize,
    /// Those who failed it while a step that it relies on failed too.
    in_doubt: usize,
}

pub fn hardest_steps(marks: &[Mark]) -> String {
    let mut tallies: BTreeMap<(&str, &str), Tally> = BTreeMap::new();
    let programs = marks.iter().flat_map(|mark| &mark.record.programs);
    for (name, program) in programs.filter(|(_, program)| program.is_begun) {
        for step in &program.program_grade.steps {
            let tally = tallies.entry((name, &step.name)).or_default();
            tally.students += 1;
            if !step.is_finished() {
                tally.failed += 1;
            }
            if step.root.is_some() {
                tally.in_doubt += 1;
            }
        }
    }
    let mut steps: Vec<_> = tallies.into_iter().collect();
    steps.retain(|(_, tally)| tally.failed > 0);
    steps.sort_by_key(|(_, tally)| Reverse(tally.failed));
    if steps.is_empty() {
        return String::new();
    }

    let mut text = "### The steps that most failed\n\n".to_owned();
    text +=
        "| Program | Step | Students who lost points | Of those, in doubt |\n|---|---|---|---|\n";
    for ((program, step), tally) in steps.iter().take(MAX_STEPS) {
        text += &format!(
            "| {program} | {step} | {} of {} | {} |\n",
            tally.failed, tally.students, tally.in_doubt
        );
    }
    text
}
