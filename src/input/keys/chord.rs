//! A key with its modifiers, and how a press is read as one on any keyboard layout.

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::KeyCode,
};

use crate::{rules::Direction, text::tr, workarounds::lost_modifiers::Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A capital letter, a digit or a symbol.
    Character(char),
    Arrow(Direction),
    Backspace,
    Delete,
    End,
    Enter,
    Escape,
    F1,
    Home,
    PageDown,
    PageUp,
    Space,
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(crate) key: Key,
    pub(crate) held: Modifiers,
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Self { key, held: Modifiers::default() }
    }
}

impl From<char> for Chord {
    fn from(character: char) -> Self {
        Key::Character(character).into()
    }
}

impl Chord {
    pub fn control(chord: impl Into<Self>) -> Self {
        let mut chord = chord.into();
        chord.held.control = true;
        chord
    }

    pub fn shift(chord: impl Into<Self>) -> Self {
        let mut chord = chord.into();
        chord.held.shift = true;
        chord
    }

    pub fn is_one_key(self) -> bool {
        self.held == Modifiers::default()
    }

    /// As buttons and the help show it.
    pub fn label(self) -> String {
        let control = if self.held.control { "Ctrl+" } else { "" };
        let shift = if self.held.shift { "Shift+" } else { "" };
        format!("{control}{shift}{}", self.key.label())
    }

    /// What a press may mean, the likelier first.
    ///
    /// A key means the character that it types, so a button's letter is right on every layout. Only
    /// a digit key, or one that types nothing in ASCII, also means what a US keyboard has there.
    pub(crate) fn readings(press: &KeyboardInput, held: Modifiers) -> Vec<Self> {
        let typed = Key::typed(&press.logical_key);
        let placed = character_at(press.key_code).filter(|character| {
            let is_foreign = matches!(press.logical_key, Logical::Character(_) | Logical::Dead(_));
            match typed {
                None => is_foreign,
                Some(Key::Character(typed)) => {
                    character.is_ascii_digit() && !typed.is_ascii_digit()
                }
                Some(_) => false,
            }
        });
        let keys = [typed, placed.map(Key::Character)].into_iter().flatten();
        keys.map(|key| {
            // Shift is how a digit or a symbol such as `?` was typed, so it is not part of the chord.
            let is_symbol = matches!(key, Key::Character(character) if !character.is_alphabetic());
            Self { key, held: Modifiers { shift: held.shift && !is_symbol, ..held } }
        })
        .collect()
    }
}

impl Key {
    fn typed(key: &Logical) -> Option<Self> {
        Some(match key {
            Logical::Character(text) => match *text.as_bytes() {
                [byte] if byte.is_ascii_graphic() => {
                    Self::Character(byte.to_ascii_uppercase().into())
                }
                _ => return None,
            },
            Logical::ArrowUp => Self::Arrow(Direction::Up),
            Logical::ArrowLeft => Self::Arrow(Direction::Left),
            Logical::ArrowRight => Self::Arrow(Direction::Right),
            Logical::ArrowDown => Self::Arrow(Direction::Down),
            Logical::Backspace => Self::Backspace,
            Logical::Delete => Self::Delete,
            Logical::End => Self::End,
            Logical::Enter => Self::Enter,
            Logical::Escape => Self::Escape,
            Logical::F1 => Self::F1,
            Logical::Home => Self::Home,
            Logical::PageDown => Self::PageDown,
            Logical::PageUp => Self::PageUp,
            Logical::Space => Self::Space,
            Logical::Tab => Self::Tab,
            _ => return None,
        })
    }

    fn label(self) -> String {
        match self {
            Self::Character(character) => character.to_string(),
            Self::Arrow(Direction::Up) => tr!("key-up"),
            Self::Arrow(Direction::Left) => tr!("key-left"),
            Self::Arrow(Direction::Right) => tr!("key-right"),
            Self::Arrow(Direction::Down) => tr!("key-down"),
            // These are printed on the keys, in the same letters everywhere.
            Self::Delete => "Del".to_owned(),
            Self::Escape => "Esc".to_owned(),
            Self::PageDown => "PgDn".to_owned(),
            Self::PageUp => "PgUp".to_owned(),
            named => format!("{named:?}"),
        }
    }
}

/// What a US keyboard has in a place.
fn character_at(place: KeyCode) -> Option<char> {
    match place {
        KeyCode::Minus => Some('-'),
        KeyCode::Equal => Some('='),
        KeyCode::BracketLeft => Some('['),
        KeyCode::BracketRight => Some(']'),
        // The others are named after it, as `KeyA` and `Digit1` are.
        _ => {
            format!("{place:?}").trim_start_matches("Key").trim_start_matches("Digit").parse().ok()
        }
    }
}
