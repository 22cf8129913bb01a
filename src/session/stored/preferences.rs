//! Puts the player's settings into effect.

use bevy::prelude::*;

use super::saves::Saves;
use crate::{
    audio::Loudness, input::InputSystems, platform::set_full_screen, session::Screen,
    theme::TextScale, view::ReducedMotion,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SystemReducesMotion>();
    // Before the window is fitted to the text's size.
    app.add_systems(PreUpdate, apply_settings.after(InputSystems::Dispatch));
}

/// It holds until the player chooses.
#[derive(Resource, Default)]
pub(crate) struct SystemReducesMotion(pub bool);

fn apply_settings(
    system: Res<SystemReducesMotion>,
    saves: Res<Saves>,
    screen: Res<State<Screen>>,
    mut loudness: ResMut<Loudness>,
    mut text_scale: ResMut<TextScale>,
    mut reduced_motion: ResMut<ReducedMotion>,
    mut window: Single<&mut Window>,
    mut is_full_screen: Local<bool>,
) {
    let settings = saves.settings();
    // The menu's demonstration is silent.
    let volume = if matches!(**screen, Screen::Watch | Screen::Play) { settings.volume } else { 0 };
    // Squared, because the ear hears ratios.
    loudness.set_if_neq(Loudness((f32::from(volume.min(100)) / 100.0).powi(2)));
    text_scale.set_if_neq(TextScale(f32::from(settings.text_size.clamp(100, 150)) / 100.0));
    reduced_motion.set_if_neq(ReducedMotion(settings.reduces_motion(system.0)));
    if *is_full_screen != settings.full_screen {
        *is_full_screen = settings.full_screen;
        set_full_screen(&mut window, settings.full_screen);
    }
}
