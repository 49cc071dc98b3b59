//! The encoding of text that does not declare one.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Chinese Windows writes GBK, in files and in the names in a zip. One short piece of GBK can
/// happen to be valid UTF-8, so the encoding is guessed from all the pieces together.
pub fn encoding_of(pieces: impl IntoIterator<Item: AsRef<[u8]>>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for piece in pieces {
        detector.feed(&[piece.as_ref(), b"\n"].concat(), false);
    }
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

/// The text, and its encoding. A byte order mark overrules the guess, and is removed.
pub fn decoded(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let (text, encoding, _) = encoding_of([bytes]).decode(bytes);
    (text, encoding)
}

#[test]
fn even_a_short_comment_in_gbk_is_read_as_that() {
    for comment in
        ["北", "步数", "判重", "队列", "南", "入队", "岩浆", "輸入", "宽搜", "走", "標記"]
    {
        let line = format!("int n; // {comment}\n");
        let saved = encoding_rs::GBK.encode(&line).0;
        let looks_like_utf_8 = str::from_utf8(&saved).is_ok();
        assert!(looks_like_utf_8 || decoded(&saved).0 == line, "{comment}");
    }
}
