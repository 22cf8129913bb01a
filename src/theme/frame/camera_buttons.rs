//! Fit and Follow, in the board's corner, while the board does not fit.

use bevy::prelude::*;

use crate::{
    input::{CameraAction, OverBoard},
    text::tr,
    theme::{Displayed, Lit, column, icon_button, widgets::basic::Themed},
    view::{Framing, Icon, Subject},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show_buttons.in_set(Themed::Content));
}

pub(super) fn camera_buttons() -> impl Bundle {
    let corner =
        Node { position_type: PositionType::Absolute, right: px(4), top: px(4), ..column(4.0) };
    let button = |action, icon, label| (icon_button(action, icon, label), Displayed(false));
    (
        (OverBoard, corner),
        children![
            button(CameraAction::Fit, Icon::Fit, tr!("fit")),
            button(CameraAction::Follow, Icon::Follow, tr!("follow"))
        ],
    )
}

fn show_buttons(
    mut buttons: Query<(&CameraAction, &mut Displayed, &mut Lit)>,
    framing: Res<Framing>,
    subject: Res<Subject>,
) {
    for (&action, mut displayed, mut lit) in &mut buttons {
        let is_follow = action == CameraAction::Follow;
        let is_of_use = match *subject {
            Subject::Nothing => false,
            Subject::Hunt if is_follow => !framing.shows_all() || !framing.shows_art(),
            Subject::Hunt | Subject::Draft => !is_follow && !framing.shows_all(),
        };
        displayed.set_if_neq(Displayed(is_of_use));
        lit.set_if_neq(Lit(is_follow && framing.following));
    }
}
