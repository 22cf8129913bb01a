//! Bytes to text, however an editor or a program wrote them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes, from the first that is not ASCII, the encoding is guessed by. Guessing is slow.
const SAMPLE: usize = 1 << 14;

pub(crate) struct Decoded {
    pub text: String,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
    /// Whether some bytes fitted no character, and stand as U+FFFD.
    pub is_damaged: bool,
}

pub(crate) fn decode(bytes: &[u8]) -> Decoded {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // Most users are Korean, which decides a close call.
    let (text, encoding, is_damaged) =
        detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    let has_byte_order_mark = Encoding::for_bom(bytes).is_some();
    Decoded { text: text.into_owned(), encoding, has_byte_order_mark, is_damaged }
}

impl Decoded {
    /// With any byte order mark, which in a program's output is part of what it printed.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn into_marked_text(self) -> String {
        if self.has_byte_order_mark { format!("\u{FEFF}{}", self.text) } else { self.text }
    }

    /// Another text in this one's encoding, or in UTF-8 if that lacks one of its characters.
    pub fn encode_alike(&self, text: &str) -> Vec<u8> {
        let text = if self.has_byte_order_mark { &format!("\u{FEFF}{text}") } else { text };
        // The library reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        }
        if self.encoding == UTF_16BE {
            return text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        }
        match self.encoding.encode(text) {
            (bytes, _, false) => bytes.into_owned(),
            (.., true) => UTF_8.encode(text).0.into_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_korean_editors_save_is_read_and_written_back_alike() {
        let marked = "\u{FEFF}class 상어";
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let cp949 = b"class \xbb\xf3\xbe\xee";
        for bytes in [cp949, "class 상어".as_bytes(), marked.as_bytes(), &little, &big] {
            let decoded = decode(bytes);
            assert_eq!(decoded.text, "class 상어");
            assert_eq!(decoded.encode_alike("class 상어"), bytes);
        }
        assert_eq!(decode(cp949).encode_alike("상어 🦈"), "상어 🦈".as_bytes());
    }
}
