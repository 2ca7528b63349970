//! A write that fails leaves no part of a file. A limit on the size of files stands in for a full disk.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{read, rule, write};
use crate::harness::{Run, demo, folder, program, run};

/// Runs the program so that no file can grow past that many blocks of 512 bytes.
fn cramped(folder: &Path, blocks: usize, arguments: &[&str]) -> Run {
    let (plain, mut shell) = (program(folder), Command::new("sh"));
    for (name, value) in plain.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell.arg("-c").arg(format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\""));
    run(shell
        .arg(plain.get_program())
        .args(arguments)
        .env("IIQ_HOME", demo().join("install"))
        .current_dir(folder))
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn no_file_is_left_half_written() {
    let faulty = rule("A", &"\"a\".lenght();\n".repeat(100));
    let without_doctype = faulty.split_once('\n').unwrap().1;
    let project = folder(&[("A.xml", without_doctype)]);
    for (blocks, arguments) in [
        (1, &["check", "--baseline", "known.txt", "--write-baseline"][..]),
        (1, &["check", "--fix"]),
        (0, &["init"]),
        (1, &["demo", "demo"]),
    ] {
        let failed = cramped(project.path(), blocks, arguments);
        assert!(failed.code != 0 && failed.stderr.contains("too large"), "{failed:?}");
    }
    assert_eq!(names(project.path()), ["A.xml", "demo"]);
    assert_eq!(read(&project, "A.xml"), without_doctype);
    assert_eq!(run(program(&project).args(["demo", "demo"])).code, 0);
}

#[test]
fn a_rerun_finishes_the_reference() {
    // With this note, one page is longer than the list of all of them.
    let note = format!("# Long\n\n{}", "Some words.\n".repeat(10_000));
    let project = folder(&[("notes/patterns/long.md", &note)]);
    let arguments = ["reference", "--out", "pages", "--notes", "notes"];
    let rerun = || run(program(&project).args(arguments).env("IIQ_HOME", demo().join("install")));
    rerun();
    let patterns = read(&project, "pages/patterns.md");
    let list_blocks = read(&project, "pages/.iiq-ground-reference.json").len() / 512 + 1;
    assert!(patterns.len() > list_blocks * 512, "the list of pages must fit, and a page must not");

    fs::remove_dir_all(project.path().join("pages")).unwrap();
    cramped(project.path(), list_blocks, &arguments).assert_refused("too large");
    assert!(!rerun().stdout.contains("Left alone"));
    assert_eq!(read(&project, "pages/patterns.md"), patterns);

    // As a crash leaves a page, and as a full disk made the first release leave one.
    write(&project, "pages/patterns.md", &patterns.as_bytes()[..4096]);
    assert!(!rerun().stdout.contains("Left alone"));
    assert_eq!(read(&project, "pages/patterns.md"), patterns);
}
