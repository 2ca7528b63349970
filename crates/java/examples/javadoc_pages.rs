//! Checks that no member is lost: reads every class page of each Javadoc folder or jar, and compares
//! the members with the links in the page's own summary tables, which the reader does not use.
//!
//! Usage: `cargo run --release --example javadoc_pages -- JAVADOC...`

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use files::Folder;
use java::javadoc::{Docs, Javadoc, Prose};
use java::{Class, Method};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut faults = 0;
    for path in std::env::args().skip(1) {
        faults += check(&Javadoc::open(Folder::open(path)?)?)?;
    }
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check(javadoc: &Javadoc) -> Result<usize, Box<dyn Error>> {
    let listed = javadoc.class_names()?;
    let (mut members, mut faults) = (0, 0);
    let (mut class_times, mut prose_times) = (Vec::new(), Vec::new());
    for (path, file) in javadoc.folder().walk()? {
        let html = String::from_utf8_lossy(&file.read()?).into_owned();
        if !path.ends_with(".html") || !html.contains("START OF CLASS DATA") {
            continue;
        }
        let name = path.trim_end_matches(".html").replace('.', "$").replace('/', ".");
        let started = Instant::now();
        let Some(docs) = javadoc.docs(&name)?.filter(|_| listed.iter().any(|known| *known == name)) else {
            println!("{name}: the page was not found");
            faults += 1;
            continue;
        };
        class_times.push(started.elapsed());
        let described = all_prose(&docs).filter(|prose| !prose.summary().is_empty()).count();
        prose_times.push(started.elapsed());

        let (expected, read) = (summary_members(&html), read_members(docs.class()));
        members += expected.len();
        if expected != read {
            let lost: Vec<_> = expected.iter().filter(|member| !read.contains(member)).collect();
            println!("{name}: {} members listed, {} read, lost {lost:?}", expected.len(), read.len());
            faults += 1;
        }
        if described < summary_sentences(&html) {
            println!("{name}: {} comments listed, {described} read", summary_sentences(&html));
            faults += 1;
        }
    }
    println!("{}: {} pages, {members} members, {faults} faults", javadoc.folder(), class_times.len());
    println!("  one class: {}", spread(class_times));
    println!("  with every summary: {}", spread(prose_times));
    Ok(faults)
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let median = times.get(times.len() / 2).copied().unwrap_or_default();
    format!("median {median:.2?}, worst {:.2?}", times.last().copied().unwrap_or_default())
}

fn all_prose(docs: &Docs) -> impl Iterator<Item = Prose<'_>> {
    let class = docs.class();
    let methods =
        class.methods.iter().chain(&class.constructors).filter_map(|method| Some(docs.method(method)?.1));
    methods.chain(class.fields.iter().filter_map(|field| docs.field(&field.name)))
}

/// A name with its number of parameters.
type Member = (String, usize);

fn read_members(class: &Class) -> Vec<Member> {
    let printed_params = |method: &Method| method.params.iter().filter(|param| param.name.is_some()).count();
    let methods = class.methods.iter().chain(&class.constructors);
    let mut members: Vec<_> = methods
        .map(|method| (method.name.to_string(), printed_params(method)))
        .chain(class.fields.iter().map(|field| (field.name.to_string(), 0)))
        .collect();
    members.sort();
    members
}

/// Each row of the member tables, from the target of its link on.
fn summary_rows(html: &str) -> Vec<&str> {
    let summaries = html.split(" DETAIL ==").next().unwrap_or_default();
    let starts: Vec<_> = summaries
        .match_indices(r#"<span class="memberNameLink"><a href=""#)
        .map(|(at, marker)| at + marker.len())
        .chain(
            summaries
                .match_indices(r#"" class="member-name-link""#)
                .filter_map(|(at, _)| Some(summaries[..at].rfind('"')? + 1)),
        )
        .chain([summaries.len()])
        .collect();
    let rows = starts.windows(2).map(|pair| &summaries[pair[0]..pair[1]]);
    rows.filter(|row| row.split('"').next().is_some_and(|target| target.contains('#'))).collect()
}

fn summary_members(html: &str) -> Vec<Member> {
    let member = |row: &str| {
        let anchor = row.split('"').next()?.split_once('#')?.1;
        let name = row.split_once('>')?.1.split('<').next()?;
        let parameters = anchor.split(['(', ',', ')', '-']).skip(1).filter(|part| !part.is_empty());
        Some((name.to_owned(), parameters.count()))
    };
    let mut members: Vec<_> = summary_rows(html).into_iter().filter_map(member).collect();
    members.sort();
    members
}

/// How many rows open their description with a word.
fn summary_sentences(html: &str) -> usize {
    let has_sentence = |row: &&str| {
        let row = row.split("</tr>").next().unwrap_or_default();
        row.split_once(r#"<div class="block">"#)
            .is_some_and(|(_, text)| text.starts_with(char::is_alphabetic))
    };
    summary_rows(html).into_iter().filter(has_sentence).count()
}
