//! The tools that answer with Markdown read from the install.

mod api;
mod deployed;
mod dtd;
mod examples;
mod patterns;
mod schema;
mod verify_sql;

use views::Workspace;
use views::reference::{self, Section, View};

use super::{Markdown, Tool, ToolError};
use crate::team;

/// Far more than any real name or signature.
const MAX_NAME_BYTES: usize = 1000;

pub(super) fn tools() -> Vec<Tool> {
    vec![
        deployed::tool(),
        patterns::tool(),
        examples::tool(),
        api::tool(),
        dtd::tool(),
        schema::tool(),
        verify_sql::tool(),
    ]
}

/// One page of a section's view, with the team's notes. `argument` is what the tool calls the name.
fn answer(
    workspace: &Workspace,
    section: Section,
    (argument, name): (&str, Option<&str>),
    page: Option<usize>,
) -> Result<Markdown, ToolError> {
    let view = section.view(workspace, within_limit(argument, name)?);
    one_page(&view, |view| team::annotate(workspace, section, view), page)
}

fn within_limit<'n>(argument: &str, name: Option<&'n str>) -> Result<Option<&'n str>, ToolError> {
    if name.is_some_and(|name| name.len() > MAX_NAME_BYTES) {
        return Err(ToolError::argument(argument, format!("is over the limit of {MAX_NAME_BYTES} bytes")));
    }
    Ok(name)
}

fn as_it_is(view: &View) -> String {
    view.markdown.clone()
}

fn one_page(
    view: &View,
    text_of: impl Fn(&View) -> String,
    number: Option<usize>,
) -> Result<Markdown, ToolError> {
    let index = view.index().map(|index| text_of(&index));
    let (pages, number) = (reference::pages(&text_of(view), index.as_deref()), number.unwrap_or(1));
    let count = pages.len();
    let Some(page) = number.checked_sub(1).and_then(|index| pages.into_iter().nth(index)) else {
        return Err(ToolError::argument("page", format!("must be from 1 to {count} for this answer")));
    };
    Ok(Markdown(match count {
        1 => page,
        _ if number == count => format!("{page}\nPage {number} of {count}, the last.\n"),
        _ => format!("{page}\nPage {number} of {count}. For more, call again with `page` {}.\n", number + 1),
    }))
}
