//! Loads a level through Bevy's asset server, as a game loads its other files.
//!
//! `cargo run --example asset_server`

use baby_shark::{Level, LoadLevel, Playback, SimulationPlugin, ViewPlugin};
use bevy::{
    asset::{AssetLoader, AsyncReadExt, LoadContext, io::Reader},
    prelude::*,
};

#[derive(Asset, TypePath)]
struct LevelAsset(Level);

#[derive(Default, TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        file: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> Result<LevelAsset> {
        let mut text = String::new();
        file.read_to_string(&mut text).await?;
        Ok(LevelAsset(Level::parse(&text)?))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

/// An asset lasts as long as a handle to it does.
#[derive(Resource)]
struct ChosenLevel(Handle<LevelAsset>);

fn ask_for_level(assets: Res<AssetServer>, mut commands: Commands) {
    commands.insert_resource(ChosenLevel(assets.load("10-samples/04-sample-4.ron")));
}

fn hunt_when_loaded(
    mut news: MessageReader<AssetEvent<LevelAsset>>,
    chosen: Res<ChosenLevel>,
    levels: Res<Assets<LevelAsset>>,
    mut window: Single<&mut Window>,
    mut commands: Commands,
) {
    if news.read().any(|event| event.is_loaded_with_dependencies(&chosen.0))
        && let Some(LevelAsset(level)) = levels.get(&chosen.0)
    {
        window.title = format!("{}: {}", level.name(), level.description());
        commands.trigger(LoadLevel::new(level.clone()));
    }
}

fn main() -> AppExit {
    let levels = AssetPlugin { file_path: "levels".to_owned(), ..default() };
    App::new()
        .add_plugins((DefaultPlugins.set(levels), SimulationPlugin, ViewPlugin))
        .init_asset::<LevelAsset>()
        .init_asset_loader::<LevelLoader>()
        .insert_resource(Playback::at_speed(4.0))
        .add_systems(Startup, ask_for_level)
        .add_systems(Update, hunt_when_loaded)
        .run()
}
