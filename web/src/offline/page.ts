// A page's part in working offline. The service worker's is in worker.ts.

import { complete, type Extra, missing } from "./extras";

const HANDOVER_MILLISECONDS = 1000;

const site = new URL("./", location.href).href;
const asked = new Set<Extra | undefined>();

/** It is missing over plain HTTP, and refused where storage is forbidden. The site then needs its network. */
async function withWorkers<T>(use: (workers: ServiceWorkerContainer) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

export async function keptExtras(): Promise<Extra[]> {
  const kept: Extra[] = [];
  for (const extra of Object.keys(EXTRAS) as Extra[]) {
    if (await withWorkers(async () => (await missing(extra, site)).length === 0)) {
      kept.push(extra);
    }
  }
  return kept;
}

/** Keeps the site itself, and an extra that has been used. */
export async function keepForOffline(extra?: Extra): Promise<void> {
  if (asked.has(extra)) {
    return;
  }
  asked.add(extra);
  await withWorkers(async (workers) => {
    // With no network this fails, and the worker that is there goes on.
    await workers.register("service-worker.js");
    await workers.ready;
    await (extra && complete(extra, site));
  });
}

/**
 * A page calls this before it lets the user do anything. If a newer release has arrived whole and no
 * other tab is using this one, the page is loaded again from the newer, and this never returns.
 */
export async function takeUpNewRelease(): Promise<void> {
  await withWorkers(async (workers) => {
    const waiting = workers.controller && (await workers.getRegistration())?.waiting;
    if (!waiting) {
      return;
    }
    const handedOver = new Promise((done) => workers.addEventListener("controllerchange", done));
    const takesOver = await new Promise<boolean>((answer) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => answer(data);
      waiting.postMessage("take over if alone", [port2]);
    });
    if (takesOver) {
      setInterval(prodHandover, HANDOVER_MILLISECONDS);
      await handedOver;
      await new Promise(() => location.reload());
    }
  });
}

/**
 * In Chromium a request that wakes the old worker stalls the handover until the next navigation. A reload
 * would not do, since it could bring the old page just as the old files go.
 */
function prodHandover(): void {
  document.body.append(Object.assign(document.createElement("iframe"), { src: "manifest.json", hidden: true }));
}
