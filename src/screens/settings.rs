//! The settings. Each button steps through its values.

use bevy::prelude::*;

use crate::{
    audio::HAS_SOUND,
    platform::storage,
    progress::Change,
    session::{Saves, SystemReducesMotion},
    text::tr,
    theme::*,
};

const VOLUMES: [u8; 5] = [0, 25, 50, 75, 100];
const TEXT_SIZES: [u8; 3] = [100, 125, 150];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_settings).add_observer(change_setting);
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
enum Setting {
    Volume,
    TextSize,
    ReducedMotion,
    FullScreen,
    DownloadSaves,
}

fn show_settings(
    _: On<ShowSettings>,
    saves: Res<Saves>,
    system: Res<SystemReducesMotion>,
    mut commands: Commands,
) {
    let now = saves.settings();
    let text_size = tr!("setting-text-size", percent = u32::from(now.text_size));
    let motion = tr!("setting-reduced-motion", on = now.reduces_motion(system.0));
    let mut choices = vec![
        Choice::new(tr!("setting-volume", percent = u32::from(now.volume)), 'V', Setting::Volume),
        Choice::new(text_size, 'T', Setting::TextSize),
        Choice::new(motion, 'M', Setting::ReducedMotion),
        Choice::new(tr!("setting-full-screen", on = now.full_screen), 'F', Setting::FullScreen),
    ];
    if storage::may_be_erased() {
        let label = tr!("setting-download-saves", on = now.download_saves);
        choices.push(Choice::new(label, 'D', Setting::DownloadSaves));
    }
    let remark = if HAS_SOUND { String::new() } else { tr!("built-without-sound") };
    commands.spawn((list(tr!("settings"), remark, choices), Reopen::by(ShowSettings)));
}

fn change_setting(
    setting: On<Setting>,
    system: Res<SystemReducesMotion>,
    mut saves: ResMut<Saves>,
    mut commands: Commands,
) {
    let now = saves.settings();
    let after = |value: u8, values: &[u8]| {
        values.iter().copied().find(|&next| next > value).unwrap_or(values[0])
    };
    saves.change(match *setting {
        Setting::Volume => Change::Volume(after(now.volume, &VOLUMES)),
        Setting::TextSize => Change::TextSize(after(now.text_size, &TEXT_SIZES)),
        Setting::ReducedMotion => Change::ReducedMotion(!now.reduces_motion(system.0)),
        Setting::FullScreen => Change::FullScreen(!now.full_screen),
        Setting::DownloadSaves => Change::DownloadSaves(!now.download_saves),
    });
    commands.trigger(ShowSettings);
}
