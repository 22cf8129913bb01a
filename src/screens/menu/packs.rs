//! A pack as one code: sharing one, and keeping one that came so.

use std::path::Path;

use bevy::prelude::*;

use super::shelf::Shelf;
use crate::{
    level::{SharedPack, pack, write},
    library::{Chapter, file_stem},
    platform::{Clipboard, site_address},
    session::{
        DataFolder, Place, Playlist, Saves, Screen, Show,
        exchange::import::{Incoming, import},
    },
    text::tr,
    theme::*,
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share).add_observer(keep);
    app.add_systems(Update, show_buttons.in_set(Show(Screen::Menu)));
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
#[require(Displayed(false))]
pub(super) enum PackAction {
    Share,
    /// In My levels.
    Keep,
}

pub(super) fn pack_buttons(layout: Layout) -> impl Bundle {
    let label = if layout.is_wide() { tr!("share-pack") } else { String::new() };
    let share = (button(PackAction::Share, Icon::Share, label), AccessibleLabel(tr!("share-pack")));
    (row(4.0), children![word_button(PackAction::Keep, tr!("keep-pack")), share])
}

fn can_be_shared(shelf: &Shelf) -> bool {
    let chapter = shelf.current();
    let is_a_folder = chapter.folder.is_some() && !shelf.is_deleted();
    (chapter.is_shared || is_a_folder) && !chapter.levels.is_empty()
}

fn show_buttons(mut buttons: Query<(&PackAction, &mut Displayed)>, shelf: Res<Shelf>) {
    for (action, mut displayed) in &mut buttons {
        displayed.set_if_neq(Displayed(match action {
            PackAction::Share => can_be_shared(&shelf),
            PackAction::Keep => shelf.current().is_shared,
        }));
    }
}

fn share(
    action: On<PackAction>,
    shelf: Res<Shelf>,
    mut clipboard: Clipboard,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if *action != PackAction::Share {
        return;
    } else if !can_be_shared(&shelf) {
        return notice.warn(tr!("no-pack-to-share"));
    }
    match (shelf.current().to_shared(), site_address()) {
        (Err(error), _) => _ = commands.spawn(refusal(&error)),
        (Ok(pack), site) => {
            let report = tr!("copied-pack", levels = pack.levels.len(), link = site.is_some());
            let text = site.map_or(pack.code.to_string(), |site| site + &pack.fragment());
            copy_and_report(&mut clipboard, &mut notice, text, report);
        }
    }
}

fn keep(
    action: On<PackAction>,
    data: Res<DataFolder>,
    mut shelf: ResMut<Shelf>,
    mut place: ResMut<Place>,
    mut saves: ResMut<Saves>,
    mut notice: ResMut<Notice>,
) {
    let shared = shelf.shared.clone().filter(|_| shelf.current().is_shared);
    let (PackAction::Keep, Some(shared)) = (*action, shared) else {
        return;
    };
    let imported = import(&files_of(&shared), data.my_levels().as_deref(), &mut saves);
    if let Some(error) = imported.left_out.first() {
        return notice.warn(first_problem(error));
    }
    shelf.shared = None;
    place.playlist = Playlist::Usual;
    shelf.read_again();
    let is_it = |chapter: &Chapter| {
        chapter.folder.is_some() && chapter.folder.as_ref() == imported.packs.first()
    };
    if let Some(kept) = shelf.chapters.iter().position(|chapter| is_it(chapter)) {
        shelf.choose_chapter(kept);
    }
    notice.say(tr!("kept-pack"));
}

/// Numbered, which keeps their order.
fn files_of(shared: &SharedPack) -> Vec<Incoming> {
    let folder = file_stem(&shared.pack.name);
    let file = |name: &str, text: String| Incoming {
        name: Path::new(&folder).join(name),
        bytes: text.into_bytes(),
    };
    let mut files = vec![file(pack::FILE, write::pack_ron(&shared.pack))];
    for (number, level) in (1..).zip(&shared.levels) {
        files.push(file(&format!("{number:02}-{}.ron", file_stem(&level.name)), write::ron(level)));
    }
    files
}
