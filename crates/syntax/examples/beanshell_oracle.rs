//! Reads the verdicts that `tools/oracles/beanshell` prints, and counts where ours differ.

use std::collections::BTreeMap;
use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Deserialize;

#[derive(Deserialize)]
struct Verdict {
    group: String,
    source: String,
    parses: bool,
}

#[derive(Default)]
struct Tally {
    scripts: usize,
    refused: usize,
    disagreements: usize,
    bytes: usize,
    time: Duration,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut groups = BTreeMap::<String, Tally>::new();
    for (index, line) in std::io::stdin().lines().enumerate() {
        let real: Verdict = serde_json::from_str(&line?)?;
        let tally = groups.entry(real.group).or_default();
        let started = Instant::now();
        let errors = syntax::bsh::parse(&real.source).errors;
        tally.time += started.elapsed();
        tally.scripts += 1;
        tally.bytes += real.source.len();
        tally.refused += usize::from(!real.parses);
        if errors.is_empty() != real.parses {
            tally.disagreements += 1;
            println!("line {}: BeanShell disagrees with {:?}", index + 1, errors.first());
        }
    }
    for (group, Tally { scripts, refused, disagreements, bytes, time }) in &groups {
        let speed = *bytes as f64 / 1e6 / time.as_secs_f64();
        println!(
            "{group}: {scripts} scripts, {refused} refused, {disagreements} disagreements, {speed:.0} MB/s"
        );
    }
    let agreed = !groups.is_empty() && groups.values().all(|tally| tally.disagreements == 0);
    Ok(if agreed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
