// Checks the browser, loads the game, and lends it the page.

import start from "game-bindings";
import { downloadModule } from "../download";
import { showLanguage, usersLanguage } from "../language";
import { keepForOffline, takeUpNewRelease } from "../offline/page";
import { currentAddress, followView, siteAddress } from "./address";
import { askForPaste, copy } from "./clipboard";
import { fail, showProgress, uncover } from "./cover";
import { canvas, stage } from "./elements";
import { showFields } from "./fields";
import { chooseFiles, download, downloadZip } from "./files";
import { fetchFont, takeFont } from "./font";
import { setFullScreen } from "./full-screen";
import { guardInput } from "./input";
import { showOutline } from "./outline";
import { type Host, listen, tell, type View } from "./protocol";
import { soundAfterGesture } from "./sound";
import { fitStage, largestTexture } from "./stage";
import { learnOfLocks, storage } from "./storage";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let view: View | undefined;

function opening(): string {
  const touch = matchMedia("(pointer: coarse)").matches;
  const size = { width: stage.clientWidth, height: stage.clientHeight };
  const user = { keyboard: !touch, touch, language: usersLanguage(), reduced_motion: reducedMotion.matches };
  return JSON.stringify({ address: currentAddress(), ...size, ...user });
}

function show(json: string): void {
  view = JSON.parse(json) as View;
  showLanguage(view.language);
  document.title = view.title;
  stage.style.setProperty("--scale", String(view.scale));
  followView(view);
  showFields(view);
  showOutline(view);
  // After the first frame, which no other download may slow. Korean names need the whole fonts.
  uncover().then(() => keepForOffline(view?.language === "ko" ? "hangul" : undefined));
}

/** Unlike a timer, a message is not slowed down when it comes again and again. */
function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

const host: Host = {
  ...storage,
  opening,
  listen,
  show,
  fail: (reason) => fail("stopped", reason),
  siteAddress,
  openJudge: () => location.assign("judge.html"),
  setFullScreen,
  giveWay,
  copy,
  askForPaste,
  chooseFiles,
  download,
  downloadZip,
  fetchFont,
  takeFont,
};

async function play(): Promise<void> {
  showLanguage(usersLanguage());
  await takeUpNewRelease();
  if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)) {
    return fail("old-browser");
  }
  // These come while the browser starts its graphics.
  const font = usersLanguage() === "ko" ? fetchFont(false) : undefined;
  const coming = downloadModule(GAME_FILE, (bytes) => showProgress(bytes / GAME_BYTES));
  const largest = largestTexture();
  if (largest === undefined) {
    return fail("no-webgl");
  }
  fitStage(largest);
  guardInput(() => view);
  soundAfterGesture();
  reducedMotion.addEventListener("change", ({ matches }) => tell({ kind: "reduced-motion", on: matches }));
  canvas.addEventListener("webglcontextlost", () => fail("stopped", "WebGL context lost"));
  addEventListener("beforeunload", (event) => {
    if (view?.unsaved) {
      event.preventDefault();
    }
  });
  Object.assign(globalThis, { babySharkHost: host });
  const game = await coming;
  await font;
  await learnOfLocks();
  await start({ module_or_path: game });
}

play().catch((error: unknown) => {
  const isUnsupported = error instanceof WebAssembly.CompileError;
  fail(isUnsupported ? "old-browser" : "download", String(error));
});
