//! Checks that one Javadoc declares nothing that another lacks. It keeps the demo's stand-in true to
//! a real install.
//!
//! Usage: `cargo run --example javadoc_subset -- PART WHOLE`

use std::error::Error;
use std::process::ExitCode;

use files::Folder;
use java::Class;
use java::javadoc::Javadoc;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let [part, whole] = <[String; 2]>::try_from(std::env::args().skip(1).collect::<Vec<_>>())
        .map_err(|_| "usage: javadoc_subset PART WHOLE")?;
    let (part, whole) = (Javadoc::open(Folder::open(part)?)?, Javadoc::open(Folder::open(whole)?)?);
    let (mut checked, mut strays) = (0, 0);
    for name in part.class_names()? {
        let known: Vec<_> = whole.class(&name)?.iter().flat_map(declarations).collect();
        for declaration in part.class(&name)?.iter().flat_map(declarations) {
            checked += 1;
            if !known.contains(&declaration) {
                println!("{name}: {declaration}");
                strays += 1;
            }
        }
    }
    println!("{}: {checked} declarations, {strays} not in {}", part.folder(), whole.folder());
    Ok(if strays == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn declarations(class: &Class) -> Vec<String> {
    let line = |text: String, deprecated: bool| if deprecated { format!("@Deprecated {text}") } else { text };
    let methods = class.methods.iter().chain(&class.constructors);
    methods
        .map(|method| line(method.to_string(), method.deprecated))
        .chain(class.fields.iter().map(|field| line(field.to_string(), field.deprecated)))
        .chain(class.superclass.iter().chain(&class.interfaces).map(|parent| format!("is a {parent}")))
        .chain([format!("{} {}", class.modifiers, class.kind.keyword())])
        .collect()
}
