//! The contents of a program's `tests/rubric.toml`.

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use serde::Deserialize;

/// What an assignment hands out, and how it is graded.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rubric {
    /// The task, in a sentence.
    pub task: String,
    /// Programs are suggested from the lowest number up.
    #[serde(default)]
    pub difficulty: u32,
    /// The files of the assignment that are handed out whole.
    #[serde(default)]
    pub given: Vec<String>,
    /// The structs whose design is the task.
    #[serde(default)]
    pub hide_fields_of: Vec<String>,
    /// A function that uses one of these names earns nothing.
    #[serde(default)]
    pub forbidden: Vec<String>,
    /// The written questions.
    #[serde(default)]
    pub questions: Vec<String>,
    /// Advice on this assignment's usual mistakes, in the form of `usual-mistakes.toml`.
    #[serde(default)]
    errors: IndexMap<String, String>,
    /// The points of each step, in the order of work. A step is a module of the graded tests.
    pub points: IndexMap<String, f64>,
    #[serde(default)]
    steps: IndexMap<String, Step>,
}

/// One step of the student's work.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The functions to write, as `pop` or `Iter::next`. The default is the step's own name.
    #[serde(default)]
    pub functions: Vec<String>,
    /// The earlier steps that its tests rely on.
    #[serde(default)]
    pub needs: Vec<String>,
    /// From the gentlest to the most helpful.
    #[serde(default)]
    pub hints: Vec<String>,
}

impl Rubric {
    /// Reads and checks a rubric.
    pub fn parse(text: &str) -> Result<Self> {
        let rubric: Self = toml_edit::de::from_str(text)?;
        ensure!(!rubric.points.is_empty(), "[points] has no steps");
        for (step, points) in &rubric.points {
            let is_valid = points.is_finite() && *points >= 0.0;
            ensure!(is_valid, "{step} cannot be worth {points} points");
        }
        for (name, step) in &rubric.steps {
            let place = rubric.points.get_index_of(name);
            ensure!(place.is_some(), "the step {name} is not in [points]");
            for needed in &step.needs {
                let is_earlier = rubric
                    .points
                    .get_index_of(needed)
                    .is_some_and(|n| Some(n) < place);
                ensure!(
                    is_earlier,
                    "{name} needs {needed}, which is no earlier step"
                );
            }
        }
        Ok(rubric)
    }

    /// Advice for a compiler's error or a test's failure, if it is a usual mistake.
    pub fn advice_for(&self, message: &str) -> Option<String> {
        let usual: IndexMap<String, String> =
            toml_edit::de::from_str(include_str!("usual-mistakes.toml")).expect("a test reads it");
        let has_part = |part: &str| part.split(" | ").any(|choice| message.contains(choice));
        let mut all = self.errors.iter().chain(&usual);
        let (_, advice) = all.find(|(key, _)| key.split(" + ").all(has_part))?;
        Some(advice.trim().to_owned())
    }

    /// An error that lists the steps, unless one has this name.
    pub fn check_step(&self, name: &str) -> Result<()> {
        let steps: Vec<&str> = self.points.keys().map(String::as_str).collect();
        ensure!(
            steps.contains(&name),
            "there is no step '{name}'; there are: {}",
            steps.join(", ")
        );
        Ok(())
    }

    /// The step with this name.
    pub fn step(&self, name: &str) -> Step {
        let mut step = self.steps.get(name).cloned().unwrap_or_default();
        if step.functions.is_empty() {
            step.functions.push(name.to_owned());
        }
        step
    }
}

/// Points, to one decimal. The nudge keeps thirds that add up to 99.99999999999999 from losing a
/// tenth.
pub fn round_down(points: f64) -> f64 {
    const NUDGE: f64 = 1e-6;
    (points * 10.0 + NUDGE).floor() / 10.0
}

#[cfg(test)]
mod tests {
    use super::{Rubric, round_down};

    #[test]
    fn advice_needs_every_part_of_its_key_and_the_rubrics_own_comes_first() {
        let rubric =
            Rubric::parse("task = ''\n[errors]\n'E0133 + list | node' = 'Ours.'\n[points]\na = 1");
        let rubric = rubric.unwrap();
        assert_eq!(rubric.advice_for("E0133: a node").unwrap(), "Ours.");
        assert!(rubric.advice_for("E0133").unwrap().contains("`unsafe`"));
        assert_eq!(rubric.advice_for("error[E9999]: the list"), None);
    }

    #[test]
    fn points_are_rounded_down_to_tenths() {
        let shown = [82.59, 99.99, 100.0 - 1e-13, -0.0].map(|p| round_down(p).to_string());
        assert_eq!(shown, ["82.5", "99.9", "100", "0"]);
    }
}
