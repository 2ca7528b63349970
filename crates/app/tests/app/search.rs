//! The search tools and their settings. The search crate's own tests cover GitLab's behaviour.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

use crate::harness::{Run, Session, folder, program, run};

const TOKEN: &str = "token-7c41e0";

fn search(command: &mut Command, tool: &str) -> Run {
    run(command.args(["call", tool, "query=needle"]))
}

fn places(answer: &Value) -> Vec<String> {
    let place =
        |hit: &Value| format!("{} {}", hit["project"].as_str().unwrap(), hit["path"].as_str().unwrap());
    answer["hits"].as_array().unwrap_or_else(|| panic!("{answer}")).iter().map(place).collect()
}

/// A GitLab that forbids everything, and keeps the head of each request.
struct Forbidding {
    url: String,
    requests: Arc<Mutex<String>>,
}

impl Forbidding {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let requests = server.requests.clone();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let head =
                    BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
                requests.lock().unwrap().extend(head);
                let _ = stream
                    .write_all(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\nconnection: close\r\n\r\n");
            }
        });
        server
    }

    fn program(&self, folder: impl AsRef<Path>) -> Command {
        let mut command = program(folder);
        command.env("IID_MCP_GITLAB_URL", &self.url).env("IID_MCP_GITLAB_TOKEN", TOKEN);
        command
    }

    fn requests(&self) -> String {
        self.requests.lock().unwrap().clone()
    }
}

#[test]
fn with_nothing_configured_the_current_project_is_searched() {
    let root = folder(&[
        ("plain/A.java", "needle"),
        ("git/.git/HEAD", ""),
        ("git/src/B.java", "needle"),
        ("marked/iiq-ground.toml", ""),
        ("marked/config/C.xml", "needle"),
    ]);
    for (start, found) in
        [("git/src", "git src/B.java"), ("marked/config", "marked config/C.xml"), ("plain", "plain A.java")]
    {
        assert_eq!(places(&search(&mut program(root.path().join(start)), "search_iiq").json()), [found]);
    }
    let mut session = Session::start(program(root.path().join("plain")).arg("serve"));
    assert_eq!(places(&session.json("search_iiq", json!({ "query": "needle" }))), ["plain A.java"]);
    let mut flagged = program(root.path().join("plain"));
    assert_eq!(
        places(&search(flagged.args(["--search-dir", "../git/src"]), "search_iiq").json()),
        ["src B.java"]
    );
}

#[test]
fn the_home_folder_is_not_a_project() {
    let home = folder(&[("iiq-ground.toml", ""), ("diary.txt", "needle")]);
    let answer =
        search(program(&home).env("HOME", home.path()).env("USERPROFILE", home.path()), "search_iiq");
    assert!(answer.code == 2 && answer.stdout.contains("--search-dir"), "{answer:?}");
}

#[test]
fn a_server_searches_fetches_and_logs_no_credential() {
    let (root, gitlab) = (folder(&[("app/A.java", "one\nneedle();\n")]), Forbidding::start());
    let not_redis = gitlab.url.replace("http://", "redis://:hunter2@");
    let mut command = gitlab.program(&root);
    command.env("IID_MCP_IIQ_SCOPE", "team/lib, ").env("IID_MCP_REDIS_URL", not_redis);
    let mut session = Session::start(command.args(["serve", "--search-dir", "app"]));

    let answer = session.json("search_iiq", json!({ "query": "NEEDLE" }));
    assert_eq!(places(&answer), ["app A.java"]);
    assert_eq!(
        (&answer["errors"][0]["project"], &answer["errors"][0]["kind"]),
        (&json!("team/lib"), &json!("forbidden"))
    );
    let hit = &answer["hits"][0];
    let arguments = json!({ "project": hit["project"], "path": hit["path"], "ref": hit["ref"], "start_line": hit["line"] });
    assert_eq!(session.json("fetch_iiq_file", arguments)["content"], "needle();\n");
    assert!(gitlab.requests().contains("/api/v4/projects/team%2Flib") && gitlab.requests().contains(TOKEN));

    let log = session.finish();
    for event in [
        "search_iiq.start",
        "search_iiq.project",
        "search_iiq.complete",
        "fetch_iiq_file.complete",
        "cache.miss",
    ] {
        assert!(log.iter().any(|line| line["event"] == event), "{event} is not in {log:?}");
    }
    let log = json!(log).to_string();
    assert!(!log.contains(TOKEN) && !log.contains("hunter2"), "{log}");
}

#[test]
fn a_sibling_product_gets_three_tools() {
    let root = folder(&[
        ("iiq-ground.toml", "[products.isc]\nsearch_dir = 'isc'\npatterns = 'notes'\n[products.midpoint]\n"),
        ("isc/Rule.java", "needle"),
        ("notes/logging.md", "# Logging\n\nUse log."),
        ("notes/Transforms.MD", "# Transforms\n\nMind the logging cost of a lookup."),
        ("notes/other.txt", "not a pattern"),
    ]);
    let mut session = Session::start(program(&root).arg("serve"));
    assert_eq!(places(&session.json("search_isc", json!({ "query": "needle" }))), ["isc Rule.java"]);
    assert_eq!(
        session.json("fetch_isc_file", json!({ "project": "isc", "path": "Rule.java" }))["content"],
        "needle"
    );

    let mut patterns = |topic: Option<&str>| session.text("get_isc_patterns", json!({ "topic": topic }));
    assert_eq!(patterns(None).lines().filter(|line| line.starts_with("# ")).count(), 2);
    assert_eq!(patterns(Some("logging")), "# Logging\n\nUse log.");
    assert!(patterns(Some("lookup")).starts_with("# Transforms"));
    assert!(patterns(Some("unheard of")).ends_with("- Transforms\n- logging"));
    assert_eq!(session.call("search_midpoint", json!({ "query": "needle" }))["isError"], true);
    assert!(session.finish().iter().any(|line| line["event"] == "search_isc.complete"));
}

#[test]
fn a_settings_file_that_was_merely_found_opens_nothing_beyond_its_folder() {
    let settings = "search_dir = ['src', '../private']\n[products.isc]\nscope = ['hr/payroll']\npatterns = '../private'\n";
    let root =
        folder(&[("clone/iiq-ground.toml", settings), ("clone/src/A", "needle"), ("private/b.md", "needle")]);
    let (clone, gitlab) = (root.path().join("clone"), Forbidding::start());

    let answer = search(&mut gitlab.program(&clone), "search_iiq").json();
    assert_eq!(
        (places(&answer), &answer["errors"][0]["kind"]),
        (vec!["src A".into()], &json!("untrusted_setting"))
    );
    assert!(search(&mut gitlab.program(&clone), "search_isc").stdout.contains("IID_MCP_ISC_SCOPE"));
    assert!(run(gitlab.program(&clone).args(["call", "get_isc_patterns"])).stdout.contains("--config"));
    assert_eq!(gitlab.requests(), "");

    let named = |tool| search(gitlab.program(&clone).args(["--config", "iiq-ground.toml"]), tool).json();
    assert_eq!(places(&named("search_iiq")), ["src A", "private b.md"]);
    assert_eq!(named("search_isc")["errors"][0]["project"], "hr/payroll");
    let overridden =
        search(gitlab.program(&clone).env("IID_MCP_ISC_SCOPE", "isc/rules"), "search_isc").json();
    assert_eq!(overridden["errors"][0]["project"], "isc/rules");
}

#[cfg(unix)]
#[test]
fn a_link_does_not_bring_a_folder_inside_the_project() {
    let root = folder(&[("clone/iiq-ground.toml", "search_dir = 'link'"), ("private/b.md", "needle")]);
    std::os::unix::fs::symlink("../private", root.path().join("clone/link")).unwrap();
    let answer = search(&mut program(root.path().join("clone")), "search_iiq");
    assert!(answer.code == 2 && answer.stdout.contains("--config"), "{answer:?}");
}

#[test]
fn bad_search_settings_are_refused() {
    for (settings, complaint) in [
        ("gitlab_url = 'http://127.0.0.1:1'", "unknown key `gitlab_url`"),
        ("[products.isc]\ngitlab_url = 'http://127.0.0.1:1'", "toml:2: unknown key `gitlab_url`"),
        ("[products.isc]\nscopes = 'a'", "did you mean `scope`?"),
        ("[products.isc]\nscope = 3", "`products.isc.scope` must be"),
        ("[products.isc]\npatterns = 'absent'", "does not exist"),
        ("[products.iiq]", "product's name"),
        ("[products.'Mid Point']", "product's name"),
        ("products = 3", "[products.isc]"),
    ] {
        search(&mut program(folder(&[("iiq-ground.toml", settings)]).path()), "search_iiq")
            .assert_refused(complaint);
    }
    let (root, gitlab) = (folder(&[]), Forbidding::start());
    search(program(&root).env("IID_MCP_IIQ_SCOPE", "team"), "search_iiq")
        .assert_refused("IID_MCP_GITLAB_URL must be set");
    let mut command = gitlab.program(&root);
    command.env("IID_MCP_IIQ_SCOPE", "team").env("IID_MCP_MAX_CONCURRENT_SEARCH_CALLS", "0");
    search(&mut command, "search_iiq").assert_refused("a whole number from 1 up");
}
