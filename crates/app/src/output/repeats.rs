//! Gathers the findings that are one fault, met in several places.

use std::collections::HashMap;

use analysis::run::{CheckedFile, Run};
use analysis::{Diagnostic, Subject};

/// How many of a fault's other places an entry names.
pub(crate) const NAMED_PLACES: usize = 5;

/// A finding, with the number of its file.
pub(crate) type Placed<'a> = (usize, &'a Diagnostic);

/// One list of each file's findings, in the order of the run.
pub(crate) fn placed(
    run: &Run,
    list: fn(&CheckedFile) -> &Vec<Diagnostic>,
) -> impl Iterator<Item = Placed<'_>> {
    run.files.iter().enumerate().flat_map(move |(index, file)| list(file).iter().map(move |it| (index, it)))
}

pub(crate) struct Fault<'a> {
    pub first: Placed<'a>,
    pub repeats: Vec<Placed<'a>>,
}

impl<'a> Fault<'a> {
    /// In the order of their first findings.
    pub(crate) fn all(findings: impl IntoIterator<Item = Placed<'a>>) -> Vec<Self> {
        let (mut faults, mut known) = (Vec::<Self>::new(), HashMap::new());
        for placed in findings {
            files::stop::check();
            let next = faults.len();
            let index = identity(placed).map_or(next, |identity| *known.entry(identity).or_insert(next));
            match faults.get_mut(index) {
                Some(fault) => fault.repeats.push(placed),
                None => faults.push(Self { first: placed, repeats: Vec::new() }),
            }
        }
        faults
    }

    pub(crate) fn in_document(findings: impl IntoIterator<Item = &'a Diagnostic>) -> Vec<Self> {
        Self::all(findings.into_iter().map(|finding| (0, finding)))
    }
}

/// What the findings of one fault share. None for a finding that is a fault of its own wherever it stands.
fn identity((file, finding): Placed<'_>) -> Option<impl Eq + std::hash::Hash> {
    let subject = finding.subject.as_ref()?;
    let within = match subject {
        Subject::Syntax(_) | Subject::RawScript | Subject::Secret => return None,
        // Another file means something else by such a name.
        Subject::Variable(_) | Subject::Step(_) | Subject::Setting(_) => Some(file),
        _ => None,
    };
    // The entry's words must be true of every place: one method's name may be missed on two classes.
    Some((finding.code, finding.rank(), subject.label(), within, &finding.message))
}
