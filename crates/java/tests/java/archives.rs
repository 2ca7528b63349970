//! The fixture jars, and zips made in memory.

use std::io::Write;
use std::path::{Path, PathBuf};

use files::{File, Folder};
use flate2::write::DeflateEncoder;
use java::{Class, Classpath, ClasspathBuilder};
use rawzip::{CompressionMethod, ZipArchiveWriter};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java/fixtures").join(name)
}

pub fn jar_bytes(name: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("bytecode/{name}.jar"))).unwrap()
}

pub fn class_bytes(path: &str) -> Vec<u8> {
    Folder::open(fixture("bytecode/zoo.jar")).unwrap().file(path).read().unwrap()
}

/// Every fixture jar, in a group of its own name.
pub fn zoo_sources() -> ClasspathBuilder {
    let mut builder = Classpath::builder();
    for name in ["zoo", "farm", "library", "jaxb"] {
        builder.jar(File::on_disk(fixture(&format!("bytecode/{name}.jar"))), name);
    }
    builder
}

pub fn zoo() -> Classpath {
    zoo_sources().build()
}

pub fn class<'c>(classpath: &'c Classpath, name: &str) -> &'c Class {
    classpath.class(name).found().unwrap_or_else(|| panic!("{name} is not found"))
}

pub fn zip(entries: &[(&str, &[u8])], deflate: bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (name, content) in entries {
        let method = if deflate { CompressionMethod::DEFLATE } else { CompressionMethod::STORE };
        let (mut entry, config) = archive.new_file(name).compression_method(method).start().unwrap();
        let descriptor = if deflate {
            let mut writer = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::default()));
            writer.write_all(content).unwrap();
            let (encoder, descriptor) = writer.finish().unwrap();
            encoder.finish().unwrap();
            descriptor
        } else {
            let mut writer = config.wrap(&mut entry);
            writer.write_all(content).unwrap();
            writer.finish().unwrap().1
        };
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

pub fn write(folder: &Path, relative: &str, content: &[u8]) -> PathBuf {
    let path = folder.join(relative);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, content).unwrap();
    path
}
