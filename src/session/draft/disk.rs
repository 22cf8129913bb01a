//! Follows the draft's file when another program saves it.

use bevy::prelude::*;

use super::model::{Disk, Draft};
use crate::{
    input::{AnyAction, Typing},
    session::{Arrival, FileSaved, Place, Present, ReloadDraft, Screen, enter_place, enter_screen},
    text::tr,
    theme::{Banner, Notice},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, show_trouble.in_set(Present));
    app.add_observer(|_: On<FileSaved>, mut commands: Commands| {
        commands.queue(|world: &mut World| look_at_file(world, false));
    });
    app.add_observer(|_: On<ReloadDraft>, mut commands: Commands| {
        commands.queue(|world: &mut World| look_at_file(world, true));
    });
}

fn look_at_file(world: &mut World, over_edits: bool) {
    let Some(mut draft) = world.get_resource_mut::<Draft>() else {
        return;
    };
    let had_board = draft.has_board();
    let has_reloaded = draft.follow_file(over_edits);
    world.insert_resource(Banner::None);
    if !has_reloaded {
        return;
    }
    let mut place = world.resource_mut::<Place>();
    if place.screen != Screen::Edit {
        place.arrival = Arrival::FromStart;
        return enter_place(world);
    }
    // A field that is being typed in still holds the old text, and would put it back.
    world.resource_mut::<Typing>().field = None;
    world.resource_mut::<Notice>().say(tr!("draft-reloaded"));
    if !had_board {
        enter_screen(world);
    }
}

fn show_trouble(draft: If<Res<Draft>>, mut banner: ResMut<Banner>) {
    match (&*banner, &draft.disk) {
        (Banner::None, Disk::Broken(error)) => *banner = Banner::Error(error.clone()),
        (Banner::None, Disk::Changed) => {
            let (words, label) = (tr!("changed-on-disk"), tr!("reload"));
            *banner = Banner::Offer { words, label, action: AnyAction::new(ReloadDraft) };
        }
        _ => {}
    }
}
