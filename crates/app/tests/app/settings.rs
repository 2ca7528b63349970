//! Where settings come from, and what a mistake in them says.

use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Run, demo, folder, program, run};

const FILE: &str = "iiq-ground.toml";
const OBJECT: &str = r#"<sailpoint><Rule name="A"/></sailpoint>"#;

fn project(settings: &str) -> TempDir {
    folder(&[(FILE, settings), ("a.xml", OBJECT), ("b.xml", OBJECT), ("é dir/c.xml", OBJECT)])
}

fn status(command: &mut Command) -> Run {
    run(command.args(["status", "--format", "json"]))
}

fn export_names(status: &Value) -> Vec<&str> {
    let paths = status["export"]["paths"].as_array().unwrap();
    paths.iter().map(|path| path.as_str().unwrap().rsplit(['/', '\\']).next().unwrap()).collect()
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let project = project("export = 'a.xml'");
    let list = env::join_paths(["b.xml", "é dir/c.xml"]).unwrap();
    assert_eq!(export_names(&status(program(&project).env("IIQ_EXPORT", "")).json()), ["a.xml"]);
    assert_eq!(export_names(&status(program(&project).env("IIQ_EXPORT", &list)).json()), ["b.xml", "c.xml"]);
    let flagged = status(program(&project).env("IIQ_EXPORT", &list).args(["--export", "a.xml"]));
    assert_eq!(export_names(&flagged.json()), ["a.xml"]);
}

#[test]
fn flags_add_up_on_both_sides_of_the_command() {
    let project = project("");
    let words = ["--export", "a.xml", "--java-release=11", "status", "--export", "b.xml", "--format", "json"];
    let status = run(program(&project).args(words)).json();
    assert_eq!(export_names(&status), ["a.xml", "b.xml"]);
    assert_eq!(status["attestation"]["java_release"], 11);
}

#[test]
fn the_file_is_found_upward_or_named_and_its_paths_are_relative_to_it() {
    let project = project("export = ['a.xml', 'é dir\\c.xml']\njava_release = 17");
    let elsewhere = folder(&[]);
    for found in [
        status(&mut program(project.path().join("é dir"))),
        status(program(&elsewhere).arg("--config").arg(project.path().join(FILE))),
    ] {
        assert_eq!(export_names(&found.json()), ["a.xml", "c.xml"]);
        assert_eq!(found.json()["attestation"]["java_release"], 17);
    }
}

#[test]
fn the_file_may_be_saved_as_windows_saves_it() {
    let text = "\u{feff}# Réglages\r\nexport = 'é dir\\c.xml'\r\n";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let project = project("");
        fs::write(project.path().join(FILE), bytes).unwrap();
        assert_eq!(export_names(&status(&mut program(&project)).json()), ["c.xml"]);
    }
}

#[test]
fn mistakes_in_the_file_name_their_line() {
    for (settings, message) in [
        ("\nexports = []", "toml:2: unknown key `exports`; did you mean `export`?"),
        ("[colour]\na = 1", "toml:1: unknown key `colour`; the keys are iiq,"),
        ("export = [\n'a.xml',\n'absent.xml',\n]", "toml:3: `export`: "),
        ("iiq = ['a.xml']", "toml:1: `iiq` must be one path"),
        ("\niiq = 'é dir'", "toml:2: `iiq`: "),
        ("java_release = '11'", "toml:1: `java_release` must be a whole number"),
        ("\n\ndtd = ", "toml:3: "),
        (r#"iiq = "C:\Users\iiq""#, "write a Windows path in single quotes"),
        (r#"iiq = "C:\tomcat\new""#, "write a Windows path in single quotes"),
    ] {
        status(&mut program(project(settings).path())).assert_refused(message);
    }
}

#[test]
fn a_missing_path_is_an_error_that_names_its_source() {
    let empty = folder(&[]);
    status(program(&empty).args(["--search-dir", "absent"]))
        .assert_refused("--search-dir: absent does not exist");
    status(program(&empty).env("IIQ_HOME", "absent")).assert_refused("IIQ_HOME: absent does not exist");
    status(program(&empty).args(["--config", "absent"])).assert_refused("cannot read the settings in absent");
    status(program(&empty).env("IIQ_DISABLE_CATALOG_SUGGESTIONS", "maybe"))
        .assert_refused("`true` or `false`");
}

#[test]
fn an_install_around_the_working_folder_is_discovered() {
    let project = project("");
    let inside = demo().join("install/WEB-INF/lib");
    let status = status(program(inside).arg("--config").arg(project.path().join(FILE))).json();
    assert_eq!(status["classpath"]["complete"], json!(true));
}

#[test]
fn status_says_what_is_missing_and_how_to_supply_it() {
    assert!(run(program(demo()).arg("status")).stdout.ends_with("Fully grounded.\n"));
    let bare = run(program(folder(&[]).path()).arg("status"));
    assert_eq!(bare.code, 0);
    assert!(
        bare.stdout.contains("Install    none") && bare.stdout.contains("To supply it: pass --iiq"),
        "{bare:?}"
    );
}
