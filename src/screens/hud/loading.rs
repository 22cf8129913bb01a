//! Says how far a large level has loaded.

use bevy::prelude::*;

use crate::{
    session::{Present, in_level},
    sim::GradualLoading,
    text::tr,
    theme::frame::legend::Legend,
    view::{Art, Awake, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GradualLoading>();
    app.add_systems(Update, (stay_awake, show_progress.run_if(in_level)).in_set(Present));
}

fn stay_awake(loading: Res<GradualLoading>, mut awake: ResMut<Awake>) {
    if !loading.is_idle() {
        awake.keep();
    }
}

fn show_progress(loading: Res<GradualLoading>, mut legend: ResMut<Legend>) {
    if let Some(share) = loading.progress() {
        let words = tr!("loading-fish", percent = (share * 100.0) as u32);
        legend.add(Art::Icon(Icon::Clock), palette::GOLD, words);
    }
}
