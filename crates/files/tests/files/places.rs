//! A folder looks the same on disk and inside archives.

use files::{File, Folder};

use crate::writing::{write, zip};

const TREE: [(&str, &[u8]); 3] =
    [("a/b/deep.txt", b"deep"), ("a/résumé 1.XML", b"<x/>"), ("top.txt", b"top")];

fn assert_holds_the_tree(root: &Folder) {
    let walked: Vec<_> =
        root.walk().unwrap().into_iter().map(|(path, file)| (path, file.read().unwrap())).collect();
    assert_eq!(walked, TREE.map(|(path, content)| (path.to_owned(), content.to_vec())));
    let a = root.join("a");
    assert_eq!(a.folders().unwrap().iter().map(Folder::name).collect::<Vec<_>>(), ["b"]);
    assert_eq!(a.files().unwrap().iter().map(File::name).collect::<Vec<_>>(), ["résumé 1.XML"]);
    assert!(a.file("résumé 1.XML").has_extension("xml"));

    let deep = a.file("b/deep.txt");
    assert_eq!(deep.size().unwrap(), 4);
    assert_eq!(deep.read_prefix(2).unwrap(), b"de");
    assert_eq!(deep.read_prefix(100).unwrap(), b"deep");
    assert!(deep.read_at_most(3).unwrap_err().to_string().contains("over the limit"));

    assert!(
        a.exists() && !root.join("to").exists() && !root.join("top.txt").exists() && !root.file("a").exists()
    );
    assert!(root.file("none.txt").read().unwrap_err().is_missing());
    assert!(root.join("none").files().unwrap_err().is_missing());
}

#[test]
fn on_disk() {
    let temp = tempfile::tempdir().unwrap();
    TREE.iter().for_each(|(path, content)| drop(write(temp.path(), path, content)));
    assert_holds_the_tree(&Folder::open(temp.path()).unwrap());
}

#[test]
fn three_archives_deep_whether_stored_or_deflated() {
    let temp = tempfile::tempdir().unwrap();
    for packing in 0..8 {
        let jar = zip(&TREE, packing & 1 != 0);
        let war = zip(&[("first", b"padding"), ("WEB-INF/lib/x.jar", &jar)], packing & 2 != 0);
        let path = write(
            temp.path(),
            "vendor.zip",
            &zip(&[("first", b"padding"), ("app.war", &war)], packing & 4 != 0),
        );
        let war = Folder::open(path).unwrap().file("app.war").open_archive().unwrap();
        let root = war.join("WEB-INF").file("lib/x.jar").open_archive().unwrap();
        assert_holds_the_tree(&root);
        assert!(
            root.file("top.txt").to_string().ends_with("vendor.zip!/app.war!/WEB-INF/lib/x.jar!/top.txt")
        );
    }
}

#[test]
fn with_backslashes_as_windows_tools_write_them() {
    let temp = tempfile::tempdir().unwrap();
    let bytes: Vec<_> = zip(&[("a@b.txt", b"text")], false)
        .into_iter()
        .map(|byte| if byte == b'@' { b'\\' } else { byte })
        .collect();
    let root = Folder::open(write(temp.path(), "x.zip", &bytes)).unwrap();
    assert_eq!(root.join("a").file("b.txt").read().unwrap(), b"text");
}

#[test]
fn with_a_launcher_script_before_the_archive() {
    let temp = tempfile::tempdir().unwrap();
    let bytes = [b"#!/bin/sh\n".to_vec(), zip(&TREE, true)].concat();
    assert_holds_the_tree(&Folder::open(write(temp.path(), "x.jar", &bytes)).unwrap());
}

#[test]
fn a_stamp_follows_the_content() {
    let temp = tempfile::tempdir().unwrap();
    let stamp = |content| {
        Folder::open(write(temp.path(), "x.zip", &zip(&[("f", content)], true))).unwrap().file("f").stamp()
    };
    assert_eq!(stamp(b"one"), stamp(b"one"));
    assert_ne!(stamp(b"one"), stamp(b"two"));
}

#[test]
fn a_wrong_checksum_names_the_entry() {
    let temp = tempfile::tempdir().unwrap();
    let mut bytes = zip(&[("f.txt", b"content")], false);
    let at = bytes.windows(7).position(|window| window == b"content").unwrap();
    bytes[at] = b'C';
    let error = Folder::open(write(temp.path(), "x.zip", &bytes)).unwrap().file("f.txt").read().unwrap_err();
    assert!(error.path.ends_with("x.zip!/f.txt") && error.cause.contains("checksum"), "{error}");
}

#[test]
fn an_entry_that_lies_about_its_size_is_refused() {
    let temp = tempfile::tempdir().unwrap();
    for claimed in [10u32, 1 << 30] {
        let mut bytes = zip(&[("bomb", &vec![0; 100_000])], true);
        let record = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
        bytes[record + 24..record + 28].copy_from_slice(&claimed.to_le_bytes());
        let error =
            Folder::open(write(temp.path(), "x.zip", &bytes)).unwrap().file("bomb").read().unwrap_err();
        assert!(error.cause.contains("corrupt"), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_walk_passes_over_link_loops_and_dangling_links() {
    let temp = tempfile::tempdir().unwrap();
    write(temp.path(), "a/f", b"");
    std::os::unix::fs::symlink(temp.path(), temp.path().join("a/loop")).unwrap();
    std::os::unix::fs::symlink("nowhere", temp.path().join("dangling")).unwrap();
    let paths: Vec<_> =
        Folder::on_disk(temp.path()).walk().unwrap().into_iter().map(|(path, _)| path).collect();
    assert_eq!(paths, ["a/f"]);
}

#[test]
fn a_nested_archive_that_inflates_too_far_is_refused_and_its_neighbour_is_read() {
    let temp = tempfile::tempdir().unwrap();
    let (padded, plain) = (zip(&[("zeros", &vec![0; 1 << 20])], false), zip(&TREE, false));
    let war = zip(&[("padded.jar", &padded), ("plain.jar", &plain)], true);
    let war = Folder::open(write(temp.path(), "app.war", &war)).unwrap();
    let refusal = war.file("padded.jar").open_archive().err().unwrap();
    assert!(refusal.cause.contains("over 100 times its size"), "{refusal}");
    assert_holds_the_tree(&war.file("plain.jar").open_archive().unwrap());
}
