//! The tools that search and fetch code.

use anyhow::Result;

use super::Tool;
use crate::settings::Settings;

/// Runs for every `call`, outside any async runtime, so it does no I/O.
pub(super) fn tools(_settings: &Settings) -> Result<Vec<Tool>> {
    Ok(Vec::new())
}
