//! The result of a day's puzzle, as a few lines to send. They give no move away.

use bevy::prelude::*;

use super::actions::PlayAction;
use crate::{
    level::{
        code,
        link::{Link, Verb},
    },
    platform::{Clipboard, site_address},
    progress::Day,
    session::{Analysis, OpenLevel, Place, Saves},
    text::tr,
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share_result);
}

fn share_result(
    action: On<PlayAction>,
    place: Res<Place>,
    open: Res<OpenLevel>,
    saves: Res<Saves>,
    analysis: Analysis,
    mut clipboard: Clipboard,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let (PlayAction::ShareResult, Some(day), Some(record), Some(best)) =
        (*action, place.playlist.day(), saves.record(&open.level), analysis.best_seconds())
    else {
        return;
    };
    let behind = record.seconds().saturating_sub(best);
    let lines = [
        tr!("daily-heading", date = day.date()),
        tr!(
            "daily-result",
            stars = u64::from(record.stars),
            seconds = record.seconds(),
            behind,
            helped = record.helped
        ),
        tr!("daily-streak", streak = saves.progress.streak(Day::today())),
    ]
    .join("\n");
    let code = code::encode(&open.level);
    let link = match site_address() {
        Some(site) => format!("{site}{}", Link::new(Verb::Play, code)),
        None => format!("baby-shark play {code}"),
    };
    copy_and_report(&mut clipboard, &mut notice, format!("{lines}\n{link}"), tr!("daily-copied"));
    commands.spawn(message(tr!("daily-share-title"), lines, vec![Choice::close()]));
}
