//! Secrets and files of them stay home, whichever source holds them.

use search::{Codebase, Query};

use crate::mock::Mock;
use crate::support::*;

const SECRET_PATHS: &[&str] = &[
    "prod.target.properties",
    "envconfig/Dev.Target.Properties",
    "prod.secret.properties",
    "prod.target.secret.properties",
    "tokens.properties",
    "web/WEB-INF/classes/iiq.properties",
    "uat.iiq.properties",
    "iiq.properties.bak",
    "iiq - Copy.properties",
    "build.properties",
    "build/extract/WEB-INF/config/custom/App.xml",
    "WEB-INF/classes/iiq.cfg",
    ".env",
    "deploy/.env.production",
    "docker.env",
    ".mcp.json",
    "certs/server.key",
    "certs/server.PEM.old",
    "id_ed25519",
    ".ssh/config",
    ".git/config",
];

const ORDINARY_PATHS: &[&str] = &[
    "Rule.Key.xml",
    "iiqCustom.properties",
    "prod.ignorefiles.properties",
    "src/KeyParser.java",
    "src/acme.key/TokenProperties.java",
];

fn files() -> Vec<(&'static str, String)> {
    let body = "Zm9v".repeat(16);
    let armour = |end: &str| format!("-----{end} RSA PRIVATE KEY-----");
    let mut files: Vec<_> = SECRET_PATHS.iter().map(|path| (*path, "hunter2".to_owned())).collect();
    let mentions_a_key = format!("hunter2(\"{}\");", armour("BEGIN"));
    files.extend(ORDINARY_PATHS.iter().map(|path| (*path, mentions_a_key.clone())));
    files.push((
        "notes.txt",
        format!("{}\n{body}\n{body}\n{body}\n{}hunter2x\n{body}\n{body}\n", armour("BEGIN"), &body[8..]),
    ));
    files.push(("account.json", format!("{{\"hunter2\": \"{}\\n{body}\\n\"}}", armour("BEGIN"))));
    files
}

async fn assert_withheld(codebase: &Codebase, project: &str) {
    let answer = find(codebase, "hunter2").await;
    let mut found: Vec<_> = answer.hits.iter().map(|hit| hit.path.as_str()).collect();
    found.sort();
    assert_eq!(found, ORDINARY_PATHS);
    // Even a count of matches would let a caller guess a password.
    assert!(!mentions(&answer.limits, "matching lines"));
    let aimed = Query { path: Some("*.target.properties".into()), ..query("hunter2") };
    assert_eq!(codebase.search(aimed).await.unwrap().hits.len(), 0);

    let disguised =
        ["notes.txt", "account.json", "./.env", ".env.", "IIQ.PROPERTIES ", "%2Eenv", r"certs\server.key"];
    for path in SECRET_PATHS.iter().chain(&disguised) {
        let refusal = refusal(codebase, file(project, path)).await;
        assert!(refusal.contains("never returned"), "{refusal}");
    }
    for path in ORDINARY_PATHS {
        assert!(codebase.fetch(file(project, path)).await.unwrap().content.contains("hunter2"));
    }
}

#[tokio::test]
async fn in_a_folder() {
    let (_parent, codebase) = folder(&files());
    assert_withheld(&codebase, "app").await;
}

#[tokio::test]
async fn in_a_copy_and_in_live_results() {
    let mock = Mock::start().await;
    mock.push("team/app", &files());
    assert_withheld(&copied(&mock, "team").await, "team/app").await;
    assert_withheld(&open(&without_copies(&mock), "team"), "team/app").await;
}

const WITH_VALUES: [(&str, &str); 4] = [
    ("App.xml", "<entry key=\"host\" value=\"dc1\"/>\n<entry key=\"password\" value=\"hunter2\"/>\n"),
    ("List.xml", "<entry key=\"password\">\n<value>\n<List>\n<String>a</String>\n<String>hunter2</String>\n"),
    ("Db.java", "String a = \"hunter2\";\n\n\n\nuser.setPassword(a);\n"),
    ("run.sh", "sqlplus scott/hunter2@dc1\n"),
];

async fn assert_masked(codebase: &Codebase, project: &str) {
    let whole = |answer| serde_json::to_string(&answer).unwrap();
    for (right, wrong) in [("hunter2", "hunter3"), ("value=\"hun", "value=\"hum"), ("r2@dc1", "r3@dc1")] {
        assert_eq!(whole(find(codebase, right).await), whole(find(codebase, wrong).await));
    }
    let answer = find(codebase, "dc1").await;
    assert!(answer.hits.len() == 2 && mentions(&answer.limits, "may be secret"));
    assert!(!whole(answer).contains("hunter2"));
    for (path, text) in WITH_VALUES {
        let excerpt = codebase.fetch(file(project, path)).await.unwrap();
        assert!(!excerpt.content.contains("hunter2") && mentions(&excerpt.limits, "may be secret"));
        assert_eq!(excerpt.total_lines, text.lines().count());
    }
}

#[tokio::test]
async fn a_value_is_masked_and_confirms_no_guess() {
    let (_parent, codebase) = folder(&WITH_VALUES);
    assert_masked(&codebase, "app").await;
    assert_eq!(codebase.search(regex("hunter[0-9]|\"h.*2")).await.unwrap().hits.len(), 0);
    let mock = Mock::start().await;
    mock.push("team/app", &WITH_VALUES);
    assert_masked(&copied(&mock, "team").await, "team/app").await;
    assert_masked(&open(&without_copies(&mock), "team"), "team/app").await;
}

#[tokio::test]
async fn a_full_page_of_secrets_confirms_no_guess() {
    let mock = Mock::start().await;
    let files: Vec<_> = (0..120).map(|number| (format!("{number}.yml"), "password: hunter2\n")).collect();
    mock.push("team/app", &files);
    let live = open(&without_copies(&mock), "team");
    assert_eq!(find(&live, "hunter2").await.limits, find(&live, "hunter3").await.limits);
}

#[tokio::test]
async fn no_path_leaves_a_folder() {
    let (parent, codebase) = folder(&[("A.java", "inside"), ("../outside.txt", "hunter2")]);
    let absolute = parent.path().join("outside.txt");
    for path in ["../outside.txt", r"..\outside.txt", "x/../../outside.txt", absolute.to_str().unwrap()] {
        assert!(refusal(&codebase, file("app", path)).await.starts_with("cannot return"));
    }
}

#[tokio::test]
async fn no_other_name_that_windows_has_for_a_file_reaches_it() {
    let (_parent, codebase) =
        folder(&[("Build/EXTRACT/App.xml", "hunter2"), ("WEB-INF/IIQ.Properties", "hunter2")]);
    assert_eq!(find(&codebase, "hunter2").await.hits.len(), 0);
    for path in [
        r"build\extract\app.xml",
        "Build/EXTRACT./App.xml",
        "web-inf/iiq.properties",
        "WEB-INF/IIQ.Properties::$DATA",
        "WEB-INF/IIQ~1.PRO",
    ] {
        assert!(codebase.fetch(file("app", path)).await.is_err(), "{path}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn no_link_is_followed() {
    let (parent, codebase) = folder(&[(".env", "hunter2"), ("../outside.txt", "hunter2")]);
    for (link, target) in [("out.txt", "../outside.txt"), ("up", ".."), ("harmless.txt", ".env")] {
        std::os::unix::fs::symlink(target, parent.path().join("app").join(link)).unwrap();
    }
    assert_eq!(find(&codebase, "hunter2").await.hits.len(), 0);
    for path in ["out.txt", "up/outside.txt", "harmless.txt"] {
        assert!(refusal(&codebase, file("app", path)).await.contains("no such file"));
    }
}
