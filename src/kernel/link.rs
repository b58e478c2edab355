//! A replay packed for a URL: `replay1.` and then its JSON, deflated and in base64url. The zlib
//! checksum tells a link that was cut off or altered from a whole one.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Message, msg};

pub(super) const PREFIX: &str = "replay";
const VERSION: u32 = 1;
/// Common servers refuse an address of more than 8 KB.
pub(crate) const MAX_QUERY_CHARACTERS: usize = 6000;
/// Far more than fits any link that a server accepts.
pub(crate) const MAX_MEGABYTES: usize = 4;

pub(crate) fn pack(json: &str) -> String {
    format!("{PREFIX}{VERSION}.{}", deflate(json))
}

pub(crate) fn deflate(json: &str) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 9))
}

/// `packed` is what follows [`PREFIX`].
pub(super) fn unpack(packed: &str) -> Result<String, Message> {
    let damaged = || msg!("error-link-damaged");
    let (version, data) = packed.split_once('.').ok_or_else(damaged)?;
    let version: u32 = version.parse().map_err(|_| damaged())?;
    if version > VERSION {
        return Err(msg!("error-replay-newer", version = version, supported = VERSION));
    }
    inflate(data, MAX_MEGABYTES, damaged)
}

pub(crate) fn inflate(
    data: &str,
    megabytes: usize,
    damaged: impl Fn() -> Message,
) -> Result<String, Message> {
    let deflated = BASE64.decode(data.trim()).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&deflated, megabytes << 20) {
        Ok(json) => String::from_utf8(json).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(msg!("error-too-large", megabytes = megabytes))
        }
        Err(_) => Err(damaged()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_comes_back_whole_or_not_at_all() {
        let json = r#"{"format":"agent-arcade-replay","version":1,"actions":"up*3 left down"}"#;
        let packed = pack(json)[PREFIX.len()..].to_owned();
        assert_eq!(unpack(&packed).as_deref(), Ok(json));
        for at in 2..packed.len() {
            assert!(unpack(&packed[..at]).is_err());
            let altered = format!("{}A{}", &packed[..at], &packed[at + 1..]);
            assert!(unpack(&altered).ok().is_none_or(|read| read == json));
        }
        assert_eq!(unpack(&packed.replacen('1', "2", 1)).unwrap_err().key(), "error-replay-newer");
        assert_eq!(
            unpack(&pack(&" ".repeat(5 << 20))[PREFIX.len()..]).unwrap_err().key(),
            "error-too-large"
        );
    }
}
