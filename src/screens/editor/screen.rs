//! The editor's layout and figures.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    actions::{EditAction, SAVE, Tray, keymap, waiting_keymap},
    details::{narrow_details, wide_details},
    painting::{Hand, paint},
    tools::{brush_tray, shape_tray},
};
use crate::{
    input::{BoardPointer, Devices, PointerUse},
    screens::hud::gap_panel,
    session::{Build, Draft, Gap, Go, Screen, Sharing, Show, editing, reset},
    sim::Playback,
    text::{time_or_dots, tr},
    theme::*,
    view::{Art, Framing, Icon, Subject, palette},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TriedOn(Screen::Watch)).add_observer(try_draft);
    app.add_systems(OnEnter(Screen::Edit), enter).add_systems(OnExit(Screen::Edit), reset::<Tray>);
    app.add_systems(Update, spawn_screen.in_set(Build(Screen::Edit)));
    app.add_systems(Update, (show_figures, show_status.run_if(editing)).in_set(Show(Screen::Edit)));
}

#[derive(Component)]
enum DraftFigure {
    Name,
    File,
    Meals,
    NeverEaten,
}

/// The screen that the draft was opened from, or last tried on.
#[derive(Resource)]
struct TriedOn(Screen);

fn try_draft(action: On<EditAction>, tried_on: Res<TriedOn>, mut commands: Commands) {
    if *action == EditAction::Try {
        commands.trigger(Go::Screen(tried_on.0));
    }
}

fn enter(
    mut framing: ResMut<Framing>,
    mut subject: ResMut<Subject>,
    mut playback: ResMut<Playback>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut tried_on: ResMut<TriedOn>,
    mut status: ResMut<Status>,
    draft: If<Res<Draft>>,
) {
    if let Some(from) = transitions.read().last().and_then(|change| change.exited) {
        tried_on.0 = from.for_a_hunt();
    }
    framing.following = false;
    *subject = if draft.has_board() { Subject::Draft } else { Subject::Nothing };
    playback.paused = true;
    status.0 = tr!("opens-when-fixed");
}

fn spawn_screen(layout: Res<Layout>, draft: If<Res<Draft>>, mut commands: Commands) {
    let (layout, wide) = (*layout, layout.is_wide());
    let menu = icon_button(Go::MENU, Icon::Menu, tr!("menu"));
    if !draft.has_board() {
        let bar = top_bar(
            layout,
            children![menu, heading(DraftFigure::Name, DraftFigure::File), help_button()],
            (),
        );
        let parts = Parts { bar, area: (), panel: (), aside: Node::default(), controls: () };
        commands.spawn((board_screen(Screen::Edit, layout, parts), waiting_keymap()));
        return;
    }
    let bar = top_bar(
        layout,
        children![
            menu,
            heading(DraftFigure::Name, DraftFigure::File),
            icon_button(EditAction::Undo, Icon::Undo, tr!("undo")),
            icon_button(EditAction::Redo, Icon::Redo, tr!("redo")),
            (icon_button(EditAction::FileMenu, Icon::Folder, tr!("file")), Displayed(!wide)),
        ],
        children![
            (button(EditAction::FileMenu, Icon::Folder, tr!("file")), Displayed(wide)),
            button(EditAction::Try, Icon::Play, tr!("try")),
            button(SAVE, Icon::Save, tr!("save")),
            button(Sharing::Share, Icon::Share, tr!("share")),
            (
                button(EditAction::Turn(Tray::Details), Icon::Details, tr!("details")),
                Displayed(!wide)
            ),
            help_button(),
        ],
    );
    let (area, aside) = ((PointerUse::Paint, observe(paint)), Node::default());
    if wide {
        let panel = children![gap_panel(layout), counts(), wide_details()];
        let controls = children![brush_tray(layout), shape_tray(layout)];
        let parts = Parts { bar, area, panel, aside, controls };
        commands.spawn((board_screen(Screen::Edit, layout, parts), keymap()));
    } else {
        let controls = children![brush_tray(layout), shape_tray(layout), narrow_details(layout)];
        let parts =
            Parts { bar, area, panel: children![gap_panel(layout), counts()], aside, controls };
        commands.spawn((board_screen(Screen::Edit, layout, parts), keymap()));
    }
}

fn counts() -> impl Bundle {
    let count = |art, tint, figure: DraftFigure| {
        (row(5.0), children![picture(art, 12.0, tint), (figure, text("", SMALL, palette::TEXT))])
    };
    (
        Node { flex_wrap: FlexWrap::Wrap, ..row(12.0) },
        children![
            count(Art::Dot, palette::GOLD, DraftFigure::Meals),
            count(Art::Cross, palette::CORAL, DraftFigure::NeverEaten),
        ],
    )
}

fn show_figures(
    mut texts: Query<(&DraftFigure, &mut Text, Option<&mut OneLine>)>,
    draft: If<Res<Draft>>,
    gap: Gap,
    mut window: Single<&mut Window>,
) {
    let (name, unsaved) = (cropped(&draft.level().name, 80), draft.is_unsaved());
    let file = match draft.path.as_ref().and_then(|path| path.file_name()) {
        Some(file) => tr!("draft-file", file = *file.to_string_lossy(), unsaved),
        None => tr!("draft-no-file", unsaved),
    };
    for (figure, mut text, line) in &mut texts {
        let words = match (figure, gap.automatic.get()) {
            (DraftFigure::Name, _) => name.clone(),
            (DraftFigure::File, _) => file.clone(),
            (DraftFigure::Meals, Some(order)) => tr!("draft-meals", meals = order.meals),
            (DraftFigure::NeverEaten, Some(order)) => {
                tr!("draft-never-eaten", fish = order.never_eaten)
            }
            (DraftFigure::Meals | DraftFigure::NeverEaten, None) => String::new(),
        };
        match line {
            Some(mut line) => _ = line.set_if_neq(OneLine(words)),
            None => set_text(&mut text, words),
        }
    }
    let seconds = gap.automatic.get().filter(|_| gap.is_current()).map(|order| order.seconds);
    let subject = if draft.has_board() {
        tr!("title-editing", name, time = time_or_dots(seconds), unsaved)
    } else {
        tr!("title-not-opened", name)
    };
    set_title(&mut window, subject);
}

fn show_status(
    pointer: Res<BoardPointer>,
    devices: Res<Devices>,
    hand: Res<Hand>,
    tray: Res<Tray>,
    mut status: ResMut<Status>,
) {
    let advice = match *tray {
        Tray::Shape => tr!("editor-status-shape"),
        _ if hand.fills_rectangles => tr!("editor-status-fill"),
        _ => tr!("editor-status", keyboard = devices.keyboard),
    };
    status.0 = match pointer.hovered {
        Some(cell) => format!("{advice}  ·  {cell}"),
        None => advice,
    };
}
