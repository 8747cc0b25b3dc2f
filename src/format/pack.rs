//! The packed key of a share link: `<format digit><base64url of deflated text><CRC-32 in hex>`.
//!
//! The text is the ruleset's version, a line break, and a save of one character if the link has a bag.
//! A patch and the sender's own ruleset are packed in the same way, each under a key of its own.
//! The checksum also covers the link's readable keys, so a cut or an edit anywhere is noticed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::{deflate, inflate};

use super::save::{self, SaveError};
use crate::model::{Character, Roster, Ruleset, limits};

const FORMAT: char = '1';
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const CHECKSUM_DIGITS: usize = 8;
const COMPRESSION_LEVEL: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The version of the rules that the link was made under.
    pub rules_version: String,
    /// Its plan is left out, since the readable keys hold that.
    pub character: Option<Character>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackError {
    Damaged,
    Newer,
}

/// Makes a deflate stream.
pub type Deflate = fn(&[u8]) -> Vec<u8>;

/// For links that people pass on.
pub fn compressed(bytes: &[u8]) -> Vec<u8> {
    deflate::compress_to_vec(bytes, COMPRESSION_LEVEL)
}

/// Blocks that are stored as they are, so that the page's first download needs no compressor.
pub fn uncompressed(bytes: &[u8]) -> Vec<u8> {
    let (mut stream, blocks) = (Vec::new(), bytes.len().div_ceil(u16::MAX.into()));
    for (position, block) in bytes.chunks(u16::MAX.into()).enumerate() {
        let [low, high] = (block.len() as u16).to_le_bytes();
        stream.extend_from_slice(&[u8::from(position + 1 == blocks), low, high, !low, !high]);
        stream.extend_from_slice(block);
    }
    stream
}

pub fn write(rules: &Ruleset, pack: &Pack, readable: &str, deflate: Deflate) -> String {
    let roster = |character: &Character| Roster::new(vec![Character { id: 0, plan: None, ..character.shared() }]);
    let save = pack.character.as_ref().map(|character| save::write(rules, &roster(character))).unwrap_or_default();
    seal(&format!("{}\n{save}", pack.rules_version), readable, deflate)
}

pub fn seal(text: &str, readable: &str, deflate: Deflate) -> String {
    let body = format!("{FORMAT}{}", URL_SAFE_NO_PAD.encode(deflate(text.as_bytes())));
    format!("{body}{}", checksum(&body, readable))
}

pub fn unseal(packed: &str, readable: &str) -> Result<String, PackError> {
    let parts = packed.split_at_checked(packed.len().saturating_sub(CHECKSUM_DIGITS));
    let (body, _) = parts.filter(|(body, sum)| *sum == checksum(body, readable)).ok_or(PackError::Damaged)?;
    unpacked(body.strip_prefix(FORMAT).ok_or(PackError::Newer)?).ok_or(PackError::Damaged)
}

pub fn read(rules: &Ruleset, packed: &str, readable: &str) -> Result<Pack, PackError> {
    let text = unseal(packed, readable)?;
    let (rules_version, save) = text.rsplit_once('\n').ok_or(PackError::Damaged)?;
    let character = match (!save.is_empty()).then(|| save::read(rules, save)) {
        None => None,
        Some(Ok(roster)) => Some(roster.characters()[0].clone()),
        Some(Err(SaveError::Newer)) => return Err(PackError::Newer),
        Some(Err(_)) => return Err(PackError::Damaged),
    };
    Ok(Pack { rules_version: rules_version.to_owned(), character })
}

fn unpacked(encoded: &str) -> Option<String> {
    let deflated = URL_SAFE_NO_PAD.decode(encoded).ok()?;
    String::from_utf8(inflate::decompress_to_vec_with_limit(&deflated, limits::FILE_BYTES).ok()?).ok()
}

/// Tells a file from an edited copy of it.
pub fn fingerprint(file: &str) -> String {
    checksum(file, "")
}

pub fn fingerprint_of<'a>(contents: impl Iterator<Item = &'a [u8]>) -> String {
    let mut sum = CHECKSUM.digest();
    contents.for_each(|bytes| sum.update(bytes));
    format!("{:0CHECKSUM_DIGITS$x}", sum.finalize())
}

fn checksum(body: &str, readable: &str) -> String {
    fingerprint_of([format!("{body}&{readable}").as_bytes()].into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::ruleset::default_rules;

    fn sealed(body: &str) -> Result<Pack, PackError> {
        read(default_rules(), &format!("{body}{}", checksum(body, "")), "")
    }

    #[test]
    fn a_sound_link_of_a_later_format_is_newer_and_not_damaged() {
        assert_eq!(sealed("2anything"), Err(PackError::Newer));
    }

    #[test]
    fn compressed_and_uncompressed_packs_read_back_alike_at_any_length() {
        for length in [1, 65_534, 65_535, 65_536, 200_000] {
            let text = "x".repeat(length);
            assert_eq!(
                [uncompressed, compressed].map(|deflate| unseal(&seal(&text, "", deflate), "")),
                [Ok(text.clone()), Ok(text)]
            );
        }
    }

    #[test]
    fn a_small_link_cannot_inflate_past_the_limit() {
        let text = "v".repeat(limits::FILE_BYTES) + "\n";
        let bomb = URL_SAFE_NO_PAD.encode(deflate::compress_to_vec(text.as_bytes(), 1));
        assert_eq!(sealed(&format!("1{bomb}")), Err(PackError::Damaged));
    }
}
