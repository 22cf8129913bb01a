//! Choosing and opening a level.

use bevy::prelude::*;

use super::{
    my_levels::Manage,
    packs::PackAction,
    shelf::{CARDS_PER_PAGE, Shelf},
};
use crate::{
    input::{Chord, Key, Keymap},
    level::generate::{Dice, Recipe, generate},
    platform::IN_BROWSER,
    puzzle::Difficulty,
    rules::{Direction, Size},
    screens::why::AskQuestions,
    session::{FileRequest, Go, Place, PuzzleRequest, Screen, Sharing, SwitchLanguage},
    text::tr,
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum MenuAction {
    Arrow(Direction),
    Chapter(usize),
    StepChapter(isize),
    Page(isize),
    MyLevels,
    /// Chooses this card and plays it.
    Card(usize),
    Play,
    Watch,
    Edit,
    NewLevel,
    Generate,
    Endless,
    Files,
    /// Plays the level to go on with, whichever is chosen.
    Continue,
}

pub(super) fn keymap() -> Keymap {
    use MenuAction::*;
    let keymap = Keymap::default()
        .line(tr!("keys-choose"), Direction::ALL.map(|way| (Key::Arrow(way), Arrow(way))))
        .called(tr!("input-arrows"))
        .repeating()
        .line(
            tr!("keys-chapter"),
            [(Key::PageUp, StepChapter(-1)), (Key::PageDown, StepChapter(1))],
        )
        .note(Chord::from(Key::Tab).label(), tr!("keys-focus"))
        .line(tr!("keys-play-it"), [(Key::Enter, Play)])
        .also(Key::Space, Play)
        .line(tr!("keys-watch-it"), [('W', Watch)])
        .line(tr!("keys-edit-it"), [('E', Edit)])
        .line(tr!("keys-continue"), [('C', Continue)])
        .line(tr!("todays-puzzle"), [('T', PuzzleRequest::Today)])
        .line(tr!("endless-title"), [('U', Endless)])
        .line(tr!("rules"), [('R', ShowRules)])
        .line(tr!("settings"), [('S', ShowSettings)])
        .line(tr!("other-language"), [('L', SwitchLanguage)])
        .line(tr!("keys-generate"), [('G', Generate)])
        .line(tr!("keys-my-levels"), [('M', MyLevels)])
        .line(tr!("keys-new-level"), [('N', NewLevel)])
        .line(tr!("why-wrong"), [('Y', AskQuestions)])
        .line(tr!("keys-open-pasted"), [(Chord::control('V'), Sharing::Paste)])
        .line(tr!("keys-files", browser = IN_BROWSER), [('F', Files)])
        .also(Chord::control('O'), FileRequest::OpenLevel)
        .line(
            tr!("keys-manage"),
            [('D'.into(), Manage::Duplicate), (Chord::from(Key::Delete), Manage::Delete)],
        )
        .line(tr!("keys-pack"), [('P', PackAction::Share), ('K', PackAction::Keep)])
        .line(tr!("undo-delete"), [('Z', Manage::Restore)])
        .also(Chord::control('Z'), Manage::Restore)
        .gesture(tr!("input-tap"), tr!("gesture-play-card"));
    if IN_BROWSER {
        return with_help(keymap);
    }
    with_help(keymap.line(tr!("show-folder"), [('O', Manage::ShowFolder)]))
}

fn endless_dialog() -> impl Bundle {
    let choice = |(difficulty, key): (Difficulty, char)| {
        let label = tr!("difficulty", difficulty = difficulty.name());
        Choice::new(label, key, PuzzleRequest::Endless(difficulty))
    };
    let mut choices: Vec<_> = Difficulty::ALL.into_iter().zip('1'..).map(choice).collect();
    choices.push(Choice::new(tr!("random-level"), 'G', MenuAction::Generate));
    choices.push(Choice::close());
    message(tr!("endless-title"), tr!("endless-body"), choices)
}

fn files_dialog() -> impl Bundle {
    let mut choices = vec![
        Choice::new(tr!("open-file"), 'O', FileRequest::OpenLevel),
        Choice::new(tr!("paste"), 'V', Sharing::Paste),
        Choice::new(tr!("my-levels"), 'M', MenuAction::MyLevels),
    ];
    if IN_BROWSER {
        choices.push(Choice::new(tr!("export"), 'X', FileRequest::Export));
        choices.push(Choice::new(tr!("import"), 'I', FileRequest::Import));
    }
    choices.push(Choice::close());
    message(tr!("files"), tr!("files-body", browser = IN_BROWSER), choices)
}

fn choose(action: On<MenuAction>, mut shelf: ResMut<Shelf>, mut commands: Commands) {
    match *action {
        MenuAction::Arrow(direction) => shelf.step(direction),
        MenuAction::Chapter(chapter) => shelf.choose_chapter(chapter),
        MenuAction::StepChapter(step) => shelf.step_chapter(step),
        MenuAction::Page(pages) => shelf.step_card(pages * CARDS_PER_PAGE as isize),
        MenuAction::MyLevels => shelf.choose_my_levels(),
        MenuAction::Card(card) => {
            shelf.choose_card(card);
            open(&shelf, Screen::Play, &mut commands);
        }
        MenuAction::Play => open(&shelf, Screen::Play, &mut commands),
        MenuAction::Watch => open(&shelf, Screen::Watch, &mut commands),
        MenuAction::Edit => open(&shelf, Screen::Edit, &mut commands),
        MenuAction::NewLevel => commands.trigger(Go::from(Place::new(Screen::Edit, None))),
        MenuAction::Continue => {
            if let Some(level) = shelf.to_continue.clone() {
                shelf.read_and_choose(&level);
                open(&shelf, Screen::Play, &mut commands);
            }
        }
        MenuAction::Endless => _ = commands.spawn(endless_dialog()),
        MenuAction::Files => _ = commands.spawn(files_dialog()),
        MenuAction::Generate => play_a_random_level(&mut commands),
    }
}

fn open(shelf: &Shelf, screen: Screen, commands: &mut Commands) {
    if let Some(source) = shelf.selected() {
        let playlist = shelf.playlist();
        commands.trigger(Go::from(Place { playlist, ..Place::of(screen, source.clone()) }));
    }
}

fn play_a_random_level(commands: &mut Commands) {
    let recipe =
        Recipe { size: Size::new(8, 11), seed: Dice::fresh_seed(), fish: 0.25, rocks: 0.14 };
    // This recipe has room for its fish whatever the seed.
    if let Ok(mut level) = generate(recipe) {
        level.name = tr!("random-level-name", seed = recipe.seed);
        level.description = tr!("random-level-description");
        commands.trigger(Go::from(Place::of(Screen::Play, level)));
    }
}
