use std::fs;

use files::Folder;
use java::javadoc::Javadoc;
use tempfile::TempDir;

use super::{LAYOUTS, docs, method, open};

fn box_page(layout: &str) -> Vec<u8> {
    open(layout).folder().file("shapes/Box.html").read().unwrap()
}

fn with_files(files: &[(&str, &[u8])]) -> (TempDir, Javadoc) {
    let root = TempDir::new().unwrap();
    for (path, content) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let javadoc = Javadoc::open(Folder::on_disk(root.path())).unwrap();
    (root, javadoc)
}

fn with_box_page(page: &[u8]) -> (TempDir, Javadoc) {
    with_files(&[("package-list", b"shapes\r\n"), ("shapes/Box.html", page)])
}

#[test]
fn a_folder_without_a_package_list_is_named() {
    let empty = TempDir::new().unwrap();
    let error = Javadoc::open(Folder::on_disk(empty.path())).unwrap_err();
    assert!(error.cause.contains("element-list"), "{error}");
    assert_eq!(error.path, files::with_slashes(empty.path()));
}

#[test]
fn a_broken_page_is_named() {
    let page = box_page("jdk11");
    for content in [&b""[..], &[0, 159, 146, 150], b"<html></html>", &page[..page.len() / 2]] {
        let (_root, javadoc) = with_box_page(content);
        assert!(javadoc.class("shapes.Box").unwrap_err().path.ends_with("Box.html"));
    }
}

#[test]
fn windows_line_ends_change_nothing() {
    for layout in LAYOUTS {
        let lines: Vec<_> = box_page(layout).split(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect();
        let (_root, javadoc) = with_box_page(&lines.join(&b"\r\n"[..]));
        let (read, clean) = (javadoc.docs("shapes.Box").unwrap().unwrap(), docs(layout, "shapes.Box"));
        assert_eq!(
            (&read.class().methods, &read.class().fields),
            (&clean.class().methods, &clean.class().fields)
        );
        assert_eq!(read.overview().description(), clean.overview().description());
        let find = method(clean.class(), "find", 2);
        assert_eq!(read.method(find).unwrap().1.parameters(), clean.method(find).unwrap().1.parameters());
    }
}

#[test]
fn finds_packages_under_their_module() {
    let list = b"\xef\xbb\xbfmodule:geometry.core\nshapes\n";
    let (_root, javadoc) =
        with_files(&[("element-list", list), ("geometry.core/shapes/Box.html", &box_page("jdk17"))]);
    assert_eq!(javadoc.class_names().unwrap(), ["shapes.Box"]);
    assert!(javadoc.class("shapes.Box").unwrap().is_some());
}

#[test]
fn a_name_reaches_only_its_own_page() {
    let page = box_page("jdk11");
    let (_root, javadoc) =
        with_files(&[("package-list", b"shapes\n..\n"), ("shapes/Crate.html", &page), ("Box.html", &page)]);
    for name in ["shapes.Crate", "shapes.$$/Box", "...Box", "Box", "shapes.", ""] {
        assert_eq!(javadoc.class(name), Ok(None), "{name}");
    }
}

#[test]
fn deep_nesting_costs_only_its_own_member() {
    let page = String::from_utf8(box_page("jdk11")).unwrap();
    let page = page
        .replace("final&nbsp;int ", &format!("final {}", "java.util.List&lt;".repeat(50_000)))
        .replace("Holds <em>", &format!("Deep. {}", "<b>".repeat(2_000)));
    let (_root, javadoc) = with_box_page(page.as_bytes());
    let docs = javadoc.docs("shapes.Box").unwrap().unwrap();
    assert_eq!(
        docs.class().fields.iter().map(|field| field.name.as_str()).collect::<Vec<_>>(),
        ["labels", "value"]
    );
    assert_eq!(docs.overview().summary(), "Deep.");
}

#[test]
fn damaged_pages_never_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let (root, javadoc) = with_box_page(b"");
    let mut readable = 0;
    for original in LAYOUTS.map(box_page) {
        for _ in 0..60 {
            let mut page = original.clone();
            for _ in 0..30 {
                let (from, to) = (random.usize(..page.len() - 40), random.usize(..page.len() - 40));
                page.copy_within(from..from + random.usize(..40), to);
            }
            fs::write(root.path().join("shapes/Box.html"), page).unwrap();
            let Ok(Some(docs)) = javadoc.docs("shapes.Box") else { continue };
            for (_, prose) in docs.class().methods.iter().filter_map(|method| docs.method(method)) {
                drop((prose.summary(), prose.deprecation(), prose.parameters(), prose.throws()));
            }
            readable += 1;
        }
    }
    assert!(readable > 100, "{readable}");
}
