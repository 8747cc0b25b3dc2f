use std::borrow::Cow;

/// The bytes are not UTF-8, nor UTF-16 with its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotUnicode;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotUnicode> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') { Err(NotUnicode) } else { Ok(text) }
}
