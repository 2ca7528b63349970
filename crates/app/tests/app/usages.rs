//! `usages` and `iiq_find_usages`.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Session, demo, folder, program, run};

const LIBRARY: &str = r#"<Rule name="Names &amp; Titles"><Source>
String login(String name) { return name.trim(); }
</Source></Rule>"#;

const GREETING: &str = r#"<Rule name="Greeting" type="IdentityAttribute">
<ReferencedRules><Reference class="sailpoint.object.Rule" name="Names &amp; Titles"/></ReferencedRules>
<Source><![CDATA[
import sailpoint.object.Application;
Application feed = context.getObjectByName(Application.class, "HR Feed");
String owner = identity.getName();
String other = environment.get("other").getName();
String password = "hunter2";
return login(feed.getName()) + "%%REGION%%";
]]></Source></Rule>"#;

const BADGES: &str = r#"<Application name="Badges" connector="sailpoint.connector.JDBCConnector"><Attributes><Map>
<entry key="buildMapRule" value="Greeting"/>
<entry key="password" value="hunter2"/>
<entry key="peers" value="Payroll Database, HR Feed"/>
</Map></Attributes><Description>Greeting</Description></Application>"#;

fn project() -> TempDir {
    folder(&[
        ("prod.target.properties", "%%REGION%%=emea\n"),
        ("config/Library.xml", LIBRARY),
        ("config/Greeting.xml", GREETING),
        ("config/Badges.xml", BADGES),
        (
            "config/Flow.xml",
            r#"<Workflow name="Flow"><Step name="Greeting" action="rule:Greeting"/></Workflow>"#,
        ),
        ("config/own.bsh", "login(x) { return x; }\nlogin(1);\n"),
    ])
}

/// Each usage as `path:line kind`.
fn usages(project: &TempDir, name: &str) -> Vec<String> {
    let mut command = program(project);
    let found = run(command.args(["usages", name, "--format", "json", "--iiq"]).arg(demo().join("install")));
    assert_eq!(found.code, 0, "{found:?}");
    let usages = found.json()["usages"].as_array().unwrap().clone();
    usages.iter().map(|it| format!("{}:{} {}", it["path"], it["line"], it["kind"]).replace('"', "")).collect()
}

#[test]
fn finds_objects_by_reference_string_and_script() {
    let project = project();
    assert_eq!(
        usages(&project, "Names & Titles"),
        ["config/Greeting.xml:2 reference", "config/Library.xml:1 definition"]
    );
    assert_eq!(
        usages(&project, "Greeting"),
        ["config/Badges.xml:2 string", "config/Flow.xml:1 string", "config/Greeting.xml:1 definition"]
    );
    assert_eq!(usages(&project, "HR Feed"), ["config/Badges.xml:4 string", "config/Greeting.xml:5 script"]);
}

#[test]
fn says_what_kind_of_name_a_usage_is() {
    let project = folder(&[(
        "All.xml",
        r#"<sailpoint><ObjectConfig name="Identity"><ObjectAttribute name="site"/></ObjectConfig>
<Bundle name="Local"><Selector><IdentitySelector><MatchTerm name="site"/></IdentitySelector></Selector></Bundle>
<Rule name="Reads" type="IdentityAttribute"><Source>return identity.getAttribute("site");</Source></Rule>
</sailpoint>"#,
    )]);
    let found = run(program(&project).args(["usages", "site", "--format", "json"])).json();
    let kinds = found["usages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| (it["kind"].as_str().unwrap(), it["name_kind"].as_str()));
    let attribute = Some("Identity attribute");
    assert_eq!(
        kinds.collect::<Vec<_>>(),
        [("definition", None), ("string", attribute), ("script", attribute)]
    );
}

#[test]
fn finds_classes_and_the_calls_that_resolve_to_them() {
    let project = project();
    assert_eq!(usages(&project, "JDBCConnector"), ["config/Badges.xml:1 string"]);
    assert_eq!(
        usages(&project, "sailpoint.object.Application"),
        ["config/Greeting.xml:4 script", "config/Greeting.xml:5 script", "config/Greeting.xml:5 script"]
    );
    for name in ["Identity#getName", "sailpoint.object.Identity.getName", "Identity.getName()"] {
        assert_eq!(
            usages(&project, name),
            ["config/Greeting.xml:6 script", "config/Greeting.xml:7 possible"]
        );
    }
    assert_eq!(usages(&project, "SailPointObject#getName").len(), 3);
}

#[test]
fn tells_a_library_method_from_its_namesake() {
    let project = project();
    assert_eq!(
        usages(&project, "Names & Titles#login"),
        ["config/Greeting.xml:9 script", "config/Library.xml:2 definition"]
    );
    assert_eq!(usages(&project, "login").len(), 4);
}

#[test]
fn confirms_no_guess_at_a_secret_or_a_token() {
    let project = project();
    std::fs::write(project.path().join("config/note.bsh"), "// emea\nreturn \"%%REGION%%\";").unwrap();
    assert_eq!(usages(&project, "hunter2"), [""; 0]);
    assert_eq!(usages(&project, "emea"), [""; 0]);
}

#[test]
fn searches_the_export_and_follows_ids() {
    let export = "<sailpoint>\n<Rule id=\"7f01\" name=\"Match\"/>\n<Application name=\"Badges\">\n\
        <CorrelationRule><Reference class=\"sailpoint.object.Rule\" id=\"7f01\"/></CorrelationRule>\n\
        </Application>\n</sailpoint>";
    let project = folder(&[("all.xml", export), ("config/Broken.xml", "<Rule>\n<Source>Match && 1</Rule>")]);
    let found = run(program(&project).args(["usages", "Match", "config", "--export", "all.xml"]));
    assert_eq!(
        found.stdout.lines().collect::<Vec<_>>(),
        [
            "config/Broken.xml:2: possible: text of a file that is not well-formed",
            "all.xml:2: definition: <Rule> in Rule `Match` (export)",
            "all.xml:4: reference: <CorrelationRule> in Application `Badges` (export)",
            "2 uses of `Match` in 1 file and 2 exported objects.",
        ]
    );
    run(program(&project).args(["usages", " "])).assert_refused("must not be empty");
}

#[test]
fn the_tool_confirms_a_use_and_never_refutes_one() {
    let mut session = Session::demo();
    let found = session.json("iiq_find_usages", json!({ "name": "HR Feed" }));
    assert_eq!(found["verdict"], "confirmed");
    let usages = found["result"]["usages"].as_array().unwrap();
    assert!(
        usages.iter().any(|it| it["path"] == "export/ObjectConfig.xml" && it["kind"] == "reference"),
        "{found}"
    );
    assert_eq!(
        session.json("iiq_find_usages", json!({ "name": "No Such Thing" }))["verdict"],
        "unverifiable"
    );
}

#[test]
fn an_import_action_defines_what_it_holds_and_not_its_own_name() {
    let bundle =
        "<sailpoint><ImportAction name=\"merge\">\n<Custom name=\"merge\"/></ImportAction></sailpoint>";
    assert_eq!(usages(&folder(&[("Bundle.xml", bundle)]), "merge"), ["Bundle.xml:2 definition"]);
}

#[test]
fn a_record_of_a_run_is_reported_on_only_when_it_is_named() {
    const CASE: &str = r#"<!DOCTYPE WorkflowCase PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<WorkflowCase name="Saved run"><Workflow name="Copy">
<Step name="One" action="rule:Greeting"/><Step name="Two" action="script:1 +"/>
</Workflow></WorkflowCase>"#;
    let project = folder(&[("Case.xml", CASE), ("Greeting.xml", GREETING)]);
    assert_eq!(usages(&project, "Greeting"), ["Greeting.xml:1 definition"]);
    assert_eq!(usages(&project, "Saved run"), ["Case.xml:2 definition"]);

    let check =
        |path| run(program(&project).args(["check", path, "--format", "json"])).json()["files"][0].clone();
    let refutes =
        |file: &Value| file["findings"].as_array().unwrap().iter().any(|it| it["code"] == "syntax-error");
    let (walked, named) = (check("."), check("Case.xml"));
    assert_eq!((&walked["verdict"], refutes(&walked)), (&json!("unverifiable"), false));
    assert_eq!((&named["verdict"], refutes(&named)), (&json!("refuted"), true));
}
