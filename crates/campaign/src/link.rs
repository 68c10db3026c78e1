//! A file, packed into a link.
//!
//! The code is a version digit, the file deflated and in URL-safe base64, and a CRC-32 of those in
//! hexadecimal. So it needs no escapes, and ends in a letter or a digit.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use crate::file::{self, Contents, Unreadable};
use crate::format1;
use crate::model::Campaign;
use crate::shared::Shared;

const VERSION: &str = "2";
/// Text that most links contain, which both ends know. It is part of the format: never edit it.
const DICTIONARY: &[u8] = include_bytes!("link-dictionary.txt");
const CHECKSUM_DIGITS: usize = 8;

/// The longest link that chat apps take, in characters.
pub const LONGEST_IN_CHAT: usize = 2000;
/// The longest code that a campaign is handed over in. Past it, a file is given.
pub const LONGEST_HAND_OVER: usize = 30_000;
/// The most bytes that a link may be, packed or unpacked.
const LARGEST: usize = 2_000_000;

pub fn encode(shared: &Shared) -> String {
    seal(&deflate(file::export_shared(shared).as_bytes()))
}

pub fn decode(code: &str) -> Result<Shared, Unreadable> {
    unpack(code)?.shared.ok_or_else(damaged)
}

/// The code for one campaign's export, secrets and all, unless it would be too long.
pub fn encode_campaign(export: &str) -> Option<String> {
    let code = (export.len() <= LARGEST).then(|| seal(&deflate(export.as_bytes())));
    code.filter(|code| code.len() <= LONGEST_HAND_OVER)
}

pub fn decode_campaign(code: &str) -> Result<Campaign, Unreadable> {
    let mut campaigns = unpack(code)?.campaigns;
    campaigns.pop().filter(|_| campaigns.is_empty()).ok_or_else(damaged)
}

fn damaged() -> Unreadable {
    Unreadable::Damaged("Part of it is missing or changed. Ask for the link again.".into())
}

/// Reads a code, less any punctuation that a chat message left on its end.
pub(crate) fn unpack(code: &str) -> Result<Contents, Unreadable> {
    if code.len() > LARGEST {
        return Err(Unreadable::TooLarge);
    }
    let in_code = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let code =
        code.split(|letter| !in_code(letter)).next().unwrap_or(code).trim_end_matches(['-', '_']);
    let (body, sum) = code.split_at(code.len().saturating_sub(CHECKSUM_DIGITS));
    if body.is_empty() || sum != checksum(body) {
        return Err(damaged());
    }
    let (dictionary, packed) = match body.split_at(1) {
        ("1", packed) => (format1::LINK_DICTIONARY, packed),
        (VERSION, packed) => (DICTIONARY, packed),
        _ => return Err(Unreadable::Newer),
    };
    let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;

    let mut text = vec![0; dictionary.len() + LARGEST];
    text[..dictionary.len()].copy_from_slice(dictionary);
    let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, _, length) =
        decompress(&mut DecompressorOxide::new(), &packed, &mut text, dictionary.len(), flags);
    match status {
        TINFLStatus::Done => {
            let text =
                str::from_utf8(&text[dictionary.len()..][..length]).map_err(|_| damaged())?;
            file::import(text)
        }
        TINFLStatus::HasMoreOutput => Err(Unreadable::TooLarge),
        _ => Err(damaged()),
    }
}

/// Raw deflate that may refer back into the dictionary, whose own blocks are dropped.
fn deflate(text: &[u8]) -> Vec<u8> {
    let mut compressor =
        Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, -15, 0)));
    let mut packed = Vec::new();
    for (part, flush) in [(DICTIONARY, TDEFLFlush::Sync), (text, TDEFLFlush::Finish)] {
        packed.clear();
        compress_to_output(&mut compressor, part, flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
    }
    packed
}

fn seal(packed: &[u8]) -> String {
    let body = format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(packed));
    format!("{body}{}", checksum(&body))
}

fn checksum(body: &str) -> String {
    format!("{:08x}", file::checksum(body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_a_deflate_bomb() {
        let bomb = seal(&deflate(&vec![b' '; LARGEST + 1]));
        assert!(bomb.len() < 4000);
        assert_eq!(decode(&bomb), Err(Unreadable::TooLarge));
    }

    #[test]
    fn refuses_deep_nesting() {
        let nested =
            format!(r#"{{"format":"enchantry","version":2,"shared":{}"#, "[".repeat(100_000));
        assert!(matches!(decode(&seal(&deflate(nested.as_bytes()))), Err(Unreadable::Damaged(_))));
    }

    #[test]
    fn knows_a_newer_link() {
        assert_eq!(decode(&format!("3AAAA{}", checksum("3AAAA"))), Err(Unreadable::Newer));
    }
}
