//! Writes a made-up export of 90,000 objects and 750 MB, and times grounding in any export.
//!
//! ```text
//! large_export write-folder DIR | write-file FILE | ground PATH | registry PATH | stamp PATH
//! ```

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::{self, BufWriter, Write as _};
use std::path::{Path, PathBuf};
use std::time::Instant;

use deployment::{Grounding, Layer, Sources};

/// Each class with its number of objects and of attributes in each.
const CLASSES: [(&str, usize, usize); 5] = [
    ("AuditEvent", 55_000, 18),
    ("Identity", 33_000, 245),
    ("Bundle", 1_499, 40),
    ("Rule", 500, 40),
    ("RuleRegistry", 1, 40),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, path] = &arguments[..] else { return Err("expected a command and a path".into()) };
    match command.as_str() {
        "write-folder" => write_folder(Path::new(path))?,
        "write-file" => write_file(Path::new(path))?,
        _ => measure(command, path.into())?,
    }
    Ok(())
}

fn measure(command: &str, export: PathBuf) -> Result<(), Box<dyn Error>> {
    let start = Instant::now();
    let grounding = Grounding::new(Sources { export: vec![export], ..Sources::default() });
    let snapshot = grounding.current();
    let objects = snapshot.objects();
    let answer = match command {
        "ground" => format!(
            "{:?} among {}",
            objects.resolve("Identity", "nobody"),
            objects.in_layer(Layer::Export).count()
        ),
        "registry" => format!("{:?}", objects.export_registry()),
        "stamp" => format!("{:?}", snapshot.stamp().export),
        _ => return Err(format!("unknown command {command}").into()),
    };
    let loaded = start.elapsed();
    const CALLS: u32 = 1000;
    (0..CALLS).for_each(|_| drop(grounding.current()));
    println!("{answer} in {loaded:?}; then {:?} for each current()", (start.elapsed() - loaded) / CALLS);
    Ok(())
}

fn write_folder(root: &Path) -> io::Result<()> {
    for (class, count, attributes) in CLASSES {
        fs::create_dir_all(root.join(class))?;
        for number in 0..count {
            let text = prolog(class) + &object(class, number, attributes);
            fs::write(root.join(class).join(format!("{class}-{number}.xml")), text)?;
        }
    }
    Ok(())
}

fn write_file(path: &Path) -> io::Result<()> {
    let mut file = BufWriter::new(fs::File::create(path)?);
    writeln!(file, "{}<sailpoint>", prolog("sailpoint"))?;
    for (class, count, attributes) in CLASSES {
        (0..count).try_for_each(|number| file.write_all(object(class, number, attributes).as_bytes()))?;
    }
    writeln!(file, "</sailpoint>")?;
    file.flush()
}

fn prolog(root: &str) -> String {
    format!(
        "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE {root} PUBLIC \"sailpoint.dtd\" \"sailpoint.dtd\">\n"
    )
}

fn object(class: &str, number: usize, attributes: usize) -> String {
    let mut random = fastrand::Rng::with_seed(number as u64);
    let name = if class == "AuditEvent" { "action" } else { "name" };
    let mut text = format!(
        "<{class} created=\"1700000000000\" id=\"{:032x}\" {name}=\"{class} {number}\">\n",
        random.u128(..)
    );
    text += "  <Attributes>\n    <Map>\n";
    for key in 0..attributes {
        let value = random.u128(..);
        let _ = match key % 8 {
            0 => writeln!(
                text,
                "      <entry key=\"owner{key}\"><value><Reference class=\"sailpoint.object.Identity\" id=\"{value:032x}\"/></value></entry>"
            ),
            _ => writeln!(
                text,
                "      <entry key=\"attribute{key}\" value=\"CN={:x},OU=Groups\"/>",
                value >> 48
            ),
        };
    }
    text + &format!("    </Map>\n  </Attributes>\n</{class}>\n")
}
