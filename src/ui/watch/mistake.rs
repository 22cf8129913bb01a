//! `--mistake`: stops where the mistaken shark parts from the right one, and says why.

use bevy::prelude::*;

use crate::{
    sim::{Hunt, Playback, Seek},
    ui::{Analysis, Session, banner::Banner},
    view::Marks,
};

pub(super) fn stop_at_parting(
    session: Res<Session>,
    analysis: Res<Analysis>,
    hunt: Res<Hunt>,
    mut stopped: Local<bool>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
    mut marks: ResMut<Marks>,
    mut banner: ResMut<Banner>,
) {
    let (Some(mistake), Some(parting)) = (session.mistake, analysis.parting.get()) else {
        return;
    };
    if matches!(*banner, Banner::None) {
        *stopped = false;
        let difference =
            parting.as_ref().map_or("This mistake makes no difference on this level.", |parting| {
                &parting.difference
            });
        *banner = Banner::Lesson {
            title: format!("{mistake} (the violet shark). {difference}"),
            body: mistake.advice().to_owned(),
        };
    }
    let Some(parting) = parting else {
        return;
    };
    let reached = hunt.seconds() >= parting.second;
    if reached && !*stopped && !playback.paused {
        (playback.paused, *seek) = (true, Seek::To(parting.second));
    }
    *stopped = reached;
    marks.mistaken =
        if hunt.seconds() == parting.second { parting.wrong_path.clone() } else { Vec::new() };
}
