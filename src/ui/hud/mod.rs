//! What watching and playing share: the top bar and the shark's figures.

mod figures;

use bevy::prelude::*;
pub(super) use figures::figures;

use super::{
    Action, Saves, Screen, Session, Ui, in_level,
    layout::{heading, top_bar},
    widgets::{Lit, button, set_text},
};
use crate::{
    sim::{Hunt, Playback},
    view::{Framing, Icon},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_heading, light_buttons, figures::show_figures).run_if(in_level).in_set(Ui::React),
    );
}

#[derive(Component)]
enum Heading {
    Name,
    Detail,
}

pub(super) fn level_bar() -> impl Bundle {
    (
        top_bar(),
        children![
            button(Action::Menu, Icon::Menu, ""),
            button(Action::PreviousLevel, Icon::Previous, ""),
            button(Action::NextLevel, Icon::Next, ""),
            heading(Heading::Name, Heading::Detail),
            button(Action::Watch, Icon::Eye, "Watch"),
            button(Action::Play, Icon::Gamepad, "Play"),
            button(Action::Edit, Icon::Edit, "Edit"),
            button(Action::Help, Icon::Help, ""),
        ],
    )
}

/// The level's line of teaching, for the status line.
pub(super) fn description(session: &Session) -> Option<String> {
    Some(cropped(&session.level.description, 200)).filter(|description| !description.is_empty())
}

fn show_heading(
    mut texts: Query<(&Heading, &mut Text)>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    hunt: Res<Hunt>,
    playback: Res<Playback>,
    mut window: Single<&mut Window>,
) {
    let name = cropped(&session.level.name, 80);
    for (heading, mut text) in &mut texts {
        match (heading, session.playlist.iter().position(|source| *source == session.source)) {
            (Heading::Name, _) => set_text(&mut text, &name),
            (Heading::Detail, _) if session.board.is_none() => {
                set_text(&mut text, "Opens as soon as its file is fixed")
            }
            (Heading::Detail, Some(place)) => set_text(
                &mut text,
                format!(
                    "Level {} of {}  ·  {}",
                    place + 1,
                    session.playlist.len(),
                    session.level.board.size()
                ),
            ),
            (Heading::Detail, None) => set_text(&mut text, session.level.board.size().to_string()),
        }
    }
    let state = match **screen {
        _ if session.board.is_none() => "not opened".to_owned(),
        _ if hunt.ending().is_some() => format!("finished in {} s", hunt.seconds()),
        Screen::Play => format!("playing, {} s", hunt.seconds()),
        _ if playback.paused => format!("paused at {} s", hunt.seconds()),
        _ => "watching".to_owned(),
    };
    super::layout::set_title(&mut window, &format!("{name}, {state}"));
}

fn light_buttons(
    mut buttons: Query<(&Action, &mut Lit)>,
    screen: Res<State<Screen>>,
    saves: Res<Saves>,
    framing: Res<Framing>,
) {
    for (action, mut lit) in &mut buttons {
        let on = match action {
            Action::Watch => **screen == Screen::Watch,
            Action::Play => **screen == Screen::Play,
            Action::SearchView => saves.settings().search_view,
            Action::Ghost => saves.settings().ghost,
            Action::Follow => framing.following,
            _ => continue,
        };
        lit.set_if_neq(Lit(on));
    }
}
