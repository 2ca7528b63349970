//! `get_iiq_schema` and `iiq_verify_sql`, through MCP.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Session, assert_has, folder, program};

const INIT: (&str, &str) = ("new/WEB-INF/config/init.xml", "<sailpoint/>");
const CREATE: &str = "new/WEB-INF/database/create_identityiq_tables-8.5.oracle";

fn table(session: &mut Session, name: &str) -> String {
    session.text("get_iiq_schema", json!({ "table": name }))
}

fn verify(session: &mut Session, sql: &str) -> Value {
    session.json("iiq_verify_sql", json!({ "sql": sql }))
}

#[test]
fn the_inventory_has_every_table_and_only_the_queries_that_fit() {
    let text = Session::demo().text("get_iiq_schema", json!({}));
    assert_has(
        &text,
        &["# IdentityIQ 8.5p1", "`spt_link`\\*", "-- The owner of an account", "## Changed by 8.5p1"],
    );
    let (queries, withheld) = text.split_once("Withheld").unwrap();
    assert!(!queries.contains("spt_audit_event") && withheld.contains("Audit events"), "{text}");
}

#[test]
fn a_table_shows_each_database_and_what_needs_upper() {
    let mut session = Session::demo();
    let text = table(&mut session, "spt_link");
    assert_has(
        &text,
        &["| Oracle | SQL Server | MySQL | PostgreSQL | DB2 |", "primary key", "references `spt_identity`"],
    );
    let row = text.lines().find(|line| line.starts_with("| `native_identity` |")).unwrap();
    assert_has(row, &["varchar2(", "nvarchar(", "**UPPER()** on Oracle, PostgreSQL and DB2"]);
    for spelling in ["SPT_LINK", "identityiq.spt_link", " Link "] {
        assert_eq!(table(&mut session, spelling), text);
    }
    assert_has(&table(&mut session, "spt_lnk"), &["no table `spt_lnk`", "Nearest: `spt_link`"]);
    assert_has(&table(&mut session, "a`b\n# c"), &["`` a`b # c ``"]);
}

#[test]
fn patches_comparisons_and_unread_statements_appear_on_their_table() {
    let root = folder(&[
        INIT,
        (
            CREATE,
            "create table spt_a (id int, fresh int);\ncreate table spt_b (id int);\nexec tune('spt_b');",
        ),
        ("new/WEB-INF/database/upgrade_identityiq_tables-8.5p1.oracle", "alter table spt_a add live int;"),
        ("new/database/upgrade_identityiq_tables-8.5p1.oracle", "alter table spt_a add stale int;"),
        ("old/WEB-INF/config/init.xml", "<sailpoint/>"),
        (
            "old/database/create_identityiq_tables-8.1.oracle",
            "create table spt_a (id number(9)); create table spt_gone (id int);",
        ),
    ]);
    let mut session = Session::start(program(&root).args(["serve", "--iiq", "new", "--compare-iiq", "old"]));
    let text = table(&mut session, "spt_a");
    let comparison = "## From 8.1 to 8.5p1\n\n- Column `fresh` added\n- Column `live` added\n- Column `id` was `number(9)`, is `int`";
    assert_has(&text, &["## Changed by 8.5p1\n\n- Column `live` added", comparison]);
    assert!(!text.contains("stale") && !text.contains("Not read"), "{text}");
    assert_has(&table(&mut session, "spt_b"), &["- Table added", "## Not read", "8.5.oracle` line 3"]);
    assert_has(&table(&mut session, "spt_gone"), &["It is in 8.1."]);
    assert_has(&session.text("get_iiq_schema", json!({})), &["Table removed: `spt_gone`", "## Not read"]);
    assert_eq!(verify(&mut session, "select tuned from spt_b")["verdict"], "unverifiable");
}

#[test]
fn a_running_server_notices_a_new_patch() {
    let root = folder(&[INIT, (CREATE, "create table spt_a (id int);")]);
    let mut session = Session::start(program(&root).args(["serve", "--iiq", "new"]));
    assert_eq!(verify(&mut session, "select live from spt_a")["verdict"], "refuted");
    let patch = root.path().join("new/WEB-INF/database/upgrade_identityiq_tables-8.5p1.oracle");
    fs::write(patch, "alter table spt_a add live int;").unwrap();
    let mut verdicts = (0..600).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        verify(&mut session, "select live from spt_a")["verdict"].take()
    });
    assert!(verdicts.any(|verdict| verdict == "confirmed"));
}

#[test]
fn sql_gets_each_verdict() {
    let mut session = Session::demo();
    let advised = verify(&mut session, "\u{feff}select id from spt_link where native_identity = ?");
    assert_eq!(
        (&advised["verdict"], &advised["result"]["tables"]),
        (&json!("confirmed"), &json!(["identityiq.spt_link"]))
    );
    let advice = &advised["result"]["findings"][0];
    assert_eq!((&advice["code"], &advice["verdict"]), (&json!("missed-upper-index"), &json!("advisory")));

    let refuted = verify(&mut session, "select 'é',\r\n  'é', nme from spt_rule");
    let finding = &refuted["result"]["findings"][0];
    assert_eq!(
        (&refuted["verdict"], &finding["line"], &finding["column"]),
        (&json!("refuted"), &json!(2), &json!(8))
    );
    assert_eq!(finding["suggestions"][0], "name");

    for sql in ["select x from payroll", "select cost_centre from spt_identity", "not sql"] {
        assert_eq!(verify(&mut session, sql)["verdict"], "unverifiable", "{sql}");
    }
    let flooded = verify(&mut session, &format!("select {}id from spt_rule", "x, ".repeat(300)));
    assert_eq!(
        (&flooded["verdict"], &flooded["limits"][1]["name"]),
        (&json!("refuted"), &json!("truncated"))
    );
}

#[test]
fn a_dialect_narrows_the_schema_and_a_wrong_one_is_a_bad_argument() {
    let mut session = Session::demo();
    let mut on = |dialect: &str| {
        session.json("iiq_verify_sql", json!({ "sql": "select name_ci from spt_bundle", "dialect": dialect }))
    };
    assert_eq!(on("DB2")["verdict"], "confirmed");
    assert_eq!(on("SQL Server")["result"]["findings"][0]["code"], "unknown-column");
    assert_eq!(on("sqlite")["error"]["argument"], "dialect");
    assert_eq!(verify(&mut session, " ")["error"]["argument"], "sql");
}

#[test]
fn with_no_install_both_name_the_setting() {
    let root = folder(&[]);
    let mut session = Session::start(program(&root).arg("serve"));
    assert_has(&table(&mut session, "spt_link"), &["--iiq"]);
    let answer = verify(&mut session, "select id from spt_link");
    assert_eq!((&answer["verdict"], &answer["error"]), (&json!("unverifiable"), &Value::Null));
    assert_has(answer["result"]["findings"][0]["message"].as_str().unwrap(), &["--iiq"]);
}
