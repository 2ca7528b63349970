//! From configured paths to projects.

use std::time::Duration;

use futures::future::join_all;
use search::{Codebase, CodebaseConfig, GitLab, GitLabConfig, Query};

use crate::mock::{Endpoint, Fault, Mock, scoped};
use crate::support::*;

#[tokio::test]
async fn a_group_holds_its_subgroups_but_nothing_archived_shared_or_empty() {
    let mock = estate(1).await;
    for path in ["team/deep/er/lib", "team/old", "other/shared", "other/named"] {
        mock.push(path, &[("A.java", "needle")]);
    }
    mock.edit("team/old", |project| project.archived = true);
    mock.edit("other/shared", |project| project.shared_with = Some("team".into()));
    mock.edit("team/empty", |_| ());
    let answer = find(&open(&without_copies(&mock), "team, /other/named/,team/p00"), "needle").await;
    assert_eq!(projects(&answer), ["team/p00", "team/deep/er/lib", "other/named"]);
    assert_eq!(errors(&answer), []);
}

#[tokio::test]
async fn every_page_of_a_group_is_read() {
    let mock = estate(205).await;
    let last = Query { project: Some("team/p204".into()), ..query("needle") };
    assert_eq!(projects(&open(&without_copies(&mock), "team").search(last).await.unwrap()), ["team/p204"]);
    assert_eq!(mock.count(Endpoint::Group), 3);
}

#[tokio::test]
async fn four_cold_callers_share_one_resolution() {
    let mock = estate(3).await;
    mock.state().delays.insert(Endpoint::Group, Duration::from_millis(100));
    let codebase = open(&mock.config(), "team");
    for answer in join_all((0..4).map(|_| find(&codebase, "needle"))).await {
        assert_eq!(answer.hits.len(), 3);
    }
    assert_eq!((mock.count(Endpoint::Project), mock.count(Endpoint::Group)), (1, 1));
}

#[tokio::test]
async fn a_failed_resolution_is_not_remembered() {
    let mock = estate(1).await;
    mock.fail(Endpoint::Group, "team", Fault::Status(503));
    let codebase = open(&without_copies(&mock), "team");
    assert_eq!(errors(&find(&codebase, "needle").await), [("team", "bad_response")]);
    mock.state().faults.clear();
    assert_eq!(projects(&find(&codebase, "needle").await), ["team/p00"]);
}

#[tokio::test]
async fn bad_entries_are_reported_and_the_others_work() {
    let mock = estate(3).await;
    mock.fail(Endpoint::Project, "team/p01", Fault::Html);
    mock.fail(Endpoint::Project, "team/p02", Fault::Hang);
    let config = scoped(&without_copies(&mock), "tean,../users,team/p00,team/p01,team/p02");
    let codebase = Codebase::new(CodebaseConfig { deadline: Duration::from_secs(6), ..config }).unwrap();
    let answer = find(&codebase, "needle").await;
    assert_eq!(projects(&answer), ["team/p00"]);
    assert_eq!(
        errors(&answer),
        [
            ("tean", "not_found"),
            ("../users", "bad_scope_entry"),
            ("team/p01", "bad_response"),
            ("team/p02", "timeout")
        ]
    );
}

#[tokio::test]
async fn projects_come_and_go_without_a_restart() {
    let mock = estate(2).await;
    let codebase = copied(&mock, "team").await;
    mock.push("team/new", &[("A.java", "needle")]);
    mock.edit("team/p00", |project| project.archived = true);
    eventually(&codebase, query("needle"), |answer| projects(answer) == ["team/p01", "team/new"]).await;
}

#[tokio::test]
async fn a_renamed_project_is_followed_and_answers_to_both_names() {
    let mock = estate(1).await;
    mock.edit("team/p00", |project| project.old_path = Some("former/name".into()));
    let codebase = open(&without_copies(&mock), "former/name");
    assert_eq!(projects(&find(&codebase, "needle").await), ["team/p00"]);
    for name in ["former/name", "team/p00"] {
        assert_eq!(codebase.fetch(file(name, "A.java")).await.unwrap().project, "team/p00");
    }
}

#[tokio::test]
async fn a_rejected_token_is_presented_again_only_for_a_new_call() {
    let mock = estate(1).await;
    let config = GitLabConfig { token: Some("expired".into()), refresh: QUICK_REFRESH, ..mock.config() };
    let codebase = open(&config, "team");
    assert_eq!(errors(&find(&codebase, "needle").await), [("team", "unauthorized")]);
    tokio::time::sleep(QUICK_REFRESH * 10).await;
    assert_eq!(mock.state().requests.len(), 1);
    mock.state().token = "expired".into();
    assert_eq!(projects(&find(&codebase, "needle").await), ["team/p00"]);
}

#[tokio::test]
async fn the_token_follows_no_redirect_to_another_origin() {
    let (mock, elsewhere) = (estate(1).await, Mock::start().await);
    mock.fail(Endpoint::Project, "team/p00", Fault::Redirect(format!("{}/api/v4/projects/1", elsewhere.url)));
    let answer = find(&open(&mock.config(), "team/p00"), "needle").await;
    assert!(answer.errors[0].error.contains("another origin"), "{answer:?}");
    assert_eq!(elsewhere.state().requests, []);
}

#[test]
fn bad_settings_are_refused_without_being_repeated() {
    let with_redis = GitLabConfig {
        redis_url: Some("rediz://:hunter2@localhost".into()),
        ..GitLabConfig::new("http://localhost")
    };
    let with_token =
        GitLabConfig { token: Some("hunter2\nx".into()), ..GitLabConfig::new("http://localhost") };
    for config in [
        GitLabConfig::new("https://me:hunter2@localhost"),
        GitLabConfig::new("hunter2"),
        with_redis,
        with_token,
    ] {
        let error = GitLab::new(&config).err().expect("a refusal").to_string();
        assert!(!error.contains("hunter2"), "{error}");
    }
}

#[tokio::test]
async fn a_project_whose_code_is_hidden_is_an_error_and_not_an_empty_answer() {
    let mock = estate(2).await;
    mock.edit("team/p00", |project| project.hides_code = true);
    let answer = find(&open(&mock.config(), "team"), "needle").await;
    assert_eq!((projects(&answer), errors(&answer)), (vec!["team/p01"], vec![("team/p00", "forbidden")]));
}
