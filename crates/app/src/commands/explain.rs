//! `explain`: prints the page of one check, or lists them all.

use anyhow::{Result, bail};

use super::print;
use crate::check_pages::{pages, summary};
use crate::exit::Exit;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A finding's code, such as `unknown-method` [default: list every check]
    code: Option<String>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Exit> {
    let Some(code) = &arguments.code else {
        let lines: Vec<_> = pages().map(|(code, page)| format!("{code:<28} {}", summary(page))).collect();
        print(&lines.join("\n"))?;
        return Ok(Exit::Success);
    };
    let Some((_, page)) = pages().find(|(known, _)| known.eq_ignore_ascii_case(code)) else {
        let near = syntax::suggest::related(code, pages().map(|(code, _)| code), 1);
        let hint = near.first().map(|near| format!("did you mean `{near}`? ")).unwrap_or_default();
        bail!("there is no check `{code}`; {hint}`iiq-ground explain` lists them all");
    };
    print(page)?;
    Ok(Exit::Success)
}
