//! The language server, as an editor drives it.

mod addresses;
mod completion;
mod diagnostics;
mod navigation;
mod rename;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{CURSOR, Editor, demo, folder, program};

const LIBRARY: &str = r#"<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="R&amp;D Library"><Source>
String prefix = "x";
String tidy(String text) { return prefix + text.trim(); }
</Source></Rule>"#;

const LOADS_LIBRARY: &str =
    "<ReferencedRules><Reference class='sailpoint.object.Rule' name='R&amp;D Library'/></ReferencedRules>";

fn rule(script: &str) -> String {
    named_rule("Draft", script)
}

fn named_rule(name: &str, script: &str) -> String {
    format!(
        "<!DOCTYPE Rule PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>\n\
         <Rule name='{name}' type='IdentityCreation'>{LOADS_LIBRARY}<Source>\n{script}\n</Source></Rule>"
    )
}

fn workflow(body: &str) -> String {
    format!(
        "<!DOCTYPE Workflow PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>\n<Workflow name='Flow'>\n{body}\n</Workflow>"
    )
}

fn settings() -> String {
    format!(
        "iiq = '{}'\nexport = ['{}']\n",
        demo().join("install").display(),
        demo().join("export").display()
    )
}

/// On the demo's install and export, with a library.
fn project(files: &[(&str, &str)]) -> TempDir {
    folder(&[&[("iiq-ground.toml", settings().as_str()), ("Library.xml", LIBRARY)], files].concat())
}

fn editor(project: &TempDir) -> Editor {
    Editor::start(&mut program(project), project.path(), json!({}))
}

/// For text whose characters are each one UTF-16 unit.
fn edited(text: &str, edits: &[Value]) -> String {
    let mut text: Vec<char> = text.chars().filter(|&c| c != CURSOR).collect();
    let breaks = (0..text.len()).filter(|&at| text[at] == '\n');
    let starts: Vec<_> = std::iter::once(0).chain(breaks.map(|at| at + 1)).collect();
    let offset = |it: &Value| {
        starts[it["line"].as_u64().unwrap() as usize] + it["character"].as_u64().unwrap() as usize
    };
    let mut edits: Vec<_> =
        edits.iter().map(|it| (offset(&it["range"]["start"]), offset(&it["range"]["end"]), it)).collect();
    edits.sort_by_key(|(start, ..)| std::cmp::Reverse(*start));
    for (start, end, edit) in edits {
        text.splice(start..end, edit["newText"].as_str().unwrap().chars());
    }
    text.into_iter().collect()
}

fn write(project: &TempDir, name: &str, text: &str) {
    fs::write(project.path().join(name), text).unwrap();
}

fn texts<'v>(list: &'v Value, key: &str) -> Vec<&'v str> {
    list.as_array().into_iter().flatten().map(|it| it[key].as_str().unwrap()).collect()
}
