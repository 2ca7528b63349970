//! The keys of one Custom object.

use deployment::model::{Custom, Keys};

use super::Pages;
use super::wording::{name, names, paragraph};
use crate::reference::View;

pub(super) fn page(pages: &Pages<'_>, custom: &str) -> Option<View> {
    let (custom, opening) = pages.open::<Custom>(custom)?;
    if custom.keys.names().next().is_none() {
        return Some(View::plain(format!("{opening}\nIt has no keys.\n")));
    }
    let index = format!("{opening}{}", paragraph("Keys at the top", &names(custom.keys.names())));
    Some(
        View::plain(format!("{opening}\nKeys, without their values:\n\n{}", tree(&custom.keys, 0)))
            .with_index(index),
    )
}

/// The keys that hold no others share a line.
fn tree(keys: &Keys, depth: usize) -> String {
    let (leaves, branches): (Vec<_>, Vec<_>) =
        keys.iter().partition(|(_, nested)| nested.names().next().is_none());
    let indent = "  ".repeat(depth);
    let leaves =
        (!leaves.is_empty()).then(|| format!("{indent}- {}\n", names(leaves.iter().map(|(key, _)| key))));
    let branches =
        branches.iter().map(|(key, nested)| format!("{indent}- {}:\n{}", name(key), tree(nested, depth + 1)));
    leaves.into_iter().chain(branches).collect()
}
