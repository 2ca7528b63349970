//! A value on disk is used only while its files stay as they were.

use std::fs;
use std::path::Path;

use files::{DiskMemo, File};

use crate::long_ago::write_long_ago;

fn many_files(folder: &Path) -> Vec<File> {
    (0..30).map(|index| File::on_disk(write_long_ago(folder, &format!("{index}.txt"), b"old"))).collect()
}

fn memo(cache: &Path, files: &[File]) -> DiskMemo {
    DiskMemo::of_files(Some(cache), &Vec::from_iter(files))
}

#[test]
fn a_value_holds_until_a_file_changes_comes_or_goes() {
    let temp = tempfile::tempdir().unwrap();
    let (cache, files) = (temp.path().join("cache"), many_files(temp.path()));
    memo(&cache, &files).put("count", &1_u32);
    assert_eq!(memo(&cache, &files).get("count"), Some(1_u32));
    assert_eq!(memo(&cache, &files).get::<u32>("other"), None);
    assert_eq!(memo(&cache, &files[1..]).get::<u32>("count"), None);

    write_long_ago(temp.path(), "7.txt", b"longer");
    assert_eq!(memo(&cache, &files).get::<u32>("count"), None);
    memo(&cache, &files).put("count", &2_u32);
    fs::remove_file(temp.path().join("8.txt")).unwrap();
    assert_eq!(memo(&cache, &files).get::<u32>("count"), None);
}

#[test]
fn a_value_is_kept_for_one_file_only_if_that_is_large() {
    let temp = tempfile::tempdir().unwrap();
    let kept = [1 << 10, 1 << 20].map(|size| {
        let file = [File::on_disk(write_long_ago(temp.path(), "one.txt", &vec![b'a'; size]))];
        memo(&temp.path().join("cache"), &file).put("size", &size);
        memo(&temp.path().join("cache"), &file).get::<usize>("size")
    });
    assert_eq!(kept, [None, Some(1 << 20)]);
}

#[test]
fn a_value_from_a_partial_reading_is_not_kept() {
    let temp = tempfile::tempdir().unwrap();
    let (cache, files) = (temp.path().join("cache"), many_files(temp.path()));
    let answers = [(1, false), (2, true), (3, true)].map(|it| memo(&cache, &files).get_or("count", || it));
    assert_eq!(answers, [1, 2, 2]);
}

#[test]
fn a_damaged_or_unwritable_cache_only_costs_the_work() {
    let temp = tempfile::tempdir().unwrap();
    let (cache, files) = (temp.path().join("cache"), many_files(temp.path()));
    memo(&cache, &files).put("word", &"kept");
    let path = fs::read_dir(&cache).unwrap().next().unwrap().unwrap().path();
    let mut bytes = fs::read(&path).unwrap();
    let letter = bytes.len() - 5;
    bytes[letter] = b'x';
    fs::write(&path, bytes).unwrap();
    for folder in [cache, path] {
        assert_eq!(memo(&folder, &files).get_or("word", || ("fresh".to_owned(), true)), "fresh");
    }
}
