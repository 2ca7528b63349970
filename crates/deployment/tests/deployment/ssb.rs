//! Projects, targets, tokens, and the files that a build imports.

use deployment::ssb::{self, Layout, Project, Target};
use deployment::{Snapshot, Sources};

use crate::fixture::{Fixture, entries, resolve, zip};

fn project() -> Fixture {
    Fixture::with(&[
        ("project/build.xml", "<project/>"),
        (
            "project/dev.target.properties",
            "%%APP%%=HR &amp; Pay\n%%URL%%=db:%%PASSWORD%%\n@@OLD@@=old\n%%LOOP%%=%%LOOP%%%%LOOP%%\n",
        ),
        ("project/dev.target.secret.properties", "%%PASSWORD%%=hunter2\n%%APP%%=hidden\n"),
        ("project/prod.target.properties", "%%APP%%=Payroll\n"),
        ("project/prod.ignorefiles.properties", "# Rule/**\r\nRule/Test*.xml\r\ncustom/Debug/\r\n"),
        ("project/prod.includefiles.properties", "Application/*\n"),
        ("project/config/Application/App.xml", "<Application name='%%APP%%'/>"),
        ("project/config/Rule/TestData.xml", "<Rule name='Test'/>"),
        ("project/config/Rule/Regional.xml", "<Rule name='Rule for %%REGION%%'/>"),
        ("project/config/Samples/Sample.xml", "<Rule name='Sample'/>"),
    ])
}

fn target<'p>(project: &'p Project, name: &str) -> &'p Target {
    project.targets().iter().find(|target| target.name() == name).unwrap()
}

#[test]
fn the_project_around_a_path_is_found() {
    let fixture = project();
    for file in ["plugin/manifest.xml", "plugin/import/install/a.xml", "repo/config/Rule/a.xml", "home/a.xml"]
    {
        fixture.write(file, "");
    }
    for (path, root, layout) in [
        ("project/config/Rule/../Rule/TestData.xml", "project", Layout::Ssb),
        ("plugin/import/install/a.xml", "plugin", Layout::Plugin),
        ("repo/config/Rule/a.xml", "repo/config", Layout::Folder),
        ("home", "home", Layout::Folder),
        ("home/a.xml", "home", Layout::Siblings),
    ] {
        let project = Project::around(&fixture.path(path), None);
        assert_eq!((project.root(), project.layout()), (fixture.path(root).as_path(), layout));
    }
}

#[test]
fn a_target_is_chosen_or_all_are_taken() {
    let fixture = project();
    let names = |chosen| {
        let project = Project::around(&fixture.path("project"), chosen);
        assert_eq!(project.chosen_target().map(Target::name), chosen);
        project.targets().iter().map(|target| target.name().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names(None), ["dev", "prod"]);
    assert_eq!(names(Some("prod")), ["prod"]);
    let mistyped = Sources { target: Some("prd".into()), ..fixture.sources() };
    assert!(mistyped.validate().unwrap_err().to_string().ends_with("its targets are dev, prod"));
}

#[test]
fn tokens_are_replaced_and_mapped_back() {
    let fixture = project();
    let project = Project::around(&fixture.path("project"), None);
    let text = "%%%APP%%%%URL%% @@OLD@@ 100%% of %%-%% %%NONE%% %%LOOP%%";
    let result = ssb::substitute(text, Some(target(&project, "dev")));
    assert_eq!(result.mapped.text, "%HR &amp; Paydb:hunter2 old 100%% of %%-%% %%NONE%% %%LOOP%%");
    let met: Vec<_> = result.tokens.iter().map(|token| (token.name.as_str(), token.resolved)).collect();
    assert_eq!(
        met,
        [("%%APP%%", true), ("%%URL%%", true), ("@@OLD@@", true), ("%%NONE%%", false), ("%%LOOP%%", false)]
    );
    for token in &result.tokens {
        assert_eq!(result.mapped.map.to_input(token.output), token.span);
        assert_eq!(text[token.span.range()], token.name);
    }
    assert!(!format!("{result:?} {:?}", project.targets()).contains("hunter2"));
    assert_eq!(ssb::substitute(text, None).mapped.text, text);
}

#[test]
fn the_build_leaves_files_out() {
    let fixture = project();
    let project = Project::around(&fixture.path("project"), None);
    let prod = target(&project, "prod");
    let path = |file| fixture.path("project").join(file);
    for (file, copied) in [
        ("config/Rule/A.XML", None),
        ("config/Rule/Sub/Test.xml", None),
        ("config/Email/Mytemplate.xml", None),
        ("pluginsrc/p/import/a.xml", None),
        ("config/Rule/TestData.xml", Some(false)),
        ("config/WelcomeTemplate.xml", Some(false)),
        ("config/a/Samples/b/c.xml", Some(false)),
        ("drafts/a.xml", Some(false)),
        ("config/Debug/deep/a.xml", Some(true)),
        ("config/cert_a.xml", Some(true)),
        ("config/templates/a.xml", Some(true)),
        ("config/Rule/CheckArgs.xml", Some(true)),
        ("config/Rule/A.Xml", Some(true)),
    ] {
        assert_eq!(
            project.exclusion(&path(file), Some(prod)).map(|exclusion| exclusion.copied),
            copied,
            "{file}"
        );
    }
    assert_eq!(project.importing_targets(&path("config/Rule/TestData.xml")).len(), 1);
    assert!(project.is_in_subset(&path("config/Application/App.xml"), prod));
    assert!(!project.is_in_subset(&path("config/Rule/A.XML"), prod));
}

#[test]
fn objects_are_known_by_what_the_targets_make_of_them() {
    let fixture = project();
    let (all, prod) =
        (fixture.snapshot(), Snapshot::new(Sources { target: Some("prod".into()), ..fixture.sources() }));
    for (class, name, in_all, in_prod) in [
        ("Application", "%%APP%%", "Project", "Project"),
        ("Application", "Payroll", "Project", "Project"),
        ("Application", "HR & Pay", "Project", "NoExport"),
        ("Rule", "Test", "Project", "NotImported"),
        ("Rule", "Sample", "NotImported", "NotImported"),
        ("Rule", "Rule for Europe", "TokenInName", "TokenInName"),
    ] {
        assert_eq!([resolve(&all, class, name), resolve(&prod, class, name)], [in_all, in_prod], "{name}");
    }
    assert_eq!(all.objects().names("Application"), ["%%APP%%"]);
}

#[test]
fn classes_are_known_from_their_source() {
    let fixture = project();
    fixture.write(
        "project/src/elsewhere/Helper.java",
        "\u{feff}/* package wrong */package com.acme ;\r\nclass Helper {}",
    );
    fixture.write("project/pluginsrc/p/src/Bare.java", "class Bare {}");
    let snapshot = fixture.snapshot();
    assert_eq!(snapshot.project().unwrap().source_classes().collect::<Vec<_>>(), ["Bare", "com.acme.Helper"]);
    assert!(
        snapshot.has_source_class("com.acme.Helper$Inner") && !snapshot.has_source_class("com.acme.Help")
    );
    assert!(snapshot.project().unwrap().has_source_package("com.acme"));
}

#[test]
fn walking_takes_what_people_write() {
    let fixture = Fixture::new();
    let taken = ["config/a.XML", "config/build/b.xml", "config/c.bsh", "pluginsrc/p/import/d.xml"];
    let passed_over = [
        "build.xml",
        "build/extract/a.xml",
        "scripts/a.xml",
        ".git/a.xml",
        "config/._a.xml",
        "config/a.txt",
        "export/a.xml",
    ];
    taken.iter().chain(&passed_over).for_each(|file| drop(fixture.write(file, "")));
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", fixture.path("config/loop")).unwrap();
    let found = ssb::files(&[fixture.path("")], &[fixture.path("export")]);
    assert_eq!(
        found.files.iter().map(ssb::FoundFile::path).collect::<Vec<_>>(),
        taken.map(|file| fixture.path(file))
    );

    let found = ssb::files(
        &["pluginsrc", "config/a.txt", "pluginsrc/p/import/d.xml"].map(|path| fixture.path(path)),
        &[],
    );
    assert_eq!(
        found.files.iter().map(|input| (input.file.name(), input.named)).collect::<Vec<_>>(),
        [("a.txt", true), ("d.xml", true)]
    );
}

#[test]
fn a_plugin_zip_is_a_project() {
    let fixture = Fixture::with(&[("broken.zip", "text")]);
    let plugin = fixture.write(
        "plugin.zip",
        zip(&entries(&[
            ("manifest.xml", "<Plugin name='P'/>"),
            ("import/install/r.xml", "<Rule name='R'/>"),
        ])),
    );
    let found = ssb::files(&[plugin.clone(), fixture.path("broken.zip")], &[]);
    assert!(found.files[0].file.to_string().ends_with("plugin.zip!/import/install/r.xml"));
    assert_eq!((found.files.len(), found.problems.len()), (2, 1));
    assert_eq!(
        resolve(&Snapshot::new(Sources { project: vec![plugin], ..Sources::default() }), "Rule", "R"),
        "Project"
    );
}

#[test]
fn a_sieve_passes_only_the_templates_whose_rarest_part_is_there() {
    let templates = ["Rule %%SITE%% Payroll", "%%ANY%%", "Rule %%SITE%% Ledger", "Pay%%END%%"];
    let sieve = ssb::Sieve::of_templates(templates.into_iter());
    assert_eq!(Vec::from_iter(sieve.pass("Rule Oslo Payroll")), [0, 1, 3]);
    assert_eq!(Vec::from_iter(sieve.pass("Rule Oslo")), [1]);
}
