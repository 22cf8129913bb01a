//! The rules in pictures. Each picture is a real hunt on a tiny board.

use bevy::prelude::*;

use crate::{
    level::Level,
    picture::Scene,
    route::Trail,
    rules::Direction,
    text::tr,
    theme::*,
    view::{palette, scene_image},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_rules);
}

struct RuleCard {
    title: String,
    words: String,
    board: &'static str,
    /// With none, the automatic shark swims.
    moves: &'static [Direction],
}

fn rules() -> Vec<RuleCard> {
    use Direction::*;
    let rule = |title, words, board| RuleCard { title, words, board, moves: &[] };
    vec![
        rule(tr!("rule-eat-title"), tr!("rule-eat"), "S....\n...1."),
        rule(tr!("rule-pass-title"), tr!("rule-pass"), "S2.3.\n.#..1"),
        rule(tr!("rule-grow-title"), tr!("rule-grow"), "S.1.1\n..2.."),
        rule(tr!("rule-end-title"), tr!("rule-end"), "S.1#1\n.4.#."),
        rule(tr!("rule-automatic-title"), tr!("rule-automatic"), "1.S.1\n.1..."),
        RuleCard {
            moves: &[Right, Right, Left, Left, Left, Down, Left],
            ..rule(tr!("rule-goal-title"), tr!("rule-goal"), ".1S.1\n1....")
        },
    ]
}

fn show_rules(
    _: On<ShowRules>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let columns = match *layout {
        Layout::Wide => 3,
        Layout::Tall => 1,
        Layout::Short => 2,
    };
    let cards: Vec<_> = rules().into_iter().filter_map(|rule| card(rule, &mut images)).collect();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        align_items: AlignItems::Start,
        row_gap: px(10),
        ..row(14.0)
    };
    let source = (text(tr!("rule-source"), SMALL, palette::MUTED), centred());
    let body = (
        (DialogWidth(if layout.is_wide() { 730.0 } else { 560.0 }), column(8.0)),
        children![(grid, Children::spawn(SpawnIter(cards.into_iter()))), source],
    );
    commands.spawn((dialog(tr!("rules"), body, vec![Choice::close()]), Reopen::by(ShowRules)));
}

fn card(rule: RuleCard, images: &mut Assets<Image>) -> Option<impl Bundle + use<>> {
    let sea = Level::parse(rule.board).ok()?.sea();
    let trail =
        if rule.moves.is_empty() { Trail::automatic(sea) } else { Trail::of(sea, rule.moves) };
    let scene = Scene::route(&trail);
    let picture =
        board_picture(images.add(scene_image(&scene, 480)), scene.board, Vec2::new(220.0, 88.0));
    Some((
        column(2.0),
        children![
            (middle(0.0), children![picture]),
            (bold(rule.title, BODY, palette::GOLD), centred()),
            (text(rule.words, SMALL, palette::TEXT), centred())
        ],
    ))
}
