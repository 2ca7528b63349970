//! Questions about one element of the DTD.

use analysis::Lack;
use deployment::Snapshot;
use syntax::Verdict;
use syntax::dtd::{AttributeDecl, ElementDecl};
use syntax::suggest::related;

use crate::NotFound;

const SUGGESTIONS: usize = 3;

pub fn element<'s>(snapshot: &'s Snapshot, name: &str) -> Result<ElementDecl<'s>, NotFound> {
    let Some(dtd) = snapshot.dtd() else {
        return Err(NotFound {
            lacks: Some(Lack::Dtd),
            ..NotFound::new(Verdict::Unverifiable, "there is no DTD")
        });
    };
    dtd.element(name).ok_or_else(|| {
        NotFound::new(Verdict::Refuted, "this DTD declares no such element; names are case-sensitive")
            .suggesting(related(name, dtd.element_names(), SUGGESTIONS))
    })
}

/// The values of the element's `type`. Empty when it has none, or takes any.
pub fn types_of(element: ElementDecl<'_>) -> Vec<&str> {
    element.attribute("type").into_iter().flat_map(AttributeDecl::values).map(|it| it.as_str()).collect()
}

/// None when the DTD lists no types for the element. The error holds the nearest of those that it lists.
pub fn check_type<'s>(element: ElementDecl<'s>, name: &str) -> Option<Result<(), Vec<&'s str>>> {
    let types = types_of(element);
    if types.is_empty() {
        return None;
    }
    Some(if types.contains(&name) { Ok(()) } else { Err(related(name, types, SUGGESTIONS)) })
}
