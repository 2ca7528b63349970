//! Usages that the table of names knows for what they are, such as an attribute in a match term.

use deployment::artifact::Name;
use deployment::facts::NameKind;
use deployment::ssb::has_token;
use syntax::Span;

use super::{Query, Usage, UsageKind};

/// Says of each usage what kind of name it is, and adds those that nothing else found. `usages` are in file
/// order, before and after.
pub(super) fn add(names: Vec<(Name, Span, UsageKind)>, text: &str, query: &Query, usages: &mut Vec<Usage>) {
    // A script's names have their tokens' values, which a search must not confirm.
    let is_plain = !has_token(text);
    let is_sought = |name: &Name, span: Span| {
        name.text == query.name
            && name.kind != NameKind::Class
            && (is_plain || text[span.range()] == query.name)
    };
    let mut more = Vec::new();
    for (name, span, kind) in names.into_iter().filter(|(name, span, _)| is_sought(name, *span)) {
        let next = usages.partition_point(|usage| usage.span.end <= span.start);
        let usage = match usages.get_mut(next).filter(|usage| usage.span.overlaps(span)) {
            Some(usage) => usage,
            None => more.push_mut(Usage::new(span, kind, "name")),
        };
        usage.name_kind = Some(name.kind.label());
    }
    usages.append(&mut more);
    usages.sort_by_key(|usage| usage.span.start);
}
