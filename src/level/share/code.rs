//! A whole level as a short word that is safe in a URL. `docs/formats.md` gives the format.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use crate::{
    level::{
        Fault, Level,
        limits::{MAX_CHARACTERS, MAX_MEBIBYTES, MAX_SHARK_SIZE, MAX_SIDE, VERSION},
    },
    rules::{Board, Cell, SharkState, Size, Tile},
    words::cropped,
};

/// Eight cells of three bits each make three bytes.
const CELLS_PER_GROUP: usize = 8;
const BYTES_PER_GROUP: usize = 3;
const BEST_COMPRESSION: u8 = 9;

pub(crate) fn encode(level: &Level) -> String {
    seal(level.version(), &bytes_of(level))
}

pub(super) fn bytes_of(level: &Level) -> Vec<u8> {
    let (size, shark) = (level.board.size(), level.shark);
    let mut bytes = Vec::new();
    for number in [size.rows, size.cols, shark.cell.row, shark.cell.col, shark.size as usize] {
        push_number(&mut bytes, number as u64);
    }
    push_time(&mut bytes, level.expected_seconds);
    push_text(&mut bytes, &level.name);
    push_text(&mut bytes, &level.description);
    push_time(&mut bytes, level.expected_best);
    push_text(&mut bytes, &level.author);
    push_text(&mut bytes, &level.hint);
    for number in level.prize.iter().flat_map(|cell| [cell.row, cell.col]) {
        push_number(&mut bytes, number as u64);
    }
    for group in level.board.codes().chunks(CELLS_PER_GROUP) {
        let bits = group.iter().rfold(0, |bits, &code| bits << 3 | u32::from(code));
        bytes.extend(&bits.to_le_bytes()[..BYTES_PER_GROUP]);
    }
    bytes
}

pub(crate) fn seal(version: u64, bytes: &[u8]) -> String {
    format!("bs{version}_{}", packed(bytes))
}

pub(super) fn packed(bytes: &[u8]) -> String {
    let mut packed = compress_to_vec(bytes, BEST_COMPRESSION);
    packed.extend(crc32fast::hash(&packed).to_le_bytes());
    BASE64.encode(packed)
}

/// Whether a word starts as a code of any version does.
pub(crate) fn is_code(word: &str) -> bool {
    version_and_body("bs", word).is_some()
}

pub(super) fn version_and_body<'a>(prefix: &str, word: &'a str) -> Option<(&'a str, &'a str)> {
    let (version, body) = word.strip_prefix(prefix)?.split_once('_')?;
    let is_number = !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some((version, body))
}

pub(crate) fn decode(code: &str) -> Result<Level, Fault> {
    let (version, body) = version_and_body("bs", code).ok_or(Fault::BrokenCode)?;
    let Ok(version @ 1..=VERSION) = version.parse() else {
        return Err(Fault::NewerCode(cropped(version, 20)));
    };
    let bytes = unpacked(body)?;
    let mut reader = Reader(&bytes);
    let level = reader.level(version)?;
    if reader.0.is_empty() { Ok(level) } else { Err(Fault::BrokenCode) }
}

pub(super) fn unpacked(body: &str) -> Result<Vec<u8>, Fault> {
    let sealed = BASE64.decode(body).map_err(|_| Fault::BrokenCode)?;
    let (packed, checksum) = sealed.split_last_chunk().ok_or(Fault::BrokenCode)?;
    if crc32fast::hash(packed).to_le_bytes() != *checksum {
        return Err(Fault::BrokenCode);
    }
    match decompress_to_vec_with_limit(packed, (MAX_MEBIBYTES << 20) as usize) {
        Ok(bytes) => Ok(bytes),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Fault::TooManyBytes),
        Err(_) => Err(Fault::BrokenCode),
    }
}

fn push_time(bytes: &mut Vec<u8>, time: Option<u64>) {
    push_number(bytes, time.is_some().into());
    if let Some(seconds) = time {
        push_number(bytes, seconds);
    }
}

pub(super) fn push_text(bytes: &mut Vec<u8>, text: &str) {
    push_number(bytes, text.len() as u64);
    bytes.extend(text.as_bytes());
}

/// LEB128: seven bits to a byte, the lowest first.
pub(super) fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// The bytes that are still to be read.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn level(&mut self, version: u64) -> Result<Level, Fault> {
        let size = Size::new(self.count()?, self.count()?);
        if size.longest_side() > MAX_SIDE {
            return Err(Fault::SideTooLong);
        }
        let (shark, shark_size) = (Cell::new(self.count()?, self.count()?), self.number()?);
        let mut level = Level::lone_shark("");
        level.expected_seconds = self.time()?;
        level.name = self.text("name")?;
        level.description = self.text("description")?;
        if version >= 2 {
            level.expected_best = self.time()?;
            level.author = self.text("author")?;
            level.hint = self.text("hint")?;
        }
        let prize = if version >= 3 { Some(Cell::new(self.count()?, self.count()?)) } else { None };
        if !size.contains(shark) || !(1..=MAX_SHARK_SIZE.into()).contains(&shark_size) {
            return Err(Fault::BrokenCode);
        }
        let board = self.board(size)?;
        let level =
            Level { board, prize, shark: SharkState::new(shark, shark_size as u32), ..level };
        let is_sound = level.board.tile(shark) == Tile::Water
            && prize.is_none_or(|cell| level.has_fish_at(cell));
        if is_sound { Ok(level) } else { Err(Fault::BrokenCode) }
    }

    fn time(&mut self) -> Result<Option<u64>, Fault> {
        Ok(if self.number()? == 0 { None } else { Some(self.number()?) })
    }

    fn board(&mut self, size: Size) -> Result<Board, Fault> {
        let bytes = self.take(size.area().div_ceil(CELLS_PER_GROUP) * BYTES_PER_GROUP)?;
        let codes = bytes.as_chunks().0.iter().flat_map(|&[low, middle, high]| {
            let bits = u32::from_le_bytes([low, middle, high, 0]);
            (0..CELLS_PER_GROUP).map(move |cell| (bits >> (3 * cell) & 0b111) as u8)
        });
        Ok(Board::from_codes(size, codes.take(size.area()).collect()))
    }

    pub fn text(&mut self, field: &'static str) -> Result<String, Fault> {
        let length = self.count()?;
        let text = str::from_utf8(self.take(length)?).map_err(|_| Fault::BrokenCode)?;
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(Fault::TooManyCharacters(field));
        }
        Ok(text.to_owned())
    }

    pub fn count(&mut self) -> Result<usize, Fault> {
        self.number()?.try_into().map_err(|_| Fault::BrokenCode)
    }

    pub fn number(&mut self) -> Result<u64, Fault> {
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
