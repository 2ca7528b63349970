//! A script in a language that nothing here reads.

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::Stage;
use crate::sites::{Anchor, Language, other_language_of};

pub(super) const OTHER_LANGUAGE: Check =
    Check::new("other-language", Stage::BshParse).on(&[Hook::Artifact(check)]);

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for site in cx.sites.iter().filter(|site| site.language == Language::Other) {
        let Anchor::Source(source) = site.anchor else { continue };
        let Some(language) = source.parent().and_then(|owner| other_language_of(cx.snapshot, owner)) else {
            continue;
        };
        let message = format!("the script is in {language}, and only BeanShell is checked");
        out.push(OTHER_LANGUAGE.unverifiable(source.name_span(), message));
    }
}
