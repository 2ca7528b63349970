//! Named static tokens, for small teams.

use std::collections::HashMap;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

const VARIABLE: &str = "IIQ_GROUND_TOKENS";
/// Nothing slows a guesser down, so a token must be too long to guess.
const SHORTEST_TOKEN: usize = 24;

/// Names by their token's digest. Comparing digests tells a timing attack nothing about a token.
#[derive(Default)]
pub(super) struct StaticTokens(HashMap<[u8; 32], String>);

impl StaticTokens {
    pub(super) fn load(file: Option<&str>) -> Result<Self> {
        let mut tokens = Self::default();
        let listed = env::var_os(VARIABLE).unwrap_or_default();
        for (entry, number) in listed.to_string_lossy().split([',', '\n']).zip(1..) {
            tokens.add(entry).with_context(|| format!("{VARIABLE}, entry {number}"))?;
        }
        if let Some(path) = file {
            // The path is left out in case a token was put in its place.
            let bytes = fs::read(path).context("cannot read --tokens-file")?;
            let text = syntax::text::decode_plain(&bytes).context("cannot read --tokens-file")?.text;
            for (entry, number) in text.lines().zip(1..) {
                tokens.add(entry).with_context(|| format!("{path}:{number}"))?;
            }
            ensure!(!tokens.is_empty(), "{path} holds no tokens");
        }
        Ok(tokens)
    }

    fn add(&mut self, entry: &str) -> Result<()> {
        let entry = entry.trim();
        if entry.is_empty() || entry.starts_with('#') {
            return Ok(());
        }
        let parts = entry.split_once('=').map(|(name, token)| (name.trim(), token.trim()));
        let Some((name, token)) = parts.filter(|(name, _)| !name.is_empty()) else {
            bail!("expected NAME=TOKEN")
        };
        ensure!(
            token.len() >= SHORTEST_TOKEN && token.bytes().all(|byte| byte.is_ascii_graphic()),
            "a token needs {SHORTEST_TOKEN} or more characters and no spaces; `openssl rand -hex 32` makes one"
        );
        ensure!(self.0.insert(digest(token), name.to_owned()).is_none(), "this token is already listed");
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn name_of(&self, token: &str) -> Option<&str> {
        self.0.get(&digest(token)).map(String::as_str)
    }
}

fn digest(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}
