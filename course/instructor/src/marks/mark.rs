//! A student's mark: what the tests gave, together with what a person has added.

use super::manual::{Adjustment, ManualMarks};
use super::record::Record;
use super::roster::Member;

pub struct Mark<'a> {
    pub record: &'a Record,
    /// Without any mark that was given for earlier work.
    pub manual: ManualMarks,
    /// The column of `manual.csv` that has such a mark, if one does.
    pub outdated: Option<&'static str>,
    /// The student's row, if there is a roster and it has one.
    pub member: Option<&'a Member>,
    /// How totals become marks on the site, if they differ.
    pub scale: Option<Scale>,
}

/// A total of `out_of` earns `maximum` on the site.
#[derive(Clone, Copy)]
pub struct Scale {
    pub out_of: f64,
    pub maximum: f64,
}

impl<'a> Mark<'a> {
    /// With nothing added.
    pub fn of(record: &'a Record) -> Self {
        Self {
            record,
            manual: ManualMarks::default(),
            outdated: None,
            member: None,
            scale: None,
        }
    }

    /// Canvas says so in its download, and Moodle in its roster.
    pub fn is_late(&self) -> bool {
        self.record.student.is_late || self.member.is_some_and(|member| member.is_late)
    }

    /// Work that could not be graded has no total, not even 0, until a person gives it points.
    pub fn total(&self) -> Option<f64> {
        let Mark { record, manual, .. } = self;
        let has_points = manual.points.or(manual.written).is_some()
            || matches!(manual.adjust, Some(Adjustment::Points(_)));
        let is_ungraded =
            record.programs.is_empty() || (record.error().is_some() && !record.is_graded());
        if is_ungraded && !has_points {
            return None;
        }
        let total = self.before_adjustment() + self.adjustment().unwrap_or(0.0);
        // This only removes the error of floating point, which makes 0.1 + 0.2 a long number.
        // Adding 0 turns a negative zero, which would be printed as -0, into a plain one.
        Some((total * 1e6).round() / 1e6 + 0.0)
    }

    /// The points that `adjust` comes to.
    pub fn adjustment(&self) -> Option<f64> {
        Some(match self.manual.adjust? {
            Adjustment::Points(points) => points,
            Adjustment::Percent(percent) => {
                to_hundredths(self.before_adjustment() * percent / 100.0)
            }
        })
    }

    /// What a total comes to on the site.
    pub fn scaled(&self, total: f64) -> f64 {
        match self.scale {
            Some(Scale { out_of, maximum }) => to_hundredths(total * maximum / out_of),
            None => total,
        }
    }

    fn before_adjustment(&self) -> f64 {
        let points = self.manual.points.unwrap_or(self.record.points());
        points + self.manual.written.unwrap_or(0.0)
    }
}

fn to_hundredths(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
