//! A file is read again only when it has changed.

use std::path::Path;
use std::sync::Mutex;

use files::{Buffers, Folder, PerFile, Watch, walk};

use crate::writing::write;

/// Every file under `root` is given its text. Returns the texts that had to be read, sorted.
fn read(texts: &PerFile<String>, root: &Path, buffers: &Buffers, context: u8) -> Vec<String> {
    let watch = Watch::through(buffers);
    let files = watch.files(walk(&Folder::on_disk(root), &watch, |_| true, |_| true).files);
    let reads = Mutex::new(Vec::new());
    let values = texts.read_all(
        &files,
        context,
        |watched| {
            watched.confirm().unwrap();
            let text = String::from_utf8(watched.file.read().unwrap()).unwrap();
            reads.lock().unwrap().push(text.clone());
            text
        },
        |text| text == "failed",
    );
    for (watched, value) in files.iter().zip(values) {
        assert_eq!(watched.file.read().unwrap(), value.as_bytes());
    }
    let mut reads = reads.into_inner().unwrap();
    reads.sort();
    reads
}

#[test]
fn only_what_changed_failed_or_has_a_new_context_is_read_again() {
    let (temp, texts) = (tempfile::tempdir().unwrap(), PerFile::default());
    let read = |context| read(&texts, temp.path(), &Buffers::default(), context);
    write(temp.path(), "a", b"one");
    write(temp.path(), "deep/b", b"two");
    assert_eq!(read(1), ["one", "two"]);
    assert_eq!(read(1), [""; 0]);
    write(temp.path(), "a", b"edited");
    write(temp.path(), "c", b"failed");
    assert_eq!(read(1), ["edited", "failed"]);
    assert_eq!(read(1), ["failed"]);
    assert_eq!(read(2), ["edited", "failed", "two"]);
}

#[test]
fn a_buffer_is_read_once_and_hides_what_is_saved_under_it() {
    let (temp, texts, mut buffers) = (tempfile::tempdir().unwrap(), PerFile::default(), Buffers::default());
    let saved = write(temp.path(), "b", b"saved");
    write(temp.path(), "d", b"other");
    read(&texts, temp.path(), &buffers, 0);
    for (path, text) in [("a", "new"), ("b", "unsaved"), ("c/c/1", "deep 1"), ("c/c/2", "deep 2")] {
        buffers.set(&temp.path().join(path), Some(text.into()));
    }
    assert_eq!(read(&texts, temp.path(), &buffers, 0), ["deep 1", "deep 2", "new", "unsaved"]);
    write(temp.path(), "b", b"saved again");
    assert_eq!(read(&texts, temp.path(), &buffers, 0), [""; 0]);
    buffers.set(&saved, None);
    assert_eq!(read(&texts, temp.path(), &buffers, 0), ["saved again"]);
}

#[cfg(unix)]
#[test]
fn a_file_that_keeps_its_size_and_time_is_still_seen_to_change() {
    use std::fs;
    use std::os::unix::fs::MetadataExt;

    let (temp, texts) = (tempfile::tempdir().unwrap(), PerFile::default());
    let path = write(temp.path(), "a", b"one");
    read(&texts, temp.path(), &Buffers::default(), 0);
    let before = path.metadata().unwrap();
    let change_time = |metadata: &fs::Metadata| (metadata.ctime(), metadata.ctime_nsec());
    // The file system's clock may not have moved on yet.
    while change_time(&path.metadata().unwrap()) == change_time(&before) {
        write(temp.path(), "a", b"two");
        fs::File::open(&path).unwrap().set_modified(before.modified().unwrap()).unwrap();
    }
    assert_eq!(read(&texts, temp.path(), &Buffers::default(), 0), ["two"]);
}
