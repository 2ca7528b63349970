//! What was not read never passes, in any command.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Run, Session, assert_has, demo, folder, program, run};

const DOCTYPE: &str = r#"<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">"#;
const SOUND: (&str, &str) = ("sound.bsh", "return \"a\".length();");

fn grounded(project: &TempDir, arguments: &[&str]) -> Run {
    run(program(project).args(arguments).arg("--iiq").arg(demo().join("install")))
}

#[track_caller]
fn assert_unread(done: &Run, parts: &[&str]) {
    assert_eq!(done.code, 3, "{done:?}");
    assert_has(&format!("{}{}", done.stdout, done.stderr), parts);
}

fn with_huge_file() -> TempDir {
    let project = folder(&[SOUND, ("iiq-ground.toml", "")]);
    let huge = fs::File::create(project.path().join("huge.xml")).unwrap();
    huge.set_len(deployment::MAX_DOCUMENT_BYTES + 1).unwrap();
    project
}

#[test]
fn each_limit_exits_3_and_says_what_to_do() {
    let attributes: String = (0..1001).map(|number| format!(" a{number}=''")).collect();
    let included = r#"<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd" [<!ENTITY e SYSTEM "e.txt">]>"#;
    let sql = format!("select id from spt_identity where {}1=1", "1=1 and ".repeat(40_000));
    for (name, text, advice) in [
        ("a.xml", format!("{DOCTYPE}<Rule>{}{}</Rule>", "<a>".repeat(300), "</a>".repeat(300)), "split it"),
        ("a.xml", format!("{DOCTYPE}<Rule{attributes}/>"), "split it"),
        ("a.xml", format!("{included}<Rule>&e;</Rule>"), "put the other file's text in its place"),
        ("a.xml", format!("<?xml version='1.0' encoding='x-unknown'?>{DOCTYPE}<Rule/>"), "saved as UTF-8"),
        ("a.bsh", format!("return {}1{};", "(".repeat(200), ")".repeat(200)), "into methods"),
        ("a.bsh", format!("{}return 1;", " ".repeat(syntax::bsh::MAX_SCRIPT_BYTES)), "into rule libraries"),
        ("a.bsh", "void m(int a) {}".repeat(65) + "m();", "other names"),
        ("a.bsh", format!("context.getJdbcConnection().prepareStatement(\"{sql}\");"), "split the statement"),
        ("plugin.zip", "cut off".to_owned(), "make it readable"),
    ] {
        let done = grounded(&folder(&[SOUND, (name, &text)]), &["check", ".", "--show", "refuted"]);
        assert_unread(&done, &["1 file not fully checked", name, advice]);
    }
}

#[test]
fn no_baseline_or_comment_hides_it() {
    let nested =
        format!("return {}1{}; // iiq-ground: ignore syntax-error", "(".repeat(200), ")".repeat(200));
    for project in [with_huge_file(), folder(&[("a.bsh", &nested)])] {
        for arguments in [&[][..], &["--baseline", "known", "--write-baseline"], &["--baseline", "known"]] {
            assert_unread(
                &grounded(&project, &[&["check", "."], arguments].concat()),
                &["not fully checked"],
            );
        }
    }
}

#[test]
fn usages_upgrade_and_the_project_tool_tell_of_it_too() {
    let (project, told) = (with_huge_file(), ["huge.xml", "over the limit of 256 MiB; split it"]);
    assert_unread(&grounded(&project, &["usages", "Anything"]), &told);
    assert_unread(&grounded(&project, &["upgrade", "--to", demo().join("install").to_str().unwrap()]), &told);
    let answer = Session::start(program(&project).arg("serve")).json("iiq_check_project", json!({}));
    assert_eq!(answer["verdict"], "unverifiable");
    assert_has(&answer["warnings"].to_string(), &told);
}

#[test]
fn an_empty_script_leaves_nothing_unread() {
    assert_eq!(grounded(&folder(&[SOUND, ("empty.bsh", "")]), &["check", "."]).code, 0);
}

#[test]
fn an_export_that_cannot_be_read_does_not_pass_for_a_partial_one() {
    let rule = format!(
        r#"{DOCTYPE}<Rule name="A"><ReferencedRules><Reference class="sailpoint.object.Rule" name="B"/>
        </ReferencedRules></Rule>"#
    );
    let project = folder(&[("a.xml", &rule), ("export/all.xml", "<sailpoint><Rule name='C'/><Rule na")]);
    assert_unread(&grounded(&project, &["check", "a.xml", "--export", "export"]), &["export it again"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_unicode_is_checked_like_any_other() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let project = folder(&[]);
    let user = format!(
        r#"{DOCTYPE}<Rule name="User"><ReferencedRules><Reference class="sailpoint.object.Rule" name="Lib"/>
        </ReferencedRules><Source>return help();</Source></Rule>"#
    );
    let library = format!("{DOCTYPE}<Rule name='Lib'><Source>int help() {{ return 1; }}</Source></Rule>");
    for (name, text) in [
        (&b"r\xe8gles/\xe9quipe.bsh"[..], "\"a\".lenght();"),
        (b"biblioth\xe8que.xml", &library),
        (b"user.xml", &user),
        (b".cach\xe9/a.bsh", "hidden +"),
    ] {
        let path = project.path().join(OsStr::from_bytes(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let summary = grounded(&project, &["check", ".", "--format", "json"]).json()["summary"].take();
    assert_eq!([&summary["files"], &summary["refuted"], &summary["confirmed"]], [3, 1, 2]);
    assert_has(
        &grounded(&project, &["usages", "Lib", "."]).stdout,
        &["biblioth\u{fffd}que.xml:1: definition"],
    );
}

#[test]
fn a_named_file_of_another_kind_is_neither_parsed_nor_shown() {
    for (name, text) in [
        ("a.json", "{\"motto\": \"tr0mbone\"}"),
        ("dev.target.properties", "%%URL%%=tr0mbone;"),
        (".env", "MOTTO=tr0mbone"),
        ("a.sql", "select tr0mbone;"),
        ("notes.txt", "url=jdbc:sqlserver://tr0mbone;"),
        ("credentials", "tr0mbone"),
    ] {
        let done = grounded(&folder(&[(name, text)]), &["check", name]);
        assert_unread(&done, &["neither XML nor a script", "0 scripts"]);
        assert!(!format!("{done:?}").contains("tr0mbone"), "{done:?}");
    }
    for name in ["a.bsh", "A.JAVA", "a.txt", "rule"] {
        assert_eq!(grounded(&folder(&[(name, "\"a\".lenght();")]), &["check", name]).code, 1, "{name}");
    }
    let template = folder(&[("a.xml.template", &format!("{DOCTYPE}<Rule name='A'/>"))]);
    assert_eq!(grounded(&template, &["check", "a.xml.template"]).code, 0);
}

#[test]
fn a_dtd_that_is_cut_off_refutes_nothing() {
    let whole = fs::read_to_string(demo().join("install/sailpoint.dtd")).unwrap();
    let bands =
        r#"<!DOCTYPE ScoreBandConfig PUBLIC "sailpoint.dtd" "sailpoint.dtd"><ScoreBandConfig label="a"/>"#;
    let check = |dtd: &str| {
        grounded(&folder(&[("a.xml", bands), ("cut.dtd", dtd)]), &["check", "a.xml", "--dtd", "cut.dtd"])
    };
    assert_eq!(check(&whole).code, 0);
    for cut in [
        &whole[..whole.len() - 9],
        &whole[..whole.rfind("<!ATTLIST").unwrap()],
        &whole[..whole.rfind("<!ELEMENT").unwrap()],
        "<!ELEMENT String (#PCDATA)>",
    ] {
        assert_unread(&check(cut), &["cut off", "iiq-ground dtd --force"]);
    }
}

#[test]
fn a_misspelt_ban_is_reported_with_the_nearest_name() {
    let with_ban = |ban: &str| {
        let bans = format!("\n[[banned]]\n{ban}\nreason = 'r'");
        folder(&[SOUND, ("iiq-ground.toml", ""), ("iiq-ground.reviews.toml", &bans)])
    };
    for (ban, meant) in [
        ("class = 'java.lang.Thred'", "did you mean `java.lang.Thread`?"),
        ("class = 'java.lang.Thread'\nmethod = 'slep'", "did you mean `sleep`?"),
    ] {
        let (project, told) = (with_ban(ban), ["iiq-ground.reviews.toml:2: this ban", meant]);
        for done in [grounded(&project, &["check"]), run(program(&project).arg("check"))] {
            assert_eq!(done.code, 0, "{done:?}");
            assert_has(&done.stderr, &told);
        }
        assert_has(&grounded(&project, &["status"]).stdout, &told);
        assert_has(&grounded(&project, &["call", "iiq_best_practices", "source=return 1;"]).stdout, &told);
    }
    for ban in ["class = 'java.util.List'\nmethod = 'trimToSize'", "class = 'com.example.Elsewhere'"] {
        let project = with_ban(ban);
        assert_eq!(run(program(&project).arg("check")).stderr, "", "{ban}");
    }
}
