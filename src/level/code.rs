//! A whole level as a short word that is safe in a URL. `docs/levels.md` gives the format.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{
    fault::Fault,
    limits::{MAX_MEBIBYTES, MAX_SHARK_SIZE, MAX_SIDE},
    model::Level,
};
use crate::{
    rules::{Board, Cell, Size, Tile},
    words::cropped,
};

const VERSION: &str = "1";
/// Eight cells of three bits each make three bytes.
const CELLS_PER_GROUP: usize = 8;
const BYTES_PER_GROUP: usize = 3;
const BEST_COMPRESSION: u8 = 9;

pub(crate) fn encode(level: &Level) -> String {
    let (size, shark) = (level.board.size(), level.shark);
    let mut bytes = Vec::new();
    for number in [size.rows, size.cols, shark.cell.row, shark.cell.col, shark.size as usize] {
        push_number(&mut bytes, number as u64);
    }
    push_number(&mut bytes, level.expected_seconds.is_some().into());
    if let Some(seconds) = level.expected_seconds {
        push_number(&mut bytes, seconds);
    }
    for text in [&level.name, &level.description] {
        push_number(&mut bytes, text.len() as u64);
        bytes.extend(text.as_bytes());
    }
    for group in level.board.codes().chunks(CELLS_PER_GROUP) {
        let bits = group.iter().rfold(0, |bits, &code| bits << 3 | u32::from(code));
        bytes.extend(&bits.to_le_bytes()[..BYTES_PER_GROUP]);
    }
    seal(&bytes)
}

pub(super) fn seal(bytes: &[u8]) -> String {
    let mut packed = compress_to_vec(bytes, BEST_COMPRESSION);
    packed.extend(crc32fast::hash(&packed).to_le_bytes());
    format!("bs{VERSION}_{}", BASE64.encode(packed))
}

/// Whether a word starts as a code of any version does.
pub(super) fn is_code(word: &str) -> bool {
    version_and_body(word).is_some()
}

fn version_and_body(word: &str) -> Option<(&str, &str)> {
    let (version, body) = word.strip_prefix("bs")?.split_once('_')?;
    let is_number = !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some((version, body))
}

pub(super) fn decode(code: &str) -> Result<Level, Fault> {
    let (version, body) = version_and_body(code).ok_or(Fault::BrokenCode)?;
    if version != VERSION {
        return Err(Fault::NewerCode(cropped(version, 20)));
    }
    let sealed = BASE64.decode(body).map_err(|_| Fault::BrokenCode)?;
    let (packed, checksum) = sealed.split_last_chunk().ok_or(Fault::BrokenCode)?;
    if crc32fast::hash(packed).to_le_bytes() != *checksum {
        return Err(Fault::BrokenCode);
    }
    match decompress_to_vec_with_limit(packed, (MAX_MEBIBYTES << 20) as usize) {
        Ok(bytes) => Reader(&bytes).level(),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Fault::TooManyBytes),
        Err(_) => Err(Fault::BrokenCode),
    }
}

/// LEB128: seven bits to a byte, the lowest first.
fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn level(mut self) -> Result<Level, Fault> {
        let size = Size::new(self.count()?, self.count()?);
        if size.longest_side() > MAX_SIDE {
            return Err(Fault::SideTooLong);
        }
        let (shark, shark_size) = (Cell::new(self.count()?, self.count()?), self.number()?);
        let expected_seconds = if self.number()? == 0 { None } else { Some(self.number()?) };
        let (name, description) = (self.text()?, self.text()?);
        if !size.contains(shark) || !(1..=MAX_SHARK_SIZE.into()).contains(&shark_size) {
            return Err(Fault::BrokenCode);
        }
        let board = self.board(size)?;
        if board.tile(shark) != Tile::Water || !self.0.is_empty() {
            return Err(Fault::BrokenCode);
        }
        let mut level = Level { description, expected_seconds, ..Level::new(name, board, shark) };
        level.shark.size = shark_size as u32;
        Ok(level)
    }

    fn board(&mut self, size: Size) -> Result<Board, Fault> {
        let bytes = self.take(size.area().div_ceil(CELLS_PER_GROUP) * BYTES_PER_GROUP)?;
        let codes = bytes.as_chunks().0.iter().flat_map(|&[low, middle, high]| {
            let bits = u32::from_le_bytes([low, middle, high, 0]);
            (0..CELLS_PER_GROUP).map(move |cell| (bits >> (3 * cell) & 0b111) as u8)
        });
        Ok(Board::from_codes(size, codes.take(size.area()).collect()))
    }

    fn text(&mut self) -> Result<String, Fault> {
        let length = self.count()?;
        String::from_utf8(self.take(length)?.to_vec()).map_err(|_| Fault::BrokenCode)
    }

    fn count(&mut self) -> Result<usize, Fault> {
        self.number()?.try_into().map_err(|_| Fault::BrokenCode)
    }

    fn number(&mut self) -> Result<u64, Fault> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.take(1)?[0];
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Fault::BrokenCode)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..length).ok_or(Fault::BrokenCode)
    }
}
