//! A student's mark: what the tests gave, together with what a person has added.

use super::manual::{Adjustment, ManualMarks};
use super::record::Record;

pub struct Mark<'a> {
    pub record: &'a Record,
    pub manual: ManualMarks,
}

impl<'a> Mark<'a> {
    /// With nothing added.
    pub fn of(record: &'a Record) -> Self {
        let manual = ManualMarks::default();
        Self { record, manual }
    }

    /// Work that could not be graded has no total, not even 0, until a person gives it points.
    pub fn total(&self) -> Option<f64> {
        let manual = &self.manual;
        let has_points =
            manual.written.is_some() || matches!(manual.adjust, Some(Adjustment::Points(_)));
        let has_no_marks = self.record.error().is_some() && !self.record.is_graded();
        if has_no_marks && !has_points {
            return None;
        }
        let total = self.before_adjustment() + self.adjustment().unwrap_or(0.0);
        // This only removes the error of floating point, which makes 0.1 + 0.2 a long number.
        // Adding 0 turns a negative zero, which would be printed as -0, into a plain one.
        Some((total * 1e6).round() / 1e6 + 0.0)
    }

    /// The points that `adjust` comes to. A percentage is rounded to hundredths of a point.
    pub fn adjustment(&self) -> Option<f64> {
        Some(match self.manual.adjust? {
            Adjustment::Points(points) => points,
            Adjustment::Percent(percent) => {
                (self.before_adjustment() * percent).round() / 100.0 + 0.0
            }
        })
    }

    fn before_adjustment(&self) -> f64 {
        self.record.points() + self.manual.written.unwrap_or(0.0)
    }
}
