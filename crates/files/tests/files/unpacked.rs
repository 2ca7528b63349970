//! The copies of nested archives save work, and never change an answer.

use std::fs;
use std::path::{Path, PathBuf};

use files::Folder;

use crate::writing::{write, zip};

fn war(folder: &Path, content: &[u8]) -> PathBuf {
    let jar = zip(&[("a.txt", content)], false);
    write(folder, "app.war", &zip(&[("lib/x.jar", &jar)], true))
}

fn jar_in(war: &Path, cache: &Path) -> Folder {
    Folder::open_with(war, Some(cache)).unwrap().file("lib/x.jar").open_archive().unwrap()
}

fn copies(cache: &Path) -> Vec<PathBuf> {
    fs::read_dir(cache).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_copy_is_used_again_until_the_jar_changes() {
    let temp = tempfile::tempdir().unwrap();
    let cache = temp.path().join("cache");
    for (content, count) in [(b"one", 1), (b"one", 1), (b"two", 2)] {
        assert_eq!(jar_in(&war(temp.path(), content), &cache).file("a.txt").read().unwrap(), content);
        assert_eq!(copies(&cache).len(), count);
    }
}

#[test]
fn a_damaged_copy_is_replaced() {
    let temp = tempfile::tempdir().unwrap();
    let (war, cache) = (war(temp.path(), b"content"), temp.path().join("cache"));
    jar_in(&war, &cache);
    let copy = copies(&cache).remove(0);
    let whole = fs::read(&copy).unwrap();
    let altered = whole.iter().map(|&byte| if byte == b'c' { b'C' } else { byte }).collect();
    for damaged in [vec![0; whole.len()], whole[..20].to_vec(), altered] {
        fs::write(&copy, damaged).unwrap();
        assert_eq!(jar_in(&war, &cache).file("a.txt").read().unwrap(), b"content");
        assert_eq!(fs::read(&copy).unwrap(), whole);
    }
}

#[test]
fn the_cache_may_be_deleted_while_in_use_or_be_impossible_to_write() {
    let temp = tempfile::tempdir().unwrap();
    let (war, cache) = (war(temp.path(), b"content"), temp.path().join("cache"));
    let jar = jar_in(&war, &cache);
    for _ in 0..2 {
        fs::remove_dir_all(&cache).unwrap();
        assert_eq!(jar.file("a.txt").read().unwrap(), b"content");
    }
    assert_eq!(jar_in(&war, &war.join("cache")).file("a.txt").read().unwrap(), b"content");
}
