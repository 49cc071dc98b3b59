//! The encoding of text that does not declare one.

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
