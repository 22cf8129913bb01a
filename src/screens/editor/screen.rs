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
    platform::IN_BROWSER,
    screens::hud::{PictureAction, gap_panel, with_design_actions},
    session::{Build, Draft, FileRequest, Gap, Go, Screen, Sharing, Show, editing, reset},
    sim::Playback,
    text::{shown_name, time_or_dots, tr},
    theme::*,
    view::{Art, Framing, Icon, Subject, palette},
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

fn spawn_screen(draft: If<Res<Draft>>, mut arranger: Arranger) {
    let layout = *arranger.layout;
    let menu = icon_button(Go::MENU, Icon::Menu, tr!("menu"));
    let heading = heading(layout, DraftFigure::Name, DraftFigure::File);
    let (share, status_lines) = (0.35, 2.0);
    if !draft.has_board() {
        let bar = top_bar(layout, children![menu, heading, more_button()]);
        let parts =
            Parts { share, status_lines, bar, area: (), figures: (), panel: (), controls: () };
        let more =
            MoreActions::default().with(FileRequest::OpenLevel, Icon::Folder, tr!("open-file"));
        arranger.board_screen(Screen::Edit, parts).insert((waiting_keymap(), more));
        return;
    }
    let roomy = children![
        icon_button(EditAction::Undo, Icon::Undo, tr!("undo")),
        icon_button(EditAction::Redo, Icon::Redo, tr!("redo")),
        button(EditAction::Try, Icon::Play, tr!("try")),
    ];
    let save = bar_button(layout, SAVE, Icon::Save, tr!("save"));
    let bar = children![
        menu,
        heading,
        (row(4.0), Displayed(layout.is_wide()), roomy),
        (row(0.0), children![save]),
        more_button()
    ];
    let parts = Parts {
        share,
        status_lines,
        bar: top_bar(layout, bar),
        area: (PointerUse::Paint, observe(paint)),
        figures: (),
        panel: Children::spawn((
            Spawn(gap_panel()),
            Spawn(counts()),
            SpawnIter(layout.is_wide().then(wide_details).into_iter()),
        )),
        controls: Children::spawn((
            Spawn(brush_tray(layout)),
            Spawn(shape_tray(layout)),
            SpawnIter((!layout.is_wide()).then(|| narrow_details(layout)).into_iter()),
        )),
    };
    arranger.board_screen(Screen::Edit, parts).insert((keymap(), more_actions(layout)));
}

fn more_actions(layout: Layout) -> MoreActions {
    let narrow = !layout.is_wide();
    let save_as = if IN_BROWSER { tr!("save-copy") } else { tr!("save-as") };
    let more = MoreActions::default()
        .with_if(narrow, EditAction::Turn(Tray::Details), Icon::Details, tr!("details"))
        .with_if(narrow, EditAction::Turn(Tray::Shape), Icon::Shape, tr!("shape"))
        .with(Sharing::Share, Icon::Share, tr!("share"))
        .with(PictureAction::Open, Icon::Image, tr!("picture"));
    with_design_actions(more)
        .with(FileRequest::OpenLevel, Icon::Folder, tr!("open-file"))
        .with(FileRequest::SaveAs, Icon::Save, save_as)
        .with_if(IN_BROWSER, FileRequest::DownloadDraft, Icon::Download, tr!("download"))
        .with(EditAction::Copy, Icon::Copy, tr!("copy"))
        .with(EditAction::Paste, Icon::Paste, tr!("paste-board"))
        .with(EditAction::ExpectTimes, Icon::Clock, tr!("expect-times"))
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
    mut texts: Query<(&DraftFigure, &mut Text, Option<&mut WholeText>)>,
    draft: If<Res<Draft>>,
    gap: Gap,
    mut window: Single<&mut Window>,
) {
    let (name, unsaved) = (shown_name(draft.level()), draft.is_unsaved());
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
            Some(mut line) => _ = line.set_if_neq(WholeText(words)),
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
