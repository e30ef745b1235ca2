//! Which marks are final. Every other student is *held*, with one reason, and is in no upload.

use unicode_normalization::UnicodeNormalization;

use super::ledger::{Ledger, is_same_mark};
use super::mark::Mark;
use super::record::Record;
use super::roster::{Maximum, Member, Roster, SiteMark};
use crate::grader::doubt;
use crate::submissions::Student;

const GIVE_POINTS: &str = "Fill in `points` in manual.csv, or grade other work with --id";

const ANONYMOUS_DOWNLOAD: &str = "the download is anonymous, so its IDs are not the roster's, and \
    Canvas imports no marks while it hides the names. Give them on the site, or download the work \
    again into a new folder once the names are shown";

/// What Moodle calls every student where marking is anonymous.
const ANONYMOUS_NAME: &str = "Participant";

/// The whole class, each student in one of the two lists.
#[derive(Default)]
pub struct Standing<'a> {
    pub finals: Vec<Final<'a>>,
    pub held: Vec<Held<'a>>,
}

pub struct Final<'a> {
    pub mark: &'a Mark<'a>,
    /// What goes up: the total, in the points of the site's column.
    pub on_site: f64,
}

pub struct Held<'a> {
    pub student: &'a Student,
    /// Why, and what to do.
    pub reason: String,
}

/// A check that a mark has to pass to be final. The error is the reason to hold it.
type Check<T = ()> = Result<T, String>;

/// What a mark is checked against.
struct Criteria<'a> {
    roster: Option<&'a Roster>,
    ledger: &'a Ledger,
    /// The tests that marked most of the work, and what they are worth.
    usual_tests: Option<String>,
    programs_out_of: Option<f64>,
    has_anonymous_work: bool,
}

impl<'a> Standing<'a> {
    pub fn of(marks: &'a [Mark<'a>], roster: Option<&Roster>, ledger: &Ledger) -> Self {
        let usual = usual_record(marks);
        let mut records = marks.iter().map(|mark| mark.record);
        let criteria = Criteria {
            roster,
            ledger,
            usual_tests: usual.map(tests_of),
            programs_out_of: usual
                .into_iter()
                .chain(records.clone())
                .find_map(Record::out_of),
            has_anonymous_work: records.any(|record| record.student.is_anonymous),
        };
        let mut standing = Self::default();
        for mark in marks {
            match criteria.final_mark(mark) {
                Ok(on_site) => standing.finals.push(Final { mark, on_site }),
                Err(reason) => standing.held.push(Held {
                    student: &mark.record.student,
                    reason,
                }),
            }
        }
        standing
    }
}

impl Criteria<'_> {
    fn final_mark(&self, mark: &Mark) -> Check<f64> {
        if let Some(roster) = self.roster {
            self.check_maximum(roster.maximum)?;
            self.check_row(mark)?;
        }
        if let Some(column) = mark.outdated {
            return Err(format!(
                "the work has changed since `{column}` was filled in. Read it again, and type the \
                 new mark. To give the same one, first run this once with that cell empty"
            ));
        }
        if mark.manual.points.is_none() {
            self.check_work(mark.record)?;
        }
        self.check_answers(mark)?;
        let on_site = mark.scaled(self.total_in_range(mark)?);
        if let Some(member) = mark.member {
            self.check_site_mark(member, on_site)?;
        }
        Ok(on_site)
    }

    /// A total can go up only if it is known what it means in the site's column.
    fn check_maximum(&self, maximum: Maximum) -> Check {
        match maximum {
            Maximum::Points(maximum)
                if self.ledger.out_of.is_none() && self.programs_out_of != Some(maximum) =>
            {
                Err(format!(
                    "the site's column is out of {maximum}, and the programs are not. Say with \
                     --out-of which total earns that maximum"
                ))
            }
            Maximum::Scale => Err(
                "the site's column has a scale in place of points. Change that \
                and export the roster again, or give the marks on the site"
                    .into(),
            ),
            Maximum::Unknown => Err("the roster does not say what the site's column is out of. \
                Give it points on the site, and export the roster again"
                .into()),
            Maximum::Points(_) | Maximum::Unlimited => Ok(()),
        }
    }

    fn check_row(&self, mark: &Mark) -> Check {
        let student = &mark.record.student;
        if student.is_anonymous || (self.has_anonymous_work && !mark.record.has_work()) {
            return Err(ANONYMOUS_DOWNLOAD.into());
        }
        let Some(member) = mark.member else {
            return Err(
                "the roster has no row with this ID. Grade the work with the right --id".into(),
            );
        };
        if student.is_from_moodle() && !is_named_as(student, member) {
            return Err(format!(
                "the roster gives this number to {}, so it may be a group's. Mark its members on \
                 the site",
                member.name
            ));
        }
        match member.obstacle {
            Some(obstacle) => Err(format!(
                "on the site, {obstacle}. To mark it, change that, and export the roster again"
            )),
            None => Ok(()),
        }
    }

    /// Whether the tests have settled the programs' points.
    fn check_work(&self, record: &Record) -> Check {
        if let Some(error) = record.error() {
            let error = error.lines().next().unwrap_or_default();
            Err(format!("not graded: {error}. {GIVE_POINTS}"))
        } else if !record.has_work() {
            Err(format!("no work. {GIVE_POINTS}"))
        } else if !record.is_graded() || self.usual_tests != Some(tests_of(record)) {
            Err(
                "marked by other tests or points than most of the class. Run the class again"
                    .into(),
            )
        } else if let Some(reason) = doubt::reason_to_hold(&record.grades()) {
            Err(format!("{reason}. {GIVE_POINTS}"))
        } else {
            Ok(())
        }
    }

    fn check_answers(&self, mark: &Mark) -> Check {
        let has_answers = mark.record.grades().iter().any(|grade| grade.has_answers);
        if has_answers && mark.manual.written.is_none() {
            return Err(
                "the written answers are not marked. Fill in `written` in manual.csv".into(),
            );
        }
        if let Some(written) = mark.manual.written
            && let Some(out_of) = self.ledger.out_of
            && let Some(programs) = self.programs_out_of
        {
            let most = course::round_down(out_of - programs).max(0.0);
            if !(0.0..=most).contains(&written) {
                return Err(format!(
                    "`written` is {written}, and --out-of leaves from 0 to {most} for it. Correct \
                     manual.csv, or --out-of"
                ));
            }
        }
        Ok(())
    }

    fn total_in_range(&self, mark: &Mark) -> Check<f64> {
        let total = mark.total().expect("the tests or a person gave it points");
        let on_site = self.roster.and_then(|roster| roster.maximum.points());
        if total < 0.0 {
            return Err(format!("the total {total} is below 0. Correct manual.csv"));
        }
        match self.ledger.out_of.or(on_site) {
            Some(most) if total > most => Err(format!(
                "the total {total} is above the maximum of {most}. Correct manual.csv, or --out-of"
            )),
            _ => Ok(total),
        }
    }

    /// A mark that we did not put on the site is a person's, such as the result of an appeal.
    fn check_site_mark(&self, member: &Member, ours: f64) -> Check {
        let theirs = match &member.mark {
            SiteMark::None => return Ok(()),
            SiteMark::Points(points) => {
                if is_same_mark(*points, ours) || self.ledger.has_sent(&member.id, *points) {
                    return Ok(());
                }
                points.to_string()
            }
            SiteMark::Other(text) => text.clone(),
        };
        Err(format!(
            "the site has the mark {theirs}, which was in no upload of ours, and so it stays. To \
             send {ours} in its place, clear it there, and export the roster again"
        ))
    }
}

/// Moodle drops some punctuation from a name, and may put the name of a group before it.
fn is_named_as(student: &Student, member: &Member) -> bool {
    let letters = |name: &str| -> String { name.nfd().filter(|c| c.is_alphanumeric()).collect() };
    let is_anonymous = student.name == ANONYMOUS_NAME;
    is_anonymous
        || (!member.name.is_empty() && letters(&student.name).ends_with(&letters(&member.name)))
}

/// A record whose tests marked more than half of the work, if any tests did.
fn usual_record<'a>(marks: &[Mark<'a>]) -> Option<&'a Record> {
    let mut all: Vec<&Record> = marks.iter().map(|mark| mark.record).collect();
    all.retain(|record| record.has_work() && record.is_graded());
    // Once they are sorted, anything that fills more than half of a list is in its middle.
    all.sort_by_cached_key(|record| tests_of(record));
    let middle = *all.get(all.len() / 2)?;
    let usual = tests_of(middle);
    let count = all
        .iter()
        .filter(|record| tests_of(record) == usual)
        .count();
    (2 * count > all.len()).then_some(middle)
}

/// A text that is the same for two records only if the same tests and points marked them.
fn tests_of(record: &Record) -> String {
    let mut text = String::new();
    for program in record.programs.values() {
        text += &format!("{} ", program.tests);
        for step in &program.program_grade.steps {
            text += &format!("{} {} ", step.name, step.out_of);
        }
    }
    text
}
