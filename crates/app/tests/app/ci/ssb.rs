//! SSB projects and plugins.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{DOCTYPE, FORMATS, check, rule, write, zip};
use crate::harness::{demo, folder};

const FAULT: &str = "\"a\".lenght();";

fn paths(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|file| file["path"].as_str().unwrap()).collect()
}

fn project() -> TempDir {
    folder(&[
        ("dev.target.properties", ""),
        ("prod.target.properties", ""),
        ("prod.ignorefiles.properties", "Debug.xml\n"),
        ("dev.includefiles.properties", "Good.xml\n"),
        ("config/Good.xml", &rule("Good", "return 1;")),
        ("config/Debug.xml", &rule("Debug", FAULT)),
        ("config/MailTemplate.xml", &rule("Mail", FAULT)),
        ("drafts/Draft.xml", &rule("Draft", FAULT)),
    ])
}

#[test]
fn a_dropped_file_is_named_and_fails_nothing() {
    let project = project();
    let prod = check(&project, &["--target", "prod", "--format", "json"]);
    assert_eq!((prod.code, paths(&prod.json()["files"])), (0, vec!["config/Good.xml"]));
    assert_eq!(
        paths(&prod.json()["dropped"]),
        ["config/Debug.xml", "config/MailTemplate.xml", "drafts/Draft.xml"]
    );
    assert!(prod.stderr.contains("`**/*Template.xml`): config/MailTemplate.xml"), "{prod:?}");

    let all = check(&project, &["--format", "json"]);
    assert_eq!((all.code, paths(&all.json()["files"])), (1, vec!["config/Debug.xml", "config/Good.xml"]));
    assert_eq!(check(&project, &["--target", "dev", "--subset"]).code, 0);
    for named in ["config/MailTemplate.xml", "config/Debug.xml", "drafts"] {
        assert_eq!(check(&project, &["--target", "prod", named]).code, 1, "{named}");
    }
}

#[test]
fn a_copied_file_is_checked_once_it_is_included() {
    let project = project();
    write(&project, "config/extra-init.xml", rule("Extra", FAULT));
    assert_eq!(check(&project, &["--target", "prod"]).code, 0);
    let include = r#"<ImportAction name="include" value="WEB-INF/config/custom/extra-init.xml"/>"#;
    let doctype = DOCTYPE.replace("Rule", "sailpoint");
    write(&project, "config/All.xml", format!("{doctype}\n<sailpoint>{include}</sailpoint>"));
    let checked = check(&project, &["--target", "prod"]);
    assert!(checked.code == 1 && checked.stdout.contains("extra-init.xml:3"), "{checked:?}");
}

#[test]
fn a_project_inside_the_checked_folder_keeps_its_targets() {
    let repository = folder(&[
        ("iiq/dev.target.properties", "%%N%%=1"),
        ("iiq/config/A.xml", &rule("A", "return %%N%%;")),
        ("iiq/config/MailTemplate.xml", &rule("Mail", FAULT)),
    ]);
    let report = check(&repository, &["--format", "json"]).json();
    assert_eq!((&report["summary"]["files"], &report["summary"]["confirmed"]), (&json!(1), &json!(1)));
}

#[test]
fn no_format_prints_a_token_value() {
    let tokens =
        "%%XML%%=Zq1 & <Zq2\n%%CODE%%=Zq3 Zq4 Zq5\n%%CLASS%%=zq6.Zq7\n%%NAME%%=Zq8 Library\n%%ATTR%%=Zq9";
    let uses = |name: &str| {
        let reference = format!(r#"<Reference class="sailpoint.object.Rule" name="{name}"/>"#);
        format!("{DOCTYPE}\n<Rule name=\"Uses {name}\"><ReferencedRules>{reference}</ReferencedRules></Rule>")
    };
    let near = uses("Shared Date Library").replace(DOCTYPE, "");
    let bundle = format!("<sailpoint><Rule name='Shared Date Library %%ATTR%%'/>{near}</sailpoint>");
    let project = folder(&[
        ("dev.target.properties", tokens),
        ("config/Xml.xml", &rule("%%XML%%", "")),
        ("config/Code.xml", &rule("Code", "x = %%CODE%%;")),
        ("config/Class.xml", &rule("Class", "import %%CLASS%%;\nnew %%ATTR%%();\n\"a\".%%ATTR%%();")),
        ("config/Variable.xml", &rule("Variable", "String %%ATTR%%count = \"\";\nreturn count;")),
        ("config/Type.xml", &format!("{DOCTYPE}\n<Rule name='T' type='%%ATTR%%' language='%%ATTR%%'/>")),
        ("config/Library.xml", &rule("%%NAME%%", "")),
        ("config/Twin.xml", &rule("%%NAME%%", "int a;")),
        ("config/Near.xml", &uses("Library")),
        ("config/Part.xml", &uses("%%NAME%% %%ATTR%%")),
        ("config/Bundle.xml", &bundle),
        ("config/Lacks.xml", &rule("%%NMAE%%", "")),
    ]);
    for format in FORMATS {
        let checked = check(&project, &["--target", "dev", "--show", "all", "--format", format]);
        assert!(checked.stdout.contains("%XML%") || checked.stdout.contains("%25XML"), "{checked:?}");
        assert!(
            !(checked.stdout.clone() + &checked.stderr).to_lowercase().contains("zq"),
            "{}",
            checked.stdout
        );
    }
}

#[test]
fn a_plugin_alone_sees_its_jars() {
    let mut jars = fs::read_dir(demo().join("install/WEB-INF/lib-connectors")).unwrap();
    let jar = fs::read(jars.next().unwrap().unwrap().path()).unwrap();
    let uses =
        |name| rule(name, "sailpoint.connector.webservices.EndPoint e = null;\nreturn e.getFullUrl();");
    let manifest = "<!DOCTYPE Plugin PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>\n<Plugin nmae='p'/>";
    let (inner, dtd) = (
        uses("Inner"),
        "<!ELEMENT sailpoint ANY><!ELEMENT Plugin EMPTY><!ATTLIST Plugin name CDATA #IMPLIED>",
    );
    let parts = [
        ("manifest.xml", manifest.as_bytes()),
        ("lib/p.jar", &jar),
        ("import/install/A.xml", inner.as_bytes()),
    ];
    for (root, is_ssb) in [("plugins/p", false), ("pluginsrc/p", true), ("plugins/p.zip", false)] {
        let project = folder(&[("config/Outer.xml", &uses("Outer")), ("own.dtd", dtd)]);
        if is_ssb {
            write(&project, "dev.target.properties", "");
        }
        if root.ends_with(".zip") {
            write(&project, root, zip(&parts));
        } else {
            parts.iter().for_each(|(name, bytes)| write(&project, &format!("{root}/{name}"), bytes));
        }
        let arguments = ["check", "--dtd", "own.dtd", "--format", "json"];
        let report = crate::harness::run(crate::harness::program(&project).args(arguments)).json();
        assert_eq!(
            (&report["summary"]["calls"], &report["summary"]["calls_resolved"]),
            (&json!(2), &json!(1))
        );
        let manifest = &report["files"][2];
        assert!(manifest["path"].as_str().unwrap().ends_with("/manifest.xml"), "{report}");
        assert_eq!(manifest["findings"][0]["code"], "dtd-violation");
    }
}
