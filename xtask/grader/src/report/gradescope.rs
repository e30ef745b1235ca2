//! The marks as Gradescope's `results.json`.

use course::text::excerpt;
use serde_json::{Value, json};

use crate::marks::{Graded, ItemMarks, Marks, TestResult};

/// Students see the top-level `output`, so the notes for staff go in a test that is hidden.
pub fn gradescope(graded: &Graded) -> String {
    let mut output = String::new();
    let mut tests = Vec::new();
    if let Some(error) = &graded.error {
        output += &excerpt(&format!("This could not be graded: {error}"), "");
    }
    for marks in &graded.programs {
        for repair in &marks.repairs {
            let heading = format!("{}: {}.", marks.program, repair.action);
            output += &excerpt(&format!("{heading}\n{}", repair.message), "");
        }
        for item in &marks.items {
            tests.extend(item.tests.iter().map(|test| entry(marks, item, test)));
        }
    }

    let notes = graded.programs.iter().flat_map(Marks::notes_for_a_person);
    let notes: Vec<String> = notes.collect();
    if !notes.is_empty() {
        tests.push(json!({
            "name": "Notes for staff",
            "score": 0,
            "max_score": 0,
            "status": "passed",
            "output": notes.join("\n"),
            "visibility": "hidden",
        }));
    }
    let results = json!({"score": graded.total(), "output": output, "tests": tests});
    format!("{results:#}\n")
}

fn entry(marks: &Marks, item: &ItemMarks, test: &TestResult) -> Value {
    let worth = item.worth_of(test);
    let (score, status) = match test.failure {
        None => (worth, "passed"),
        Some(_) => (0.0, "failed"),
    };
    json!({
        "name": format!("{}: {}", marks.program, test.title()),
        "score": score,
        "max_score": worth,
        "status": status,
        "output": excerpt(test.failure.as_deref().unwrap_or_default(), ""),
        "visibility": if test.is_hidden { "after_published" } else { "visible" },
    })
}
