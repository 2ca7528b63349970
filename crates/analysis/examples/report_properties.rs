//! Counts how many properties in the columns and parameters of an install's stock reports are known to be
//! stored, on data sources of type `Filter`. The others go to standard error.
//!
//! `cargo run --release --example report_properties -- INSTALL…`

use std::error::Error;
use std::path::Path;

use analysis::{Analyzer, Reader};
use deployment::{Document, Sources, ssb};
use syntax::xml::{self, Element};

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Install | Properties | Resolved | Share |\n|---|--:|--:|--:|");
    for install in std::env::args().skip(1) {
        let sources = Sources { iiq: Some((&install).into()), ..Sources::default() };
        sources.validate()?;
        let (analyzer, config) = (Analyzer::new(sources), Path::new(&install).join("WEB-INF/config"));
        let (mut all, mut resolved) = (0_u32, 0_u32);
        for input in ssb::files(std::slice::from_ref(&config), &[]).files {
            let document = Document::read(input.path(), &input.file);
            let is_stock = !document.path.starts_with(config.join("custom"));
            let Some(tree) = xml::parse(&document.text).ok().filter(|_| is_stock) else { continue };
            for (class, path) in tree.root().descendants().filter_map(property_of) {
                all += 1;
                match analyzer.deployment(None).follow(class, path, Reader::Filter).obstacle {
                    None => resolved += 1,
                    Some(obstacle) => eprintln!("{class}\t{path}\t{:?}", obstacle.reason),
                }
            }
        }
        println!(
            "| {install} | {all} | {resolved} | {:.1}% |",
            100.0 * f64::from(resolved) / f64::from(all.max(1))
        );
    }
    Ok(())
}

/// With the class that it is sought on.
fn property_of(element: Element<'_>) -> Option<(&str, &str)> {
    let is_counted = matches!(element.name(), "ReportColumnConfig" | "Parameter");
    let path = element.attribute("property").filter(|it| is_counted && !it.is_empty())?;
    let source = element.ancestors().find_map(|it| it.child("DataSource"))?;
    let class = source.attribute("objectType").filter(|_| source.attribute("type") == Some("Filter"))?;
    Some((java::simple_name_of(class), path))
}
