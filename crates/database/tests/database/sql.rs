//! Queries against a small schema: what is confirmed, what is refuted, and what must never be.

use database::schema::{Dialect, Schema};
use database::sql::{FindingKind, MAX_SQL_BYTES, Verification, verify};
use syntax::Verdict;

use crate::schema::schema_of;

const TABLES: &str = "
    create table iiq.spt_identity (id varchar(32) primary key, name varchar(128) unique, manager varchar(32));
    create table iiq.spt_link (id varchar(32) primary key, identity_id varchar(32), native_identity varchar(322));
    create table iiq.spt_rule (id varchar(32) primary key, name varchar(128), type varchar(255), created bigint);
    create table iiq.spt_work_item (id varchar(32) primary key, owner varchar(32), name varchar(255));
    create table history.spt_hist_role (id varchar(32));
    create sequence iiq.spt_item_sequence;";
const UPPER_INDEXES: &str = "create index a on iiq.spt_link (upper(native_identity)); create index b on iiq.spt_identity (upper(name));";
const PLAIN_INDEXES: &str = "create index a on iiq.spt_link (native_identity);";

fn check(sql: &str, dialect: Option<Dialect>) -> Verification {
    let (upper, plain) = (format!("{TABLES}{UPPER_INDEXES}"), format!("{TABLES}{PLAIN_INDEXES}"));
    let files = [
        ("create_identityiq_tables-8.5.oracle", upper.as_bytes()),
        ("create_identityiq_tables-8.5.postgresql", upper.as_bytes()),
        ("create_identityiq_tables-8.5.mysql", plain.as_bytes()),
        ("create_identityiq_tables-8.5.sqlserver", plain.as_bytes()),
    ];
    verify(&schema_of(&files, None).0, sql, dialect)
}

/// `marked` has its one finding between `«` and `»`.
fn mismatch(
    marked: &str,
    dialect: Option<Dialect>,
    verdict: Verdict,
    code: FindingKind,
    suggestion: &str,
) -> Option<String> {
    let sql = marked.replace(['«', '»'], "");
    let start = marked.find('«').unwrap();
    let range = start..marked.find('»').unwrap() - '«'.len_utf8();
    let findings = check(&sql, dialect).findings;
    let fits = matches!(findings.as_slice(), [only] if (only.verdict, only.code, only.span.range()) == (verdict, code, range)
        && (suggestion.is_empty() || only.suggestions.first().is_some_and(|first| first == suggestion)));
    (!fits).then(|| format!("{marked}: {findings:?}\n"))
}

#[track_caller]
fn assert_all(verdict: Verdict, dialect: Option<Dialect>, cases: &[(&str, FindingKind, &str)]) {
    let wrong: String = cases
        .iter()
        .filter_map(|&(sql, code, suggestion)| mismatch(sql, dialect, verdict, code, suggestion))
        .collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[track_caller]
fn assert_clean(dialect: Option<Dialect>, queries: &[&str]) {
    let results = queries.iter().map(|sql| (sql, check(sql, dialect).findings));
    let wrong: String = results
        .filter(|(_, found)| !found.is_empty())
        .map(|(sql, found)| format!("{sql}: {found:?}\n"))
        .collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn working_queries_are_confirmed() {
    assert_clean(
        None,
        &[
            "SELECT R.Name, IIQ.spt_rule.* FROM iiq.SPT_RULE r, iiq.spt_rule WHERE r.id = ? AND r.type = :kind",
            "select r.name, owner from spt_rule r left join spt_work_item w on w.name = r.name order by name",
            "select id, owner from spt_rule join spt_work_item using (id)",
            "select type as kind, count(*) n from spt_rule group by kind having n > 1 order by n",
            "select name from spt_rule r where exists (select 1 from spt_work_item where owner = r.id and type = 'x')",
            "select k from (select type k, id from spt_rule) x where x.id in (select owner from spt_work_item)",
            "with a as (select * from spt_rule), b (n) as (select name from a) select n, a.type from a, b",
            "with recursive up as (select id, manager from spt_identity union all \
             select i.id, i.manager from spt_identity i join up on i.id = up.manager) select id from up",
            "with spt_rule as (select name as title from spt_rule) select title from spt_rule",
            "select name from spt_rule union select owner from spt_work_item order by name",
            "(select name from spt_rule) order by created",
            "select row_number() over (partition by type order by created), case when id is null then name end from spt_rule",
            "insert into spt_rule (id, name, type) values (?, ?, default); commit",
            "insert into spt_rule (id, name) select id, owner from spt_work_item",
            "update spt_rule r set r.name = type where id = (select max(owner) from spt_work_item)",
            "delete from spt_rule where created < ?",
        ],
    );
    let result = check("select i.name from spt_link l join spt_identity i on i.id = l.identity_id", None);
    assert_eq!(
        (result.tables, result.columns_resolved),
        (vec!["iiq.spt_identity".into(), "iiq.spt_link".into()], 3)
    );
}

#[test]
fn each_databases_own_words_are_not_taken_for_columns() {
    let queries: [(Dialect, &[&str]); 4] = [
        (
            Dialect::Oracle,
            &[
                "select sysdate, user, r.rowid from spt_rule r, spt_work_item w where rownum < 5 and w.id (+) = r.id",
                "select level, name from spt_identity start with manager is null connect by prior id = manager",
                "select systimestamp from dual",
            ],
        ),
        (
            Dialect::SqlServer,
            &[
                "select top 5 [name], total = created, dateadd(ss, created, getdate()), convert(varchar, id) \
                 from spt_rule with (nolock) where id = @id",
                "update r set name = w.owner from spt_rule r join spt_work_item w on w.id = r.id",
                "select x.n from spt_rule r cross apply (select r.name n) x",
            ],
        ),
        (
            Dialect::MySql,
            &[
                "select `name`, timestampdiff(day, created, now()) from spt_rule where type = \"Workflow\" limit 5",
                "delete r from spt_rule r join spt_work_item w on w.id = r.id",
            ],
        ),
        (
            Dialect::PostgreSql,
            &[
                "select row_to_json(r), ctid, created::text, extract(epoch from now()) from spt_rule r where id = $1",
                "select name from spt_rule where id = ?",
                "update spt_rule r set name = w.owner from spt_work_item w where w.id = r.id returning r.id",
            ],
        ),
    ];
    for (dialect, queries) in queries {
        assert_clean(Some(dialect), queries);
        for sql in queries {
            assert_ne!(check(sql, None).verdict(), Verdict::Refuted, "{sql}");
        }
    }
}

#[test]
fn missing_names_are_refuted_in_place_with_the_nearest() {
    use FindingKind::*;
    let cases = [
        ("select 'é', x from\r\n  «spt_rules» where y = 1", UnknownTable, "spt_rule"),
        ("select 'é', «nme» as nme from spt_rule", UnknownColumn, "name"),
        ("select r.«owner» from spt_rule r, spt_work_item w", UnknownColumn, ""),
        ("select type as kind from spt_rule where «kind» = 'x'", UnknownColumn, ""),
        ("select 1 from spt_rule r join spt_work_item w on w.«ownr» = r.id", UnknownColumn, "owner"),
        ("select 1 from spt_rule join spt_work_item using («type»)", UnknownColumn, ""),
        ("select x.«type» from (select name from spt_rule) x", UnknownColumn, ""),
        ("with a as (select name from spt_rule) select «id» from a", UnknownColumn, ""),
        ("select 1 from spt_rule where id in (select «ownr» from spt_work_item)", UnknownColumn, "owner"),
        ("select name from spt_rule union select «ownr» from spt_work_item", UnknownColumn, "owner"),
        ("select name from spt_rule order by «creatd»", UnknownColumn, "created"),
        ("select max(id) over (order by «creatd») from spt_rule", UnknownColumn, "created"),
        ("insert into spt_rule («nme») values (1)", UnknownColumn, "name"),
        ("update spt_rule set «nme» = 1", UnknownColumn, "name"),
        ("delete from spt_rule where «nme» = 1", UnknownColumn, "name"),
        ("select «x».name from spt_rule r", UnknownQualifier, "r"),
        ("select «x».* from spt_rule r", UnknownQualifier, "r"),
        ("select «name» from spt_rule r, spt_work_item w", AmbiguousColumn, "r.name"),
    ];
    assert_all(Verdict::Refuted, None, &cases);
}

#[test]
fn what_the_scripts_do_not_settle_is_unverifiable() {
    use FindingKind::*;
    let cases = [
        ("select anything, e.x from «employees» e join spt_rule r on r.id = e.rule", ForeignTable, ""),
        ("select id from «WorkItem»", ForeignTable, "spt_work_item"),
        ("select number from «spt_values»", ForeignTable, ""),
        ("select «department» from spt_identity", UnknownColumn, ""),
        ("select x.«department» from (select * from spt_identity) x", UnknownColumn, ""),
        ("select «extra» from renamed.spt_rule", UnknownColumn, ""),
        ("select 1 from renamed.«spt_ours»", UnknownTable, ""),
        ("select id from iiq.«spt_hist_role»", UnknownTable, ""),
        ("select last_value from «spt_item_sequence»", UncheckedSql, ""),
        ("select spt_item_sequence.«nextval» from dual", UncheckedSql, ""),
        ("select «dbms_random».value from spt_rule", UnknownQualifier, ""),
        ("select «total» = created from spt_rule", UnknownColumn, ""),
        ("select name from spt_rule where«»", UnreadSql, ""),
        ("select 1 from spt_rule «end» select nme from spt_rule", UnreadSql, ""),
        ("«»-- nothing", UnreadSql, ""),
    ];
    assert_all(Verdict::Unverifiable, None, &cases);
    let after_ddl = check("create table spt_ours (id int); select id from spt_ours", None);
    assert_eq!(after_ddl.verdict(), Verdict::Unverifiable);
    assert_eq!(check("select 1", Some(Dialect::Db2)).findings[0].code, NoSchema);
    assert_eq!(verify(&Schema::default(), "select 1", None).verdict(), Verdict::Unverifiable);
}

#[test]
fn comparisons_that_miss_their_index_get_advice() {
    use FindingKind::*;
    let missed = [
        (
            "select 1 from spt_link l where id = 1 or («l.native_identity» = ?)",
            MissedUpperIndex,
            "UPPER(l.native_identity)",
        ),
        (
            "select 1 from spt_link where upper(?) = «native_identity»",
            MissedUpperIndex,
            "UPPER(native_identity)",
        ),
        ("select 1 from spt_link where «native_identity» like 'a%'", MissedUpperIndex, ""),
        ("select 1 from spt_link where «native_identity» in ('a')", MissedUpperIndex, ""),
        (
            "select 1 from spt_link where «lower(native_identity)» = ?",
            MissedUpperIndex,
            "UPPER(native_identity)",
        ),
        ("select 1 from spt_rule r join spt_link l on «l.native_identity» = r.name", MissedUpperIndex, ""),
        ("select 1 from spt_rule where «upper( id )» = ?", NeedlessUpper, "id"),
    ];
    assert_all(Verdict::Advisory, None, &missed);
    let wrapped = "select 1 from spt_link where «UPPER(native_identity)» = UPPER(?)";
    assert_all(Verdict::Advisory, Some(Dialect::MySql), &[(wrapped, NeedlessUpper, "native_identity")]);
    assert_clean(Some(Dialect::MySql), &["select 1 from spt_link where native_identity = ?"]);
    assert_clean(
        None,
        &[
            &wrapped.replace(['«', '»'], ""),
            "select 1 from spt_link where native_identity like '%a' or native_identity <> 'b'",
            "select 1 from spt_identity where name = ?",
            "select 1 from spt_link l join spt_identity i on i.name = l.native_identity",
        ],
    );
    assert_eq!(check("select 1 from spt_link where native_identity = ?", None).verdict(), Verdict::Confirmed);
}

#[test]
fn no_message_repeats_a_literal() {
    for sql in [
        "select from 'hunter2' 'hunter2'",
        "select 1 from spt_rule where name = 'hunter2",
        "select \"hunter2\" from spt_rule",
    ] {
        let findings = check(sql, None).findings;
        assert!(
            !findings.is_empty() && findings.iter().all(|finding| !finding.message.contains("hunter2")),
            "{findings:?}"
        );
    }
}

#[test]
fn huge_and_deep_queries_get_an_answer() {
    let chain = |link: &str, count| {
        check(&format!("select 1 from spt_rule where id = 1{}", link.repeat(count)), Some(Dialect::Oracle))
    };
    assert_eq!(chain("+1", 1_000).verdict(), Verdict::Confirmed);
    assert_eq!(chain("+1", MAX_SQL_BYTES / 2 - 20).verdict(), Verdict::Confirmed);
    assert_eq!(chain(" or x=1", 5_000).verdict(), Verdict::Refuted);
    assert_eq!(chain(" union select 1", 2_000).verdict(), Verdict::Confirmed);
    assert_eq!(chain(" ", MAX_SQL_BYTES).verdict(), Verdict::Unverifiable);
    assert_eq!(chain("+(", 900).verdict(), Verdict::Unverifiable);
}
