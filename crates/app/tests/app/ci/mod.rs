//! `check` as a pipeline, a hook or an editor's terminal runs it.

mod any_system;
mod baseline;
mod fix;
mod formats;
#[cfg(unix)]
mod full_disk;
mod project_tool;
mod reading;
mod ssb;
mod ssb_build;
mod watch;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use crate::harness::{Run, demo, program, run};

const DOCTYPE: &str = r#"<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">"#;
const FORMATS: [&str; 6] = ["text", "json", "sarif", "gitlab", "github", "junit"];

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = program(folder);
    command.arg("check").arg("--iiq").arg(demo().join("install")).args(arguments);
    command
}

fn check(folder: impl AsRef<Path>, arguments: &[&str]) -> Run {
    run(&mut command(folder.as_ref(), arguments))
}

/// The script starts on line 3.
fn rule(name: &str, script: &str) -> String {
    format!("{DOCTYPE}\n<Rule name=\"{name}\"><Source><![CDATA[\n{script}\n]]></Source></Rule>\n")
}

fn write(folder: impl AsRef<Path>, name: &str, contents: impl AsRef<[u8]>) {
    let path = folder.as_ref().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in entries {
        let (mut entry, config) = archive.new_file(*name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}
