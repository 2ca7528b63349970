//! Fetching a file or some of its lines.

use search::{FileRequest, MAX_ANSWER_CHARS};

use crate::mock::{Endpoint, Fault, Mock};
use crate::support::*;

#[tokio::test]
async fn a_copy_and_gitlab_return_the_same_lines() {
    const PATH: &str = "config/Rule/50% #1 é?.xml";
    let mock = Mock::start().await;
    let commit = mock.push("team/sub/app", &[(PATH, "one\r\ntwo\r\nthree\r\nfour")]);
    for (codebase, requests) in [(copied(&mock, "team").await, 0), (open(&without_copies(&mock), "team"), 1)]
    {
        let request = FileRequest { start_line: Some(2), end_line: Some(3), ..file("Team/Sub/App", PATH) };
        let excerpt = codebase.fetch(request).await.unwrap();
        assert_eq!((excerpt.content.as_str(), excerpt.end_line, excerpt.total_lines), ("two\nthree\n", 3, 4));
        assert_eq!((excerpt.git_ref.as_str(), excerpt.commit.as_ref()), ("main", Some(&commit)));
        assert!(excerpt.web_url.ends_with(&format!("/{commit}/config/Rule/50%25%20%231%20%C3%A9%3F.xml#L2")));
        assert_eq!(mock.count(Endpoint::Raw), requests);
    }
}

#[tokio::test]
async fn another_ref_is_never_answered_from_the_copy() {
    let mock = estate(1).await;
    let request = FileRequest { git_ref: Some("feature/x".into()), ..file("team/p00", "A.java") };
    assert!(refusal(&copied(&mock, "team").await, request).await.contains("no such file at feature/x"));
}

#[tokio::test]
async fn nothing_outside_the_scope_is_asked_for() {
    let mock = estate(2).await;
    let codebase = open(&without_copies(&mock), "team/p00");
    for project in ["team/p01", "2", "team/p00/../p01", "team"] {
        assert!(refusal(&codebase, file(project, "A.java")).await.contains("which holds team/p00"));
    }
    for path in ["../../2/repository/files/A.java", "..", "/A.java", ""] {
        assert!(refusal(&codebase, file("team/p00", path)).await.contains("from the project's root"));
    }
    let tree = FileRequest { git_ref: Some("main:.ssh".into()), ..file("team/p00", "config") };
    assert!(refusal(&codebase, tree).await.contains("a branch, a tag or a commit"));
    assert_eq!(mock.count(Endpoint::Raw), 0);
}

#[tokio::test]
async fn files_without_text_get_a_clear_message() {
    let files = [
        ("lib.jar", b"PK\x03\x04\0\0".to_vec()),
        ("big.war", b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n".to_vec()),
    ];
    let mock = Mock::start().await;
    mock.push("team/app", &files);
    let huge = vec![b'x'; (32 << 20) + 1];
    mock.edit("team/app", |project| project.files.insert("export.xml".into(), huge.clone()));
    let (parent, local) = folder(&files);
    std::fs::write(parent.path().join("app/export.xml"), huge).unwrap();
    assert!(mentions(&find(&local, "x").await.limits, "not searched: export.xml"));
    for (codebase, project) in [(local, "app"), (copied(&mock, "team").await, "team/app")] {
        for (path, reason) in [
            ("lib.jar", "binary"),
            ("big.war", "Git LFS"),
            ("export.xml", "larger than 32 MiB"),
            ("x", "no such"),
        ] {
            let refusal = refusal(&codebase, file(project, path)).await;
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
}

#[tokio::test]
async fn a_sign_in_page_or_a_broken_download_is_not_the_file() {
    for fault in [Fault::Html, Fault::Dropped] {
        let mock = estate(1).await;
        mock.fail(Endpoint::Raw, "team/p00", fault);
        assert!(
            refusal(&open(&without_copies(&mock), "team"), file("team/p00", "A.java"))
                .await
                .contains("GitLab")
        );
    }
}

#[tokio::test]
async fn a_long_file_is_paged_without_losing_a_line() {
    let text: String = (0..6000).map(|number| format!("\t<entry key=\"é{number}\"/>\u{1}\n")).collect();
    let (_parent, codebase) = folder(&[("A.xml", &text)]);
    let (mut read, mut next) = (String::new(), 1);
    while next <= 6000 {
        let page =
            codebase.fetch(FileRequest { start_line: Some(next), ..file("app", "A.xml") }).await.unwrap();
        assert!(serde_json::to_string(&page).unwrap().chars().count() <= MAX_ANSWER_CHARS);
        next = page.end_line + 1;
        assert_eq!(mentions(&page.limits, &format!("start_line={next}")), next <= 6000);
        read += &page.content;
    }
    assert_eq!(read, text);
}

#[tokio::test]
async fn edge_cases_of_lines_are_named() {
    let (_parent, codebase) =
        folder(&[("a/min.js", "x".repeat(100_000) + "\nend"), ("empty", String::new())]);
    let cut = codebase
        .fetch(FileRequest { git_ref: Some("main".into()), ..file("app", r".\a\min.js") })
        .await
        .unwrap();
    for limit in ["Line 1 is cut", "start_line=2", "not at main"] {
        assert!(mentions(&cut.limits, limit), "{:?}", cut.limits);
    }
    assert_eq!(codebase.fetch(file("app", "empty")).await.unwrap().total_lines, 0);
    let from = |line| FileRequest { start_line: Some(line), ..file("app", "a/min.js") };
    assert!(refusal(&codebase, from(3)).await.contains("only 2 lines"));
    assert!(refusal(&codebase, from(0)).await.contains("count from 1"));
}
