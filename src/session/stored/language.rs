//! The language of the window, and the switch in the menu.

use bevy::prelude::*;

use super::data_folder::DataFolder;
use crate::{
    input::InputSystems,
    platform::IN_BROWSER,
    session::{Screen, SwitchLanguage, enter_screen},
    text::{Language, tr},
    theme::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    let wanted = *app.world_mut().get_resource_or_init::<WantedLanguage>();
    wanted.shown().make_current();
    complain(wanted, &mut app.world_mut().resource_mut::<Notice>());
    app.add_observer(switch);
    app.add_systems(
        PreUpdate,
        follow_wish.run_if(in_state(Screen::Menu)).after(InputSystems::Dispatch),
    );
}

#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct WantedLanguage {
    pub language: Language,
    /// A browser has none until it has been fetched.
    pub has_hangul_font: bool,
}

impl WantedLanguage {
    fn shown(self) -> Language {
        if self.has_hangul_font { self.language } else { Language::English }
    }
}

fn complain(wanted: WantedLanguage, notice: &mut Notice) {
    if wanted.shown() != wanted.language {
        let system = if IN_BROWSER { "browser" } else { std::env::consts::OS };
        notice.warn(tr!("no-hangul-font", system));
    }
}

fn switch(
    _: On<SwitchLanguage>,
    data: Res<DataFolder>,
    mut wanted: ResMut<WantedLanguage>,
    mut notice: ResMut<Notice>,
) {
    wanted.language =
        if wanted.language == Language::English { Language::Korean } else { Language::English };
    if let Some(Err(error)) = data.0.as_deref().map(|folder| wanted.language.remember(folder)) {
        notice.warn(tr!("language-not-remembered", reason = error));
    }
    complain(*wanted, &mut notice);
}

/// Only in the menu, where no level's words have been read yet.
fn follow_wish(wanted: Res<WantedLanguage>, next: Res<NextState<Screen>>, mut commands: Commands) {
    if wanted.shown() != Language::current() && matches!(*next, NextState::Unchanged) {
        wanted.shown().make_current();
        commands.queue(|world: &mut World| {
            world.resource_mut::<Notice>().clear();
            enter_screen(world);
        });
    }
}
