//! Reads the verdicts that `tools/oracles/languages` prints, and counts where ours differ.

use std::collections::BTreeMap;
use std::error::Error;
use std::process::ExitCode;

use serde::Deserialize;
use syntax::{cron, velocity};

#[derive(Deserialize)]
struct Verdict {
    /// A library and its version, such as `velocity 1.5`.
    reader: String,
    group: String,
    source: String,
    parses: bool,
    year: i32,
}

#[derive(Default)]
struct Tally {
    texts: usize,
    refused: usize,
    disagreements: usize,
}

fn first_error(real: &Verdict) -> Result<Option<String>, String> {
    let template =
        |version| velocity::parse(&real.source, version).errors.into_iter().map(|e| e.message).next();
    let schedule = |version| {
        let errors = cron::Quartz { version, this_year: real.year }.errors(&real.source);
        errors.into_iter().map(|error| error.message).next()
    };
    Ok(match real.reader.split_once(' ') {
        Some(("velocity", number)) => template(velocity::Version::numbered(number).ok_or(number)?),
        Some(("quartz", number)) => schedule(cron::Version::numbered(number).ok_or(number)?),
        _ => return Err(real.reader.clone()),
    })
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut groups = BTreeMap::<String, Tally>::new();
    for line in std::io::stdin().lines() {
        let real: Verdict = serde_json::from_str(&line?)?;
        let error = first_error(&real).map_err(|version| format!("we follow no grammar for {version}"))?;
        let tally = groups.entry(format!("{}, {}", real.reader, real.group)).or_default();
        tally.texts += 1;
        tally.refused += usize::from(!real.parses);
        if error.is_none() != real.parses {
            tally.disagreements += 1;
            println!("{} disagrees with {error:?} on {:?}", real.reader, real.source);
        }
    }
    for (group, Tally { texts, refused, disagreements }) in &groups {
        println!("{group}: {texts} texts, {refused} refused, {disagreements} disagreements");
    }
    let agreed = !groups.is_empty() && groups.values().all(|tally| tally.disagreements == 0);
    Ok(if agreed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
