//! Our side of the comparison with the JDK's validating parser; `tools/oracles/dtd/run` drives it.
//!
//! `cases CORPUS SEED` writes the documents, each after its length. `compare CORPUS SEED DTD` makes the same
//! documents, and reads the JDK's verdict on each from standard input.

#[path = "../tests/syntax/markup/corners.rs"]
mod corners;
#[path = "../tests/syntax/markup/mutate.rs"]
mod mutate;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Write};
use std::time::Instant;
use std::{env, fs};

use syntax::dtd::Dtd;
use syntax::{text, xml};

const MUTATIONS: usize = 2_000;

struct Case {
    group: &'static str,
    origin: String,
    bytes: Vec<u8>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["cases", corpus, seed] => {
            let mut output = io::stdout().lock();
            for Case { bytes, .. } in cases(corpus, seed.parse()?)? {
                output.write_all(&u32::try_from(bytes.len())?.to_be_bytes())?;
                output.write_all(&bytes)?;
            }
            Ok(output.flush()?)
        }
        ["compare", corpus, seed, dtd] => compare(&cases(corpus, seed.parse()?)?, fs::read_to_string(dtd)?),
        _ => Err("usage: cases CORPUS SEED | compare CORPUS SEED DTD".into()),
    }
}

fn cases(corpus: &str, seed: u64) -> Result<Vec<Case>, Box<dyn Error>> {
    let (mut cases, mut texts) = (Vec::new(), Vec::new());
    for entry in walkdir::WalkDir::new(corpus).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) {
            let (origin, bytes) = (path.display().to_string(), fs::read(&path)?);
            let text = text::decode_xml(&bytes).map_or_else(|error| error.text, |decoded| decoded.text);
            if !has_token(&text) {
                if xml::root_name(&text).doctype.is_some() {
                    texts.push((origin.clone(), text));
                }
                cases.push(Case { group: "files", origin, bytes });
            }
        }
    }
    let mut rng = fastrand::Rng::with_seed(seed);
    for number in 0..MUTATIONS {
        let (origin, text) = rng.choice(&texts).ok_or("the corpus has no XML file with a DOCTYPE")?;
        let bytes = mutate::mutate(text, &mut rng).into_bytes();
        cases.push(Case { group: "mutations", origin: format!("{number} of {origin}"), bytes });
    }
    for (bytes, _) in corners::corners() {
        cases.push(Case { group: "corners", origin: bytes.escape_ascii().to_string(), bytes });
    }
    Ok(cases)
}

fn has_token(text: &str) -> bool {
    let is_name =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_.-".contains(c));
    let parts: Vec<_> = text.split("%%").collect();
    parts.windows(3).any(|parts| is_name(parts[1]))
}

fn compare(cases: &[Case], dtd: String) -> Result<(), Box<dyn Error>> {
    let verdicts: Vec<_> = io::stdin().lines().collect::<Result<_, _>>()?;
    if verdicts.len() != cases.len() {
        return Err(format!("{} verdicts for {} documents", verdicts.len(), cases.len()).into());
    }
    let started = Instant::now();
    let dtd = Dtd::parse(dtd)?;
    println!("indexed the DTD in {:?}", started.elapsed());
    let mut counts = BTreeMap::new();
    for (case, verdict) in cases.iter().zip(verdicts) {
        let accepted = corners::accepts(&dtd, &case.bytes);
        let outcome = match (accepted, verdict == "ok") {
            (true, true) => "both accept",
            (false, false) => "both reject",
            _ => {
                println!("{} {}: we accept: {accepted}; the JDK: {verdict}", case.group, case.origin);
                "disagree"
            }
        };
        *counts.entry((case.group, outcome)).or_insert(0) += 1;
    }
    counts.iter().for_each(|((group, outcome), count)| println!("{group}: {count} {outcome}"));
    if counts.keys().any(|&(_, outcome)| outcome == "disagree") {
        Err("the verdicts differ".into())
    } else {
        Ok(())
    }
}
