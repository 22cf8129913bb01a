//! The rules in pictures. Each picture is a real hunt on a tiny board.

use bevy::prelude::*;

use crate::{
    input::Key,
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
    request: On<ShowRules>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let (per_page, columns, width) = match *layout {
        Layout::Wide => (6, 3, 232.0),
        Layout::Tall => (2, 1, 280.0),
        Layout::Short => (2, 2, 270.0),
    };
    let (rules, first) = (rules(), request.first);
    let page = first / per_page;
    let pages = rules.len().div_ceil(per_page);
    let shown = rules.into_iter().skip(page * per_page).take(per_page);
    let cards: Vec<_> = shown.filter_map(|rule| card(rule, width, &mut images)).collect();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(columns),
        align_items: AlignItems::Start,
        row_gap: px(10),
        ..row(14.0)
    };
    let source = (
        text(tr!("rule-source"), SMALL, palette::MUTED),
        centred(),
        Node { max_width: px(width * f32::from(columns)), ..default() },
    );
    let body =
        (stack(8.0), children![(grid, Children::spawn(SpawnIter(cards.into_iter()))), source]);

    let turn = |label, way, page: usize| {
        Choice::new(label, Key::Arrow(way), ShowRules { first: page * per_page })
    };
    let back = page.checked_sub(1).map(|page| turn(tr!("page-back"), Direction::Left, page));
    let more = (page + 1 < pages).then(|| turn(tr!("page-more"), Direction::Right, page + 1));
    let choices = [back, more, Some(Choice::close())].into_iter().flatten().collect();
    commands.spawn((dialog(tr!("rules"), body, choices), Reopen::by(ShowRules { first })));
}

fn card(rule: RuleCard, width: f32, images: &mut Assets<Image>) -> Option<impl Bundle + use<>> {
    let sea = Level::parse(rule.board).ok()?.sea();
    let trail =
        if rule.moves.is_empty() { Trail::automatic(sea) } else { Trail::of(sea, rule.moves) };
    let scene = Scene::route(&trail);
    let picture =
        board_picture(images.add(scene_image(&scene, 480)), scene.board, Vec2::new(width, 92.0));
    Some((
        Node { width: px(width), align_items: AlignItems::Center, ..column(2.0) },
        children![
            picture,
            bold(rule.title, BODY, palette::GOLD),
            (
                text(rule.words, SMALL, palette::TEXT),
                centred(),
                Node { width: px(width), ..default() }
            )
        ],
    ))
}
