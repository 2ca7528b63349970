//! A team's Windows machines and its Linux pipeline must agree.

use std::path::MAIN_SEPARATOR_STR;

use tempfile::TempDir;

use super::{check, read, rule};
use crate::harness::folder;

/// Every system must write exactly this.
const BASELINE: &str = "# iiq-ground baseline, version 2\n\
    ../config/Rule/Sub Folder/É.xml\tunknown-method\trefuted\t8a925263c1542ef2\n";

fn native(path: &str) -> String {
    path.replace('/', MAIN_SEPARATOR_STR)
}

fn project(line_end: &str) -> TempDir {
    let files = [
        ("Team/build.xml", "<project/>".to_owned()),
        ("Team/iiq-ground.toml", "baseline = 'ci\\known.txt'\n".to_owned()),
        ("Team/dev.target.properties", "%%WORD%%=a\n".to_owned()),
        ("Team/dev.ignorefiles.properties", "custom/Old/**\n".to_owned()),
        ("Team/config/Old/A.xml", rule("A", "\"a\".gone();")),
        ("Team/config/Rule/Sub Folder/É.xml", rule("A", "return \"%%WORD%%\".lenght();")),
    ];
    let files = files.map(|(name, text)| (name, text.replace('\n', line_end)));
    folder(&files.each_ref().map(|(name, text)| (*name, text.as_str())))
}

#[test]
fn reports_and_baselines_are_the_same_whatever_the_separators_and_line_ends() {
    let reports = ["\n", "\r\n"].map(|line_end| {
        let (project, config) = (project(line_end), native("Team/config"));
        let report = check(&project, &[&config, "--no-baseline", "--format", "json"]).json();
        assert_eq!(report["files"][0]["path"], "Team/config/Rule/Sub Folder/É.xml");
        assert_eq!(report["dropped"][0]["path"], "Team/config/Old/A.xml");
        assert_eq!(check(&project, &[&config, "--write-baseline"]).code, 0);
        assert_eq!(read(&project, "Team/ci/known.txt"), BASELINE);
        report
    });
    assert_eq!(reports[0], reports[1]);
}

#[test]
fn fix_keeps_windows_line_ends_in_a_file_that_is_named_with_this_systems_separators() {
    let saved = |script: &str| rule("A", script).replace('\n', "\r\n");
    let broken = saved("List a = new ArrayList<>();");
    let project = folder(&[("config/Rule/A.xml", broken.split_once("\r\n").unwrap().1)]);
    assert_eq!(check(&project, &["--fix", &native("./config/Rule/A.xml")]).code, 0);
    assert_eq!(read(&project, "config/Rule/A.xml"), saved("List a = new ArrayList();"));
}

#[cfg(windows)]
#[test]
fn the_letter_case_of_a_path_changes_nothing() {
    let project = project("\r\n");
    let report = |folder: &std::path::Path, path: &str| {
        check(folder, &[path, "--format", "json", "--baseline", r"ci\known.txt"]).json()
    };
    let (team, shouted) = (project.path().join("Team"), project.path().join("TEAM"));
    assert_eq!(check(&team, &["--write-baseline"]).code, 0);
    let expected = report(&team, "config/Rule/Sub Folder/É.xml");
    assert_eq!(expected["files"][0]["baselined"][0]["code"], "unknown-method");
    assert_eq!(report(&shouted, r"CONFIG\rule\sub folder\é.XML"), expected);

    let whole = project.path().join(r"team\config\rule\sub folder\é.xml").to_str().unwrap().to_lowercase();
    let mut from_the_drive = report(&shouted, &whole);
    from_the_drive["files"][0]["path"] = expected["files"][0]["path"].clone();
    assert_eq!(from_the_drive, expected);
}
