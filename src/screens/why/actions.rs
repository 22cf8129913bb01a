//! Typing what a program printed, by keys or on the screen's own keypad.

use bevy::prelude::*;

use super::page::Page;
use crate::{
    input::{Chord, Key, Keymap},
    level::write,
    platform::{Clipboard, Pasted},
    session::{Go, Place, Screen, Sharing, reset},
    text::{paste_failure, tr},
    theme::*,
};

/// No answer has more.
const MOST_DIGITS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .init_resource::<TypedNumber>()
        .add_observer(carry_out)
        .add_observer(type_pasted);
    app.add_systems(OnExit(Screen::Why), (reset::<TypedNumber>, reset::<Page>));
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum WhyAction {
    Type(char),
    Erase,
    Enter,
    Hang,
    Crash,
    CopyBoard,
    Watch,
    Back,
    Restart,
}

/// The number so far.
#[derive(Resource, Default)]
pub(super) struct TypedNumber(pub String);

pub(super) fn keymap() -> Keymap {
    use WhyAction::*;
    let keymap = Keymap::default()
        .line(tr!("keys-type-number"), ('0'..='9').map(|digit| (digit, Type(digit))))
        .called(tr!("input-0-to-9"))
        .also('-', Type('-'))
        .also(Key::Backspace, Erase)
        .repeating()
        .also(Chord::control('V'), Sharing::Paste)
        .line(tr!("keys-give-number"), [(Key::Enter, Enter)])
        .line(tr!("it-hangs"), [('H', Hang)])
        .line(tr!("it-crashes"), [('X', Crash)])
        .line(tr!("copy-board"), [('C'.into(), CopyBoard), (Chord::control('C'), CopyBoard)])
        .line(tr!("keys-watch-mistake"), [('W', Watch)])
        .line(tr!("keys-take-back"), [('Z', Back)])
        .line(tr!("restart"), [('R', Restart)])
        .camera_gestures()
        .line(tr!("menu"), [(Key::Escape, Go::MENU)]);
    with_more_and_help(keymap)
}

fn carry_out(
    action: On<WhyAction>,
    page: Res<Page>,
    mut place: ResMut<Place>,
    mut entry: ResMut<TypedNumber>,
    mut clipboard: Clipboard,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let answer = match *action {
        WhyAction::Type(character) => {
            if entry.0.len() < MOST_DIGITS && (character != '-' || entry.0.is_empty()) {
                entry.0.push(character);
            }
            return;
        }
        WhyAction::Erase => {
            entry.0.pop();
            return;
        }
        WhyAction::Back | WhyAction::Restart => return entry.0.clear(),
        WhyAction::CopyBoard => return copy_board(&page, &mut clipboard, &mut notice),
        WhyAction::Watch => {
            if let Some(lead) = page.leads.first() {
                commands.trigger(lead.go.clone());
            }
            return;
        }
        _ if !page.is_asking => return,
        WhyAction::Enter => match entry.0.parse::<i64>() {
            Ok(number) => number.to_string(),
            Err(_) => return notice.warn(tr!("type-a-number-first")),
        },
        WhyAction::Hang => "hang".to_owned(),
        WhyAction::Crash => "crash".to_owned(),
    };
    entry.0.clear();
    place.answers.push(answer);
}

/// As for the judge, the answer is the last line of what a program printed.
fn type_pasted(
    pasted: On<Pasted>,
    place: Res<Place>,
    mut entry: ResMut<TypedNumber>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let answer = match &pasted.0 {
        _ if place.screen != Screen::Why => return,
        Err(failure) => return notice.warn(paste_failure(failure)),
        Ok(text) => text.trim().lines().next_back().unwrap_or_default().trim(),
    };
    match answer.parse::<i64>() {
        Ok(number) if answer.len() <= MOST_DIGITS => {
            entry.0.clear();
            for digit in number.to_string().chars() {
                commands.trigger(WhyAction::Type(digit));
            }
        }
        _ => notice.warn(tr!("pasted-no-number")),
    }
}

fn copy_board(page: &Page, clipboard: &mut Clipboard, notice: &mut Notice) {
    match page.level.as_deref().map(write::text) {
        None => {}
        Some(Err(_)) => notice.warn(tr!("not-an-original-board")),
        Some(Ok(text)) => copy_and_report(clipboard, notice, text, tr!("copied-as-text")),
    }
}
