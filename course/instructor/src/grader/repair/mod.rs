//! Getting a submission to compile, so that a slip costs only one step.
//!
//! It goes in rounds: compile, repair, and compile again. A repair is a small *fix* if one can be
//! found, since the other steps can then be tested with the student's own code. Only otherwise is
//! code taken out. Whatever the tests need and the code then lacks is added as the starter's stub.
//!
//! | File | Deals with |
//! |---|---|
//! | `repairer.rs` | The code so far, and the record of its repairs |
//! | `guesses.rs`, `names.rs`, `omissions.rs`, `brackets.rs` | Guessing at a fix, which `fix.rs` holds |
//! | `search.rs` | Trying those guesses, and charging for the one that works |
//! | `syntax.rs`, `broken.rs` | A file that cannot even be parsed |
//! | `removal.rs`, `parts.rs`, `fields.rs` | Taking out what no fix cures |
//! | `signature.rs`, `methods.rs` | Functions that are missing, or have another signature |
//! | `outside.rs` | Code that reads files outside its folder |

mod brackets;
mod broken;
mod fields;
mod fix;
mod guesses;
mod methods;
mod names;
mod omissions;
mod outside;
mod parts;
mod removal;
mod repairer;
mod search;
mod signature;
mod syntax;

use anyhow::Result;
use course::source::{self, modules};
use course::stubs::{Purpose, Stubs};

use crate::grader::build::diagnostic::CompileError;
use crate::grader::build::scratch::{COMPILER_LIMITS, Compiled, Scratch};
use crate::grader::results::Outcome;
use repairer::Stage;

pub use repairer::Repairer;

/// This bounds the time. Like the limits on guesses, it counts work and not seconds, so that the
/// same code always gets the same repairs.
const MAX_ROUNDS: usize = 80;

/// Compiles the library, and then has `compile_tests` try it, with repairs until both work.
pub fn build(
    repairer: &mut Repairer,
    scratch: &Scratch,
    compile_tests: impl Fn() -> Result<Compiled>,
) -> Result<Outcome> {
    let mut first_error = None;
    for _ in 0..MAX_ROUNDS {
        repairer.enforce_rules();
        repairer.add_missing_methods();
        let stubs = repairer.stubs_for(&repairer.sources);
        repairer.compiled = stubs.added_to(&repairer.sources);

        let library = scratch.compile_library(&repairer.compiled)?;
        let is_about_tests = library.is_done();
        let compiled = if is_about_tests {
            compile_tests()?
        } else {
            library
        };
        let errors = match compiled {
            Compiled::Done => {
                repairer.finish(&stubs);
                return Ok(Outcome::Tested);
            }
            Compiled::Errors(errors) => errors,
            Compiled::TimedOut => return Ok(timed_out()),
            Compiled::ReachedOutside => return Ok(repairer.refuse_outside_file()),
        };
        // In a file that does not parse, a slip can look like syntax of the future.
        if let Some(error) = errors
            .iter()
            .find(|error| error.is_about_unstable_feature())
            && modules::all_parse(&repairer.sources)
        {
            let headline = error.text.lines().next().unwrap_or_default();
            repairer.unstable.get_or_insert(headline.to_owned());
        }
        first_error.get_or_insert_with(|| errors[0].text.clone());

        let has_changed = if is_about_tests {
            search::restore_one(repairer, scratch, &[])?
                || repairer.advance_to(Stage::CheckingSignatures)
        } else {
            repair(repairer, scratch, &errors, &stubs)?
        };
        if !has_changed {
            break;
        }
    }
    repairer.repairs.clear();
    let error = first_error.unwrap_or_default();
    Ok(Outcome::DoesNotBuild(format!(
        "It does not compile:\n{error}"
    )))
}

/// Makes one round of repairs to the library, and says whether it found anything to do.
fn repair(
    repairer: &mut Repairer,
    scratch: &Scratch,
    errors: &[CompileError],
    stubs: &Stubs,
) -> Result<bool> {
    for path in modules::in_use(&repairer.sources) {
        if source::parse(&repairer.sources[&path]).is_err()
            && syntax::repair_syntax(repairer, scratch, &path)?
        {
            return Ok(true);
        }
    }
    if search::restore_one(repairer, scratch, errors)? {
        return Ok(true);
    }
    // An error may come from a call to a missing function, which its stub would cure.
    if repairer.advance_to(Stage::AddingStubs) {
        let has_added = repairer.add_missing_methods();
        if has_added || !repairer.stubs_for(&repairer.sources).missing.is_empty() {
            return Ok(true);
        }
    }
    for error in errors {
        let own_error = match stubs.purpose_at(&error.places[0].file, error.places[0].bytes.start) {
            Some(Purpose::Signature(name)) => {
                signature::as_error(repairer.program, &repairer.sources, &name)
            }
            Some(Purpose::Stub(_)) => None,
            None if removal::follows_from_a_repair(repairer, error) => None,
            None => Some(error.clone()),
        };
        let Some(own_error) = own_error else {
            continue;
        };
        let place = &own_error.places[0];
        let key = (place.file.clone(), place.line, own_error.code.clone());
        if !repairer.hopeless.contains(&key) && search::fix(repairer, scratch, &own_error, errors)?
        {
            return Ok(true);
        }
        repairer.hopeless.insert(key);
    }
    Ok(removal::take_out_errors(repairer, errors, stubs))
}

fn timed_out() -> Outcome {
    let seconds = COMPILER_LIMITS.processor_seconds;
    Outcome::DoesNotBuild(format!("It was still compiling after {seconds} s."))
}
