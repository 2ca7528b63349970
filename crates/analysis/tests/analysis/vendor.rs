//! What the install's own config vouches for, and which findings are the vendor's.

use std::fs;
use std::path::{Path, PathBuf};

use analysis::{Analysis, Analyzer, Diagnostic, Stage, analyze};
use deployment::{Document, Sources};
use syntax::Verdict;
use tempfile::TempDir;

use crate::demo;

const STOCK: &str = "install/WEB-INF/config/init.xml";
const JAR: &str = "WEB-INF/lib/identityiq.jar";

const FAULTY: &str = r#"<Rule name="Greeter" language="beanshell" type="Correlation">
  <Source><![CDATA[
    String word = "a";
    if (1 < 2 && word.lenght() > 0) word = "b";
    return new HashMap();
  ]]></Source>
</Rule>"#;

/// The demo's DTD and Javadoc around a config of the test's own, beside a project and an export.
struct Deployment(TempDir);

impl Deployment {
    /// Each file is given by the objects in it.
    fn without_jar(files: &[(&str, &str)]) -> Self {
        let deployment = Self(tempfile::tempdir().unwrap());
        fs::create_dir(deployment.path("project")).unwrap();
        for (path, objects) in files {
            deployment.write(path, bundle(objects).as_bytes());
        }
        deployment.borrowing("sailpoint.dtd")
    }

    fn complete(files: &[(&str, &str)]) -> Self {
        Self::without_jar(files).borrowing(JAR)
    }

    fn borrowing(self, file: &str) -> Self {
        self.write(&format!("install/{file}"), &fs::read(demo_install().join(file)).unwrap());
        self
    }

    fn write(&self, path: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn analyzer(&self) -> Analyzer {
        Analyzer::new(Sources {
            iiq: Some(self.path("install")),
            javadoc: vec![demo_install().join("doc/javadoc")],
            project: vec![self.path("project")],
            export: Some(self.path("export")).into_iter().filter(|it| it.exists()).collect(),
            ..Sources::default()
        })
    }

    fn check(&self, objects: &str) -> Outcome {
        Outcome::of(&analyze(&self.analyzer(), &Document::new(self.path("project/Own.xml"), bundle(objects))))
    }

    fn check_in_place(&self, path: &str) -> Outcome {
        let document = Document::new(self.path(path), fs::read_to_string(self.path(path)).unwrap());
        Outcome::of(&analyze(&self.analyzer(), &document))
    }
}

/// The verdict, then the team's findings, then the vendor's, without reviews.
#[derive(Debug, PartialEq)]
struct Outcome(Verdict, String, String);

impl Outcome {
    fn of(analysis: &Analysis<'_>) -> Self {
        let list = |findings: &[Diagnostic]| {
            let gating = findings.iter().filter(|it| it.stage != Stage::Reviews);
            gating.map(|it| format!("{} {}", it.rank().as_str(), it.code)).collect::<Vec<_>>().join(", ")
        };
        Self(analysis.verdict(), list(&analysis.diagnostics), list(&analysis.vendor))
    }
}

fn confirmed() -> Outcome {
    Outcome(Verdict::Confirmed, String::new(), String::new())
}

fn refuted(code: &str) -> Outcome {
    Outcome(Verdict::Refuted, format!("refuted {code}"), String::new())
}

fn doubted(finding: &str) -> Outcome {
    Outcome(Verdict::Unverifiable, finding.to_owned(), String::new())
}

fn demo_install() -> PathBuf {
    demo::repository().join(Path::new("examples/demo/install"))
}

fn bundle(objects: &str) -> String {
    format!("<!DOCTYPE sailpoint PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>\n<sailpoint>{objects}</sailpoint>")
}

fn rule(name: &str, source: &str) -> String {
    format!("<Rule name='{name}' type='Correlation'><Source>{source}</Source></Rule>")
}

fn task(name: &str, executor: &str) -> String {
    format!("<TaskDefinition name='{name}' executor='sailpoint.task.{executor}'/>")
}

fn workflow(name: &str, libraries: &str, call: &str) -> String {
    format!(
        "<Workflow name='{name}' libraries='{libraries}'><Step name='S' action='call:{call}'/></Workflow>"
    )
}

#[test]
fn a_class_works_in_the_attribute_where_the_vendor_names_it() {
    let files = [
        (STOCK, &*format!("<!-- {} -->", task("Old", "Retired"))),
        ("install/WEB-INF/config/more/tasks.xml", &task("Scan", "Scanner")),
        ("install/WEB-INF/config/custom/tasks.xml", &task("Ours", "Deployed")),
        ("install/WEB-INF/config/sp.init-custom.xml", &task("Ours too", "Deployed")),
    ];
    let (complete, partial) = (Deployment::complete(&files), Deployment::without_jar(&files));
    assert_eq!(complete.check(&task("Own", "Scanner")), confirmed());
    assert_eq!(partial.check(&task("Own", "Scanner")), confirmed());
    assert_eq!(partial.check(&task("Own", "Scaner")), doubted("unverifiable unknown-class-attribute"));
    let elsewhere = "<Workflow name='Own' handler='sailpoint.task.Scanner'/>".to_owned();
    for object in [task("Own", "Retired"), task("Own", "Deployed"), elsewhere] {
        assert_eq!(complete.check(&object), refuted("unknown-class-attribute"), "{object}");
    }
}

#[test]
fn a_call_works_with_the_libraries_that_the_vendor_makes_it_with() {
    let stock = workflow("Stock", "Identity", "rankRequests") + &workflow("Vault", "Vault", "openVault");
    let (complete, partial) =
        (Deployment::complete(&[(STOCK, &stock)]), Deployment::without_jar(&[(STOCK, &stock)]));
    let wider = workflow("Own", "IdentityRequest, sailpoint.workflow.IdentityLibrary", "rankRequests");
    assert_eq!(complete.check(&wider), confirmed());
    assert_eq!(complete.check(&workflow("Own", "VaultLibrary", "openVault")), confirmed());
    assert_eq!(complete.check(&workflow("Own", "Identity", "openVault")), refuted("unknown-call"));

    assert_eq!(partial.check(&workflow("Own", "Identity", "rankRequets")), doubted("likely unknown-call"));
    assert_eq!(
        partial.check(&workflow("Own", "Identity", "openVault")),
        doubted("unverifiable unknown-call")
    );
}

#[test]
fn a_class_that_the_vendors_scripts_use_exists_where_the_classpath_cannot_say() {
    let stock = "import sailpoint.api.Ranker; import sailpoint.api.Unused; import sailpoint.util.Identity;
        Ranker.rank(new Identity()); /* Unused */ return null;";
    let example = rule("Queue", "import com.example.Queue; return new Queue();");
    let files = [(STOCK, &*rule("Stock", stock)), ("install/WEB-INF/config/examples.xml", &example)];
    let partial = Deployment::without_jar(&files);
    let importing = |class: &str| rule("Own", &format!("import {class}; return new HashMap();"));
    assert_eq!(partial.check(&importing("sailpoint.api.Ranker")), confirmed());
    for class in ["sailpoint.api.Unused", "sailpoint.util.Identity", "com.example.Queue"] {
        assert_eq!(partial.check(&importing(class)), doubted("unverifiable unknown-import"), "{class}");
    }
    assert_eq!(
        Deployment::complete(&files).check(&importing("sailpoint.api.Ranker")),
        refuted("unknown-import")
    );

    let analyzer = partial.analyzer();
    let calling = bundle(&rule("Own", "import sailpoint.api.Ranker; return Ranker.anything();"));
    let analysis = analyze(&analyzer, &Document::new("", calling));
    let verdicts = [Stage::References, Stage::Members].map(|stage| analysis.stage_verdict(stage));
    assert_eq!(verdicts, [Verdict::Confirmed, Verdict::Unverifiable]);
}

#[test]
fn an_exported_copy_has_the_vendors_findings() {
    let exported = "<Rule type='Correlation' created='1' id='c0a8' language='beanshell' name='Greeter'><Source>\r\n\
        String word = &quot;a&quot;;\r\n\r\nif (1 &lt; 2 &amp;&amp; word.lenght() > 0) word = \"b\";\r\n\
        return new HashMap();</Source></Rule>";
    for file in [STOCK, "install/WEB-INF/config/examples.xml"] {
        let found =
            Deployment::complete(&[(file, FAULTY)]).check(&(rule("Before", "return null;") + exported));
        assert_eq!(found, Outcome(Verdict::Unverifiable, String::new(), "refuted unknown-method".into()));
    }
    let deployed = Deployment::complete(&[("install/WEB-INF/config/custom/Greeter.xml", FAULTY)]);
    assert_eq!(deployed.check(exported), refuted("unknown-method"));
}

#[test]
fn an_edited_copy_keeps_what_its_edits_cause() {
    let deployment = Deployment::complete(&[(STOCK, FAULTY)]);
    let both = Outcome(Verdict::Refuted, "refuted unknown-method".into(), "refuted unknown-method".into());
    let repeated = r#"if (1 < 2 && word.lenght() > 0) word = "b";"#;
    for added in ["word.lenght();", "word.trimm();", repeated] {
        assert_eq!(deployment.check(&FAULTY.replace("return", &format!("{added}\nreturn"))), both, "{added}");
    }
    assert_eq!(deployment.check(&FAULTY.replace("> 0", "> 1")), refuted("unknown-method"));
    assert_eq!(deployment.check(&FAULTY.replace("Greeter", "Ours")), refuted("unknown-method"));
}

#[test]
fn a_doubt_of_the_vendors_does_not_cover_for_an_edit() {
    let source = "import oracle.jdbc.OracleDriver;\nreturn new HashMap();";
    let deployment = Deployment::complete(&[(STOCK, &rule("Stock", source))]);
    let with = |verdict| Outcome(verdict, String::new(), "unverifiable unknown-import".into());
    assert_eq!(deployment.check(&rule("Stock", source)), with(Verdict::Confirmed));
    let edited = source.replace("return", "OracleDriver driver;\nreturn");
    assert_eq!(deployment.check(&rule("Stock", &edited)), with(Verdict::Unverifiable));
}

#[test]
fn what_the_teams_surroundings_cause_is_the_teams() {
    let caller = "<Rule name='Caller' type='Correlation'><ReferencedRules>\
        <Reference class='sailpoint.object.Rule' name='Tools'/></ReferencedRules>\
        <Source>help(); return new HashMap();</Source></Rule>";
    let library = |source| format!("<Rule name='Tools'><Source>{source}</Source></Rule>");
    let stock = library("void help() {}") + caller;
    assert_eq!(Deployment::complete(&[(STOCK, &stock)]).check(caller), confirmed());
    let edited = Deployment::complete(&[(STOCK, &stock), ("project/Tools.xml", &library("void other() {}"))]);
    assert_eq!(edited.check(caller), refuted("unknown-method"));

    let optional = ("install/WEB-INF/config/optional.xml", &*stock);
    let unknown = Deployment::complete(&[optional]).check(caller);
    assert_eq!((&*unknown.1, &*unknown.2), ("", "unverifiable dangling-reference"));
    let lacking = Deployment::complete(&[optional, ("export/Rules.xml", &rule("Other", "return null;"))]);
    assert_eq!(lacking.check(caller), doubted("unverifiable dangling-reference"));
}

#[test]
fn a_file_of_the_install_does_not_vouch_for_itself() {
    let in_place = |objects: &str| Deployment::complete(&[(STOCK, objects)]).check_in_place(STOCK);
    assert_eq!(in_place(FAULTY), refuted("unknown-method"));
    assert_eq!(in_place(&task("Scan", "Scaner")), doubted("unverifiable unknown-class-attribute"));
    assert_eq!(in_place(&workflow("Stock", "Identity", "sendEmial")), doubted("unverifiable unknown-call"));
}
