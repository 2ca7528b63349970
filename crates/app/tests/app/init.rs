//! `init` and `completions`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Session, assert_has, demo, folder, program, run};

const SETTINGS: &str = "iiq-ground.toml";

fn init(project: &TempDir) -> Command {
    let mut command = program(project);
    command.arg("init").arg("--iiq").arg(demo().join("install"));
    command
}

fn read(project: &TempDir, name: &str) -> String {
    fs::read_to_string(project.path().join(name)).unwrap()
}

#[test]
fn the_settings_it_writes_are_enough() {
    let project = folder(&[("é x/export.xml", r#"<sailpoint><Rule name="A"/></sailpoint>"#)]);
    assert_eq!(run(init(&project).args(["--export", "é x/export.xml", "--java-release", "11"])).code, 0);
    assert!(read(&project, SETTINGS).contains("export = [\"é x/export.xml\"]\n"));
    assert!(run(program(&project).arg("status")).stdout.ends_with("Fully grounded.\n"));
}

#[test]
fn reviews_and_notes_are_saved_unless_they_are_the_defaults() {
    let project = folder(&[("team/reviews.toml", ""), ("team/notes/a.md", ""), ("iiq-notes/a.md", "")]);
    for _ in 0..2 {
        assert_eq!(run(&mut init(&project)).code, 0);
        let written = read(&project, SETTINGS);
        assert!(!written.contains("\nreviews =") && !written.contains("\nnotes ="), "{written}");
    }
    run(init(&project).args(["--reviews", "team/reviews.toml", "--notes", "team/notes"]));
    let written = read(&project, SETTINGS);
    assert_has(&written, &["\nreviews = \"team/reviews.toml\"\n", "\nnotes = \"team/notes\"\n"]);
}

#[test]
fn notes_outside_the_project_are_not_saved() {
    let (project, notes) = (folder(&[]), folder(&[]));
    let saved = run(init(&project).arg("--notes").arg(notes.path()));
    assert_has(&saved.stdout, &["`notes` is outside the project", "IIQ_NOTES"]);
    assert!(!read(&project, SETTINGS).contains("\nnotes ="));
    assert!(run(program(&project).arg("status")).stderr.is_empty());
}

#[test]
fn it_finds_the_install_of_the_project() {
    let project = folder(&[("build.xml", "<project/>"), ("config/a.xml", "<Rule/>")]);
    let lib = project.path().join("build/extract/WEB-INF/lib");
    fs::create_dir_all(&lib).unwrap();
    fs::copy(demo().join("install/WEB-INF/lib/identityiq.jar"), lib.join("identityiq.jar")).unwrap();
    run(program(&project).arg("init"));
    assert!(read(&project, SETTINGS).ends_with("\niiq = \"build/extract\"\n"));
}

#[test]
fn existing_settings_are_only_added_to() {
    let original = "\u{feff}# Ours\r\njava_release = 17 # production";
    let project = folder(&[(SETTINGS, original)]);
    let first = run(init(&project).args(["--java-release", "11"]));
    assert!(first.stdout.contains("`java_release` already has another value"), "{first:?}");
    let written = read(&project, SETTINGS);
    assert!(
        written.starts_with(&format!("{original}\r\niiq = ")) && written.ends_with("\r\n"),
        "{written:?}"
    );
    assert!(run(&mut init(&project)).stdout.contains("Nothing to add"));
    assert_eq!(read(&project, SETTINGS), written);
}

#[test]
fn a_new_key_stays_out_of_the_files_tables() {
    let original = "[products.isc]\nsearch_dir = '.'\n";
    let project = folder(&[(SETTINGS, original)]);
    run(&mut init(&project));
    assert!(read(&project, SETTINGS).ends_with(original));
    assert!(run(program(&project).arg("status")).stdout.contains("(IdentityIQ 8.5"));
}

#[test]
fn an_entry_is_printed_unless_writing_is_asked_for() {
    let project = folder(&[]);
    assert!(run(init(&project).args(["--client", "cursor"])).stdout.contains(r#""mcpServers": {"#));
    assert!(!project.path().join(".cursor").exists());
}

#[test]
fn each_written_entry_starts_a_grounded_server() {
    let (project, home) = (folder(&[]), folder(&[]));
    let mut files = vec![
        ("claude-code", project.path().join(".mcp.json"), "mcpServers"),
        ("vs-code", project.path().join(".vscode/mcp.json"), "servers"),
        ("cursor", project.path().join(".cursor/mcp.json"), "mcpServers"),
    ];
    // Elsewhere this would write to the developer's own Claude Desktop.
    if cfg!(target_os = "linux") {
        files.push(("claude-desktop", home.path().join("Claude/claude_desktop_config.json"), "mcpServers"));
    }
    for (client, file, key) in files {
        run(init(&project).args(["--client", client, "--write"]).env("XDG_CONFIG_HOME", home.path()));
        let entry =
            serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap()[key]["iiq-ground"].take();
        assert!(Path::new(entry["command"].as_str().unwrap()).is_file(), "{entry}");
        let expand = |word: &Value| {
            word.as_str().unwrap().replace("${workspaceFolder}", project.path().to_str().unwrap())
        };
        let mut server = program(if client == "claude-code" { &project } else { &home });
        let mut session = Session::start(server.args(entry["args"].as_array().unwrap().iter().map(expand)));
        assert_eq!(
            session.json("iiq_grounding_status", json!({}))["grounding"]["markers_ok"],
            true,
            "{client}"
        );
    }
}

#[test]
fn an_assistants_file_keeps_its_servers_comments_and_layout() {
    let start = "\u{feff}{\r\n\t// Team servers\r\n\t\"servers\": {\r\n\t\t\"other\": { \"url\": \"https://example.com//x\" }, // keep\r\n";
    let end = "\t},\r\n\t\"inputs\": [] /* none yet */\r\n}\r\n";
    let project = folder(&[(".vscode/mcp.json", &format!("{start}{end}"))]);
    let on_path = Path::new(env!("CARGO_BIN_EXE_iiq-ground")).parent().unwrap();
    run(init(&project)
        .args(["--client", "vs-code", "--write"])
        .env("PATH", env::join_paths([on_path]).unwrap()));
    let written = read(&project, ".vscode/mcp.json");
    assert!(written.starts_with(start) && written.ends_with(end), "{written}");
    assert!(written.contains("\t\t\t\"command\": \"iiq-ground\",\r\n"), "{written}");
    assert!(run(init(&project).args(["--client", "vs-code", "--write"])).stdout.contains("which is kept"));
    assert_eq!(read(&project, ".vscode/mcp.json"), written);
}

#[test]
fn a_file_that_cannot_be_understood_is_left_alone() {
    for contents in ["{ \"mcpServers\": {", "[]", r#"{ "mcpServers": "none" }"#, &"[".repeat(100_000)] {
        let project = folder(&[(".mcp.json", contents)]);
        run(init(&project).args(["--client", "claude-code", "--write"])).assert_refused("is left as it was");
        assert_eq!(read(&project, ".mcp.json"), contents);
    }
}

#[cfg(unix)]
#[test]
fn a_private_linked_file_stays_private_and_linked() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let project = folder(&[("real.json", "{}")]);
    let real = project.path().join("real.json");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, project.path().join(".mcp.json")).unwrap();
    run(init(&project).args(["--client", "claude-code", "--write"]));
    assert!(read(&project, "real.json").contains("iiq-ground"));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(program(demo()).args(["completions", shell])).stdout;
        assert!(script.contains("serve") && script.contains("compare-iiq"), "{shell}");
    }
}
