//! Seeded random editing in two tabs, against a simple model: nothing that is made is lost, or
//! written anywhere else.
//!
//! Every level has the same name and board, so that only its file can tell it from another. An edit
//! is a number, which goes in its hint.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::game::{Game, Home};
use crate::{
    input::InputQueue,
    level::{Level, generate::Dice},
    library::{level_files, read_file},
    session::{
        Draft, Go, Place, Saves, Screen,
        draft::{kept::WindowNumber, recovery::Reloaded},
        exchange::{
            import::{Incoming, import},
            sharing::Whereabouts,
        },
        place::{address::Address, saved_drafts::SavedDrafts},
    },
};

/// Each file's latest edit.
type Files = BTreeMap<PathBuf, String>;

#[derive(Clone, Default)]
struct ModelDraft {
    /// Counts the times that a new level was begun.
    number: usize,
    file: Option<PathBuf>,
    edit: String,
    is_unsaved: bool,
}

struct Tab {
    game: Game,
    draft: ModelDraft,
    /// The editor's earlier entries, with what each showed.
    history: Vec<(Address, ModelDraft)>,
    first_files: BTreeMap<usize, PathBuf>,
}

fn files_in(home: &Home) -> Files {
    let edit = |file: PathBuf| (file.clone(), Level::load(file).unwrap().hint);
    level_files(&home.path("data/levels")).map(edit).collect()
}

impl Tab {
    fn open(home: &Home) -> Self {
        let game = Game::start(Place::new(Screen::Edit, None), home);
        Self { game, draft: default(), history: default(), first_files: default() }
    }

    fn address(&mut self) -> Address {
        let write = |here: Whereabouts, window: Res<WindowNumber>, saved: Res<SavedDrafts>| {
            Address::of(&here.place, here.level_word().map(|word| here.link(word)), *window, &saved)
        };
        self.game.app.world_mut().run_system_once(write).unwrap()
    }

    fn leave_entry(&mut self) {
        let address = self.address();
        self.history.push((address, self.draft.clone()));
    }

    fn edit(&mut self, edit: String) {
        let mut draft = self.game.app.world_mut().resource_mut::<Draft>();
        draft.edit(|level| level.hint.clone_from(&edit));
        self.game.frames(2);
        self.draft.edit = edit;
        self.draft.is_unsaved = true;
    }

    fn save(&mut self, as_copy: bool, files: &mut Files) {
        self.game.press(if as_copy { "Ctrl+Shift+s" } else { "Ctrl+s" });
        let new = files_in(&self.game.home).into_keys().find(|file| !files.contains_key(file));
        let file = self.draft.file.clone().filter(|_| !as_copy).or(new).unwrap();
        files.insert(file.clone(), self.draft.edit.clone());
        self.first_files.entry(self.draft.number).or_insert(file.clone());
        self.draft.file = Some(file);
        self.draft.is_unsaved = false;
    }

    fn reload(mut self) -> Self {
        let address = self.address();
        let saved = address.saved_drafts();
        let place = address.place(&saved).unwrap();
        let game = Game::start_with(place, &self.game.quit(), |app| {
            app.insert_resource(saved).insert_resource(Reloaded(address.window().unwrap()));
        });
        Self { game, ..self }
    }

    fn back(&mut self, files: &Files) {
        let Some((address, then)) = self.history.pop() else {
            return;
        };
        let place = address.place(self.game.get()).unwrap();
        self.game.app.world_mut().resource_mut::<InputQueue>().request(Go::from(place));
        self.game.frames(4);
        let file = then.file.or(self.first_files.get(&then.number).cloned());
        let edit = file.as_ref().map(|file| files[file].clone()).unwrap_or_default();
        self.draft = ModelDraft { file, edit, is_unsaved: false, ..then };
    }

    /// An export brings nothing new, and one more copy of a file is one more file.
    fn import(&mut self, files: &mut Files) {
        let incoming = |file: &PathBuf| Incoming {
            name: file.clone(),
            bytes: read_file(file).unwrap().into(),
        };
        let export: Vec<_> = files.keys().chain(files.keys().next()).map(incoming).collect();
        let folder = self.game.home.path("data/levels");
        let imported =
            import(&export, Some(&folder), &mut self.game.app.world_mut().resource_mut::<Saves>());
        assert_eq!(imported.levels, files.len().min(1));
        let new = files_in(&self.game.home).into_keys().find(|file| !files.contains_key(file));
        files.extend(new.zip(files.values().next().cloned()));
    }
}

#[test]
fn nothing_made_in_two_tabs_is_lost_or_written_elsewhere() {
    for seed in 0..std::env::var("STORMS").map_or(2, |count| count.parse().unwrap()) {
        let (home, mut dice, mut files) = (Home::new(), Dice::new(seed), Files::new());
        let mut tabs = vec![Tab::open(&home), Tab::open(&home)];
        for step in 1..=50 {
            let (mut tab, choice) = (tabs.swap_remove(dice.below(2)), dice.below(11));
            if choice >= 8 && tab.draft.is_unsaved {
                tab.save(false, &mut files);
            }
            match choice {
                0..3 => tab.edit(step.to_string()),
                3 => tab.save(false, &mut files),
                4 => tab.save(true, &mut files),
                5 => {
                    tab.leave_entry();
                    tab.game.press("e Esc");
                }
                6 => tab = tab.reload(),
                7 => tab.import(&mut files),
                8 => {
                    tab.leave_entry();
                    tab.game.press("Esc n");
                    tab.draft = ModelDraft { number: step, ..default() };
                }
                _ => tab.back(&files),
            }
            let (draft, model) = (tab.game.get::<Draft>(), &tab.draft);
            assert_eq!(
                (&draft.path, &draft.level().hint, draft.is_unsaved()),
                (&model.file, &model.edit, model.is_unsaved),
                "seed {seed}, step {step}, choice {choice}"
            );
            assert_eq!(files_in(&home), files, "seed {seed}, step {step}, choice {choice}");
            tabs.push(tab);
        }
    }
}
