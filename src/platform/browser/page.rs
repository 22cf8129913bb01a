//! What the page does for the game. The other side is `Host` in `web/src/game/protocol.ts`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = babySharkHost)]
extern "C" {
    /// The page as it was opened, as JSON.
    pub(crate) fn opening() -> String;
    /// The listener gets each message for the game, as JSON.
    pub(crate) fn listen(listener: &Closure<dyn Fn(String)>);
    /// Tells the page what is on the screen, as JSON.
    pub(crate) fn show(view: &str);
    pub(crate) fn fail(reason: &str);

    #[wasm_bindgen(js_name = siteAddress)]
    pub(crate) fn site_address() -> Option<String>;
    #[wasm_bindgen(js_name = openJudge)]
    pub(crate) fn open_judge();
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(on: bool);
    /// Lets the page draw, and take input.
    #[wasm_bindgen(js_name = giveWay)]
    pub(crate) async fn give_way();

    #[wasm_bindgen(catch)]
    pub(super) fn read(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn write(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn keys() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = mayBeErased)]
    pub(crate) fn may_be_erased() -> bool;
    #[wasm_bindgen(js_name = tryLock)]
    pub(super) fn try_lock(name: &str) -> bool;
    pub(super) fn unlock(name: &str);

    pub(super) fn copy(text: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    pub(super) fn ask_for_paste() -> Option<String>;

    #[wasm_bindgen(js_name = chooseFiles)]
    pub(crate) fn choose_files(to_import: bool);
    pub(crate) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = downloadZip)]
    pub(crate) fn download_zip(name: &str, paths: Vec<String>, texts: Vec<String>);

    #[wasm_bindgen(js_name = fetchFont)]
    pub(crate) fn fetch_font(whole: bool);
    /// Empty unless a font has arrived since the last call.
    #[wasm_bindgen(js_name = takeFont)]
    pub(crate) fn take_font(bold: bool) -> Vec<u8>;
}
