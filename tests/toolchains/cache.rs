//! What is kept between builds saves time, and changes no result.

use std::fs;

use serde_json::Value;

use crate::command::{dungeon_with, files_in};

#[test]
fn a_damaged_cache_changes_no_verdict() {
    for (source, extension) in [("arrays.c", "o"), ("contest.cpp", "gch"), ("Nodes.java", "jsa")] {
        let cache = tempfile::tempdir().unwrap();
        let verdict = || {
            let variables = [("DUNGEON_CACHE", cache.path().to_str().unwrap())];
            let args = ["check", "--json", "--cases=0", source];
            let ran = dungeon_with(&variables, "benches/patches/right".as_ref(), &args, "");
            serde_json::from_str::<Value>(&ran.exits(0)).unwrap()["verdict"].clone()
        };
        // A product is made when it is needed for the second time.
        assert_eq!([verdict(), verdict()], ["AC", "AC"], "{source}");

        let mut products = files_in(cache.path().join("dungeon-headers"));
        products.retain(|file| file.extension().is_some_and(|own| own == extension));
        assert!(!products.is_empty(), "{source}");
        for product in products {
            fs::remove_file(&product).unwrap();
            fs::write(product, "\0damaged").unwrap();
        }
        assert_eq!(verdict(), "AC", "{source}");
    }
}
