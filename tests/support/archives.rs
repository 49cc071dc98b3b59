//! Making zips.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Puts a name in GBK in place of one that takes as many bytes, as Chinese Windows would write it.
pub fn gbk_named(mut zip: Vec<u8>, stand_in: &str, name: &str) -> Vec<u8> {
    while let Some(at) = memchr::memmem::find(&zip, stand_in.as_bytes()) {
        zip[at..][..stand_in.len()].copy_from_slice(&encoding_rs::GBK.encode(name).0);
    }
    zip
}
