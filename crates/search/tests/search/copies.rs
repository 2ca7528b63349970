//! The copies in memory: loading, following pushes, failing, and staying within the budget.

use std::time::Duration;

use search::{Codebase, GitLabConfig};

use crate::mock::{Endpoint, Fault, Mock, load, scoped};
use crate::support::*;

#[tokio::test]
async fn warm_searches_ask_gitlab_nothing() {
    let mock = estate(38).await;
    let codebase = open(&GitLabConfig { refresh: Duration::from_secs(3600), ..mock.config() }, "team");
    load(&codebase).await;
    for _ in 0..20 {
        let answer = find(&codebase, "NEEDLE").await;
        assert_eq!((answer.hits.len(), answer.errors.len(), answer.limits.len()), (38, 0, 0));
    }
    assert_eq!((mock.count(Endpoint::Search), mock.count(Endpoint::Archive)), (0, 38));
}

#[tokio::test]
async fn a_push_shows_up_with_its_commit() {
    let mock = estate(1).await;
    let codebase = copied(&mock, "team").await;
    let commit = mock.push("team/p00", &[("B.java", "\nfresh();\n"), ("C.link", "fresh")]);
    let answer = eventually(&codebase, query("fresh"), |answer| !answer.hits.is_empty()).await;
    assert_eq!(places(&answer), ["B.java:2"]);
    let hit = &answer.hits[0];
    assert_eq!((hit.git_ref.as_str(), hit.commit.as_ref()), ("main", Some(&commit)));
    assert_eq!(hit.web_url, format!("{}/team/p00/-/blob/{commit}/B.java#L2", mock.url));
    assert_eq!((mock.count(Endpoint::Search), mock.count(Endpoint::Archive)), (0, 2));
}

#[tokio::test]
async fn a_cold_search_is_complete_though_the_allowance_runs_out() {
    let mock = estate(38).await;
    mock.state().search_allowance = Some(30);
    mock.state().delays.insert(Endpoint::Archive, Duration::from_millis(60));
    let answer = find(&open(&mock.config(), "team"), "needle").await;
    assert_eq!((answer.hits.len(), errors(&answer)), (38, vec![]));
}

#[tokio::test]
async fn a_project_whose_archive_fails_is_searched_live_until_it_loads() {
    for fault in [Fault::Truncated, Fault::Dropped, Fault::Html, Fault::Status(500), Fault::Status(403)] {
        let mock = estate(1).await;
        mock.fail(Endpoint::Archive, "team/p00", fault);
        let codebase = open(&GitLabConfig { refresh: QUICK_REFRESH, ..mock.config() }, "team");
        assert_eq!(errors(&codebase.search(regex("needle")).await.unwrap()), [("team/p00", "not_in_memory")]);
        assert_eq!(find(&codebase, "needle").await.hits[0].commit, None);
        mock.state().faults.clear();
        eventually(&codebase, query("needle"), |answer| answer.hits[0].commit.is_some()).await;
    }
}

#[tokio::test]
async fn a_hanging_archive_holds_up_nothing() {
    let mock = estate(6).await;
    mock.fail(Endpoint::Archive, "team/p00", Fault::Hang);
    let codebase = open(&mock.config(), "team");
    let from_copies = |answer: &search::Answer| answer.hits.iter().filter(|hit| hit.commit.is_some()).count();
    assert_eq!(eventually(&codebase, query("needle"), |answer| from_copies(answer) == 5).await.hits.len(), 6);
}

#[tokio::test]
async fn an_outage_leaves_the_copy_in_use_and_says_so() {
    let mock = estate(1).await;
    let codebase = copied(&mock, "team").await;
    mock.fail(Endpoint::Head, "team/p00", Fault::Status(503));
    mock.fail(Endpoint::Group, "team", Fault::Status(503));
    let lookups = mock.count(Endpoint::Group);
    until(|| mock.count(Endpoint::Group) > lookups + 1).await;
    let answer =
        eventually(&codebase, query("needle"), |answer| mentions(&answer.limits, "out of date")).await;
    assert_eq!((places(&answer), errors(&answer)), (vec!["A.java:2".into()], vec![]));
    mock.state().faults.clear();
    eventually(&codebase, query("needle"), |answer| answer.limits.is_empty()).await;
}

#[tokio::test]
async fn losing_access_drops_the_copy() {
    let mock = estate(2).await;
    let codebase = copied(&mock, "team").await;
    for endpoint in [Endpoint::Head, Endpoint::Search] {
        mock.fail(endpoint, "team/p00", Fault::Status(403));
    }
    let answer = eventually(&codebase, query("needle"), |answer| !answer.errors.is_empty()).await;
    assert_eq!((projects(&answer), errors(&answer)), (vec!["team/p01"], vec![("team/p00", "forbidden")]));
}

#[tokio::test]
async fn a_project_beyond_the_budget_is_searched_live_and_not_downloaded_again() {
    const BUDGET: usize = 100_000;
    let mock = estate(1).await;
    mock.push("team/big", &[("A.java", "filler\n".repeat(BUDGET / 4) + "needle")]);
    let config =
        scoped(&GitLabConfig { memory_bytes: BUDGET, refresh: QUICK_REFRESH, ..mock.config() }, "team");
    let gitlab = config.scope.as_ref().unwrap().0.clone();
    let codebase = Codebase::new(config).unwrap();
    codebase.warm();
    assert_eq!(errors(&codebase.search(regex("needle")).await.unwrap()), [("team/big", "not_in_memory")]);
    let heads = mock.count(Endpoint::Head);
    until(|| mock.count(Endpoint::Head) > heads + 4).await;
    let answer = find(&codebase, "needle").await;
    let sources: Vec<_> =
        answer.hits.iter().map(|hit| (hit.project.as_str(), hit.commit.is_some())).collect();
    assert_eq!(sources, [("team/p00", true), ("team/big", false)]);
    assert_eq!(mock.count(Endpoint::Archive), 2);
    assert!((1..200).contains(&gitlab.memory_used()));
    drop(codebase);
    until(|| gitlab.memory_used() == 0).await;
}

#[tokio::test]
async fn a_copy_is_replaced_even_when_two_would_not_fit() {
    let mock = Mock::start().await;
    mock.push("team/app", &[("A.java", "filler\n".repeat(10_000))]);
    let codebase =
        open(&GitLabConfig { memory_bytes: 100_000, refresh: QUICK_REFRESH, ..mock.config() }, "team");
    load(&codebase).await;
    mock.push("team/app", &[("B.java", "needle")]);
    eventually(&codebase, regex("needle"), |answer| places(answer) == ["B.java:1"]).await;
}

#[tokio::test]
async fn files_that_archives_leave_out_are_a_named_gap() {
    let mock = estate(1).await;
    mock.push("team/p00", &[(".gitattributes", "/test export-ignore\n")]);
    assert!(mentions(&find(&copied(&mock, "team").await, "needle").await.limits, "export-ignore"));
}

#[tokio::test]
async fn a_single_call_copies_only_what_it_cannot_search_live() {
    let mock = estate(3).await;
    mock.fail(Endpoint::Search, "team/p01", Fault::Status(429));
    let answer = find(&Codebase::new(scoped(&mock.config(), "team")).unwrap(), "needle").await;
    assert_eq!((answer.hits.len(), mock.count(Endpoint::Archive)), (3, 1));
}
