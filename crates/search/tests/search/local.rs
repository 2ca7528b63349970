//! Local folders, and what a query matches.

use search::{Codebase, CodebaseConfig, Query};

use crate::support::*;

#[tokio::test]
async fn edits_show_at_once() {
    let (parent, codebase) = folder(&[("A.java", "old")]);
    assert_eq!(places(&find(&codebase, "old").await), ["A.java:1"]);
    std::fs::write(parent.path().join("app/A.java"), "new").unwrap();
    std::fs::write(parent.path().join("app/B b.java"), "\nnew").unwrap();
    assert_eq!(places(&find(&codebase, "old").await), [""; 0]);
    let answer = find(&codebase, "new").await;
    assert_eq!(places(&answer), ["A.java:1", "B b.java:2"]);
    let hit = &answer.hits[1];
    assert_eq!((hit.project.as_str(), hit.git_ref.as_str()), ("app", "working-tree"));
    assert!(hit.web_url.starts_with("file://") && hit.web_url.ends_with("/app/B%20b.java#L2"));
}

#[tokio::test]
async fn every_way_of_saving_a_file_gives_the_same_hit() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let saved = [
        "one\nJosé\nthree".into(),
        "\u{feff}one\r\nJosé\r\nthree\r\n".into(),
        "one\rJosé\rthree\r".into(),
        b"one\nJos\xe9\nthree\n".to_vec(),
        b"<?xml version='1.0' encoding='UTF-8'?>\nJos\xe9\nthree\n".to_vec(),
        utf16("\u{feff}one\r\nJosé\r\nthree", u16::to_le_bytes),
        utf16("\u{feff}one\nJosé\nthree", u16::to_be_bytes),
    ];
    for bytes in saved {
        let (_parent, codebase) = folder(&[("Règle.XML", &bytes)]);
        let answer = codebase.search(regex("^JOSÉ$")).await.unwrap();
        assert_eq!(places(&answer), ["Règle.XML:2"], "{bytes:?}");
        assert!(answer.hits[0].snippet.ends_with("\nJosé\nthree"));
    }
}

#[tokio::test]
async fn queries_are_literal_unless_asked_and_never_span_lines() {
    let (_parent, codebase) = folder(&[("A.java", "a.get(b)\naxget\n\nb\n")]);
    let lines = async |query| {
        let mut lines: Vec<_> =
            codebase.search(query).await.unwrap().hits.iter().map(|hit| hit.line).collect();
        lines.sort();
        lines
    };
    assert_eq!(lines(query("A.GET(")).await, [1]);
    assert_eq!(lines(Query { case_sensitive: true, ..query("A.GET(") }).await, [0; 0]);
    assert_eq!(lines(regex("a.get")).await, [1, 2]);
    assert_eq!(lines(regex(r"get[^(]*b|(?s:t.+b$)|t\s")).await, [0; 0]);
    assert_eq!(lines(regex("^$")).await, [3]);
    assert_eq!(lines(regex("z*")).await, [1, 2, 3, 4]);
    assert_eq!(lines(regex("^(ax+)?get$")).await, [2]);
    assert_eq!(lines(regex("^(?:x{2})?b$")).await, [4]);
}

#[tokio::test]
async fn bad_queries_are_refused_with_the_reason() {
    let (_parent, codebase) = folder(&[("A.java", "text")]);
    let cases = [
        (query(" "), "empty"),
        (query("a\nb"), "one line"),
        (query(&"a".repeat(1001)), "1000 characters"),
        (regex("get("), "unclosed group"),
        (regex(&format!("{}a{}", "(".repeat(400), ")".repeat(400))), "nested"),
        (regex(r"(\w{999}){999}"), "size limit"),
        (Query { path: Some("*{".into()), ..query("a") }, "path filter"),
        (Query { project: Some("nope".into()), ..query("a") }, "which holds app"),
    ];
    for (query, reason) in cases {
        let refusal = codebase.search(query).await.unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[tokio::test]
async fn paths_filter_by_part_or_by_glob() {
    let (_parent, codebase) =
        folder(&[("config/Rule/A.xml", "hit"), ("src/x/A.java", "hit"), ("[id].js", "hit")]);
    for (filter, expected) in [
        ("rule/", "config/Rule/A.xml:1"),
        (r"config\Rule", "config/Rule/A.xml:1"),
        ("*.JAVA", "src/x/A.java:1"),
        ("src/**/*.java", "src/x/A.java:1"),
        ("[id]", "[id].js:1"),
    ] {
        let answer = codebase.search(Query { path: Some(filter.into()), ..query("hit") }).await.unwrap();
        assert_eq!(places(&answer), [expected], "{filter}");
    }
}

#[tokio::test]
async fn ignored_and_binary_files_are_left_out_and_hidden_ones_are_not() {
    let files = [
        (".git/HEAD", ""),
        (".gitignore", "out/"),
        ("out/A.java", "hit"),
        ("a.jar", "hit\0"),
        (".ci.yml", "hit"),
    ];
    let (_parent, codebase) = folder(&files);
    assert_eq!(places(&find(&codebase, "hit").await), [".ci.yml:1"]);
    assert!(refusal(&codebase, file("app", "out/A.java")).await.contains("no such file"));
}

#[tokio::test]
async fn folders_of_one_name_are_told_apart_and_a_vanished_one_is_an_error() {
    let ((first, _), (second, _)) = (folder(&[("A", "hit")]), folder(&[("B", "hit")]));
    let folders = [&first, &second, &first].map(|parent| parent.path().join("app")).into();
    let codebase = Codebase::new(CodebaseConfig { folders, ..CodebaseConfig::new("iiq") }).unwrap();
    assert_eq!(projects(&find(&codebase, "hit").await), ["app", "app-2"]);
    assert_eq!(
        projects(&codebase.search(Query { project: Some("APP".into()), ..query("hit") }).await.unwrap()),
        ["app"]
    );
    drop(first);
    let answer = find(&codebase, "hit").await;
    assert_eq!((projects(&answer), errors(&answer)), (vec!["app-2"], vec![("app", "unreadable")]));
}
