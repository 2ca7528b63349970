//! What the build does to a project besides the tokens, and what lies around the project.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::{DOCTYPE, check, command, rule, write, zip};
use crate::harness::{assert_has, folder, run};

const FAULT: &str = "\"a\".lenght();";
const MAIN: &str = r#"<project default="main">
  <import file="scripts/steps.xml"/>
  <target name="main"><antcall target="config"/></target>
</project>"#;
const STEPS: &str = r#"<project>
  <target name="switches">
    <if><not><equals arg1="${deployKit}" arg2="true"/></not><then><property name="kit" value="Kit/**"/></then></if>
  </target>
  <target name="config" depends="switches, ids, marks">
    <copy todir="${build.customXMLDir}">
      <fileset dir="config"><exclude name="**/*.draft.xml"/><exclude name="${kit}"/></fileset>
    </copy>
    <replace dir="${build.customXMLDir}" replacefilterfile="${target}.target.properties" encoding="UTF-8"/>
  </target>
  <target name="ids">
    <replaceregexp flags="g">
      <regexp pattern="\s(id|stamp)=[&quot;']\w+[&quot;']"/><substitution expression=""/>
      <fileset dir="${build.customXMLDir}"><include name="**/*.xml"/></fileset>
    </replaceregexp>
  </target>
  <target name="marks"><java classname="sailpoint.services.tools.ant.Validations"/></target>
</project>"#;

fn project(files: &[(&str, &str)]) -> TempDir {
    let base = [("build.xml", MAIN), ("scripts/steps.xml", STEPS), ("dev.target.properties", "")];
    folder(&[&base[..], files].concat())
}

/// `file verdict code` for each finding that is no review.
fn findings(folder: impl AsRef<Path>, arguments: &[&str]) -> Vec<String> {
    let report = check(folder, &[&["--format", "json"], arguments].concat()).json();
    let mut found = Vec::new();
    for file in report["files"].as_array().unwrap() {
        let name = Path::new(file["path"].as_str().unwrap()).file_stem().unwrap().display();
        for it in file["findings"].as_array().unwrap().iter().filter(|it| it["stage"] != "reviews") {
            found.push(format!(
                "{name} {} {}",
                it["verdict"].as_str().unwrap(),
                it["code"].as_str().unwrap()
            ));
        }
    }
    found
}

#[test]
fn a_component_is_dropped_only_when_its_switch_is_certainly_off() {
    let (on, off) = ("deployKit=true", "deployKit=false");
    for (properties, is_dropped) in [
        (&[][..], false),
        (&[("build.properties", "")], true),
        (&[("build.properties", on)], false),
        (&[("build.properties", "deployKit=true ")], true),
        (&[("build.properties", "deployKit=${env.KIT}")], false),
        (&[("build.properties", off), ("dev.build.properties", on)], false),
        (&[("build.properties", on), ("build.properties.dev", off)], true),
        (&[("build.properties", off), ("laptop.build.properties", on)], false),
        (&[("dev.build.properties", off)], true),
    ] {
        let project = project(&[properties, &[("config/Kit/A.xml", &rule("A", FAULT))]].concat());
        let checked = check(&project, &[]);
        assert_eq!(checked.code, i32::from(!is_dropped), "{properties:?}");
        assert_eq!(checked.stderr.contains("`deployKit`"), is_dropped, "{properties:?}");
    }
}

#[test]
fn without_the_scripts_only_a_stated_switch_counts() {
    let project =
        folder(&[("dev.target.properties", ""), ("config/SSF_Frameworks/A.xml", &rule("A", FAULT))]);
    for (properties, code) in [("", 1), ("deploySSF=true", 1), ("deploySSF=false", 0)] {
        write(&project, "build.properties", properties);
        assert_eq!(check(&project, &["--target", "dev"]).code, code, "{properties}");
    }
}

#[test]
fn the_steps_are_those_that_the_projects_scripts_run() {
    let project = project(&[
        ("config/MailTemplate.xml", &rule("Mail", FAULT)),
        ("config/Old.draft.xml", &rule("Old", FAULT)),
        ("config/Rule/Created.xml", &rule("Created", "String created=\"a\";")),
        ("config/Rule/Percent.xml", &rule("Percent", "return \"5%%\";")),
        ("config/Rule/Stamp.xml", &rule("Stamp", "String stamp=\"a\";")),
        ("config/Top.xml", &rule("Top", "return \"5%%\";")),
    ]);
    let (template, percent) = ("MailTemplate refuted unknown-method", "Percent refuted stray-percent-signs");
    assert_eq!(findings(&project, &[]), [template, percent, "Stamp refuted stripped-text"]);
    write(&project, "scripts/steps.xml", STEPS.replace(", ids, marks", ""));
    assert_eq!(findings(&project, &["--target", "dev"]), [template]);
}

#[test]
fn a_token_file_is_read_as_ant_reads_it() {
    let project = project(&[("config/Rule/A.xml", &rule("A", "return \"%%CITY%%\";"))]);
    for (tokens, expected, cause) in [
        (&b"%%CITY%%=Zq\xfcrich"[..], None, ""),
        (br"%%CITY%%=Zq\u00fcrich", None, ""),
        ("\u{feff}# ü\n%%CITY%%=Zq".as_bytes(), None, ""),
        ("%%CITY%%=Zqürich".as_bytes(), Some("A refuted garbled-token"), "saved as UTF-8"),
        ("\u{feff}%%CITY%%=Zq".as_bytes(), Some("A refuted unresolved-token"), "byte-order mark"),
        (b"%%CITY%%=%%A%%\n%%A%%=Zq", None, ""),
        (b"%%CITY%%=%%CAPITAL%%\n%%CAPITAL%%=Zq", Some("A unverifiable unresolved-token"), "`%%CAPITAL%%`"),
        (b"%%CITY%%=%%Zq%%", Some("A refuted unresolved-token"), "holds a token"),
        (b"%%CITY%%=Zq 5%%", Some("A refuted stray-percent-signs"), "the value of `%%CITY%%`"),
    ] {
        write(&project, "dev.target.properties", tokens);
        assert_eq!(findings(&project, &["--target", "dev"]), Vec::from_iter(expected), "{tokens:?}");
        let printed = check(&project, &["--target", "dev"]).stdout;
        assert!(printed.contains(cause) && !printed.contains("Zq"), "{printed}");
    }
}

#[test]
fn a_token_file_that_was_not_read_does_not_pass() {
    let project = project(&[("config/A.xml", &rule("A", "return 1;"))]);
    for tokens in [vec![0; 4], vec![b'#'; (16 << 20) + 1]] {
        write(&project, "dev.target.properties", tokens);
        for arguments in [&[][..], &["--target", "dev"]] {
            let checked = check(&project, arguments);
            assert!(checked.code == 3 && checked.stderr.contains("dev.target.properties"), "{checked:?}");
        }
    }
}

#[test]
fn a_target_needs_a_project_to_build() {
    let repository = folder(&[("loose/A.xml", &rule("A", "return 1;"))]);
    check(&repository, &["--target", "dev"]).assert_refused("no SSB project");
    check(&repository, &["--target", "dev", "-"]).assert_refused("no SSB project");
    assert_eq!(run(command(repository.path(), &["."]).env("SPTARGET", "dev")).code, 0);
    write(&repository, "iiq/dev.target.properties", "");
    write(&repository, "iiq/config/B.xml", rule("B", "return 1;"));
    assert_eq!(check(&repository, &["--target", "dev"]).code, 0);
    check(&repository, &["--target", "dve"]).assert_refused("its targets are dev");
}

fn typed_rule(rule_type: &str, libraries: &str, script: &str) -> String {
    format!(
        "{DOCTYPE}\n<Rule name='{rule_type}' type='{rule_type}'>{libraries}<Source>{script}</Source></Rule>"
    )
}

#[test]
fn a_file_from_elsewhere_resolves_against_the_configured_project() {
    let project = project(&[("config/Lib.xml", &rule("Lib", "int help(int a) { return a; }"))]);
    write(&project, "dev.target.properties", "%%N%%=1");
    let library = "<ReferencedRules><Reference class='sailpoint.object.Rule' name='Lib'/></ReferencedRules>";
    let draft = typed_rule("Correlation", library, "help(%%N%%); hlep(); return new HashMap();");
    let elsewhere = folder(&[("Draft.xml", &draft)]);
    let path = elsewhere.path().join("Draft.xml");
    assert_eq!(
        findings(&project, &["--target", "dev", path.to_str().unwrap()]),
        ["Draft refuted unknown-method"]
    );
}

/// The public class `acme.Tool`, with one method: `public static native void method()`.
fn tool_class(method: &str) -> Vec<u8> {
    let mut bytes = vec![0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, 52, 0, 7];
    for text in ["acme/Tool", "java/lang/Object", method, "()V"] {
        bytes.extend([1, 0, text.len() as u8].into_iter().chain(text.bytes()));
    }
    bytes.extend([7, 0, 1, 7, 0, 2]);
    bytes.extend([0x21_u16, 5, 6, 0, 0, 1, 0x109, 3, 4, 0, 0].into_iter().flat_map(u16::to_be_bytes));
    bytes
}

#[test]
fn bytecode_older_than_its_source_refutes_no_member() {
    let project = project(&[
        (
            "src/acme/Tool.java",
            "package acme; class Tool implements Supplier<String> { Class<? extends Tool> kind; public static void fresh(String a) {} }",
        ),
        ("config/Own.xml", &rule("Own", "acme.Tool.fresh();")),
        ("config/Other.xml", &rule("Other", "\"a\".fresh();")),
    ]);
    let class = "web/WEB-INF/classes/acme/Tool.class";
    write(&project, class, tool_class("old"));
    let hour = Duration::from_secs(3600);
    for (built, verdict) in
        [(SystemTime::now() - hour, "unverifiable"), (SystemTime::now() + hour, "refuted")]
    {
        fs::File::options()
            .write(true)
            .open(project.path().join(class))
            .unwrap()
            .set_modified(built)
            .unwrap();
        let expected = ["Other refuted unknown-method".to_owned(), format!("Own {verdict} unknown-method")];
        assert_eq!(findings(&project, &[]), expected);
    }
}

#[test]
fn bytecode_older_than_its_source_confirms_no_member_that_the_source_has_lost() {
    let project = project(&[("config/Own.xml", &rule("Own", "acme.Tool.old();"))]);
    let class = "web/WEB-INF/classes/acme/Tool.class";
    write(&project, class, tool_class("old"));
    let found = |members: &str, built: SystemTime| {
        write(&project, "src/acme/Tool.java", format!("package acme; public class Tool {{ {members} }}"));
        let bytecode = fs::File::options().write(true).open(project.path().join(class)).unwrap();
        bytecode.set_modified(built).unwrap();
        findings(&project, &[])
    };
    let (now, hour) = (SystemTime::now(), Duration::from_secs(3600));
    for lost in [
        "",
        "/* public static void old() {} */ // public static void old() {}\n",
        "String text = \"\\\" public static void old() {}\";",
        "public static void older() { old(); }",
        "public static void old(Map<String, String> more) {}",
        "public static int old() { return 1; }",
        "private static void old() {}",
        "public void old() {}",
    ] {
        assert_eq!(found(lost, now - hour), ["Own unverifiable unbuilt-class"], "{lost}");
    }
    let kept =
        "char quote = '\"'; void old(int a) {} @SuppressWarnings({\"all\"}) public static <T> void old () {}";
    assert_eq!(found(kept, now - hour), [""; 0]);
    assert_eq!(found("", now + hour), [""; 0]);
}

#[test]
fn a_connectors_rule_sees_the_connectors_jars() {
    let jar = |method| zip(&[("acme/Tool.class", &tool_class(method))]);
    let project = project(&[
        ("config/Connector.xml", &typed_rule("PreIterate", "", "acme.Tool.fresh();")),
        ("config/Other.xml", &typed_rule("BeforeProvisioning", "", "acme.Tool.fresh();")),
    ]);
    write(&project, "web/WEB-INF/lib-connectors/acme/tool-2.jar", jar("fresh"));
    assert_eq!(findings(&project, &[]), ["Other advisory hidden-connector-class"]);
    write(&project, "web/WEB-INF/lib/tool-1.jar", jar("old"));
    assert_eq!(
        findings(&project, &[]),
        ["Connector unverifiable unknown-method", "Other refuted unknown-method"]
    );
    assert_has(&check(&project, &["--show", "all"]).stdout, &["tool-2.jar"]);

    fs::remove_dir_all(project.path().join("web")).unwrap();
    write(&project, "web/WEB-INF/classes-connectors/acme/Tool.class", tool_class("fresh"));
    assert_eq!(findings(&project, &[]), ["Other advisory hidden-connector-class"]);
}
