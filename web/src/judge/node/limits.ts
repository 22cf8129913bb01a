// When a solution has nothing more to do, and when it holds more than the page can answer for.

/** A queue of so many small arrays is about 512 MB, and a worker that runs out takes its page with it. */
const MOST_ELEMENTS = 6_000_000;
const MOST_FILLED = 30_000_000;

type Callback = (...values: unknown[]) => void;

/** Node ends when no timer is left. */
export function trackTimers(onIdle: () => void): void {
  const [realTimeout, realInterval, realClear] = [setTimeout, setInterval, clearTimeout].map((real) =>
    real.bind(globalThis),
  ) as [
    (callback: Callback, delay?: number) => number,
    (callback: Callback, delay?: number) => number,
    (id: number) => void,
  ];
  const pending = new Set<number>();
  let checks = 0;
  // The second turn is for a rejected promise, which is reported in the first.
  const checkSoon = () => {
    const check = ++checks;
    realTimeout(() => realTimeout(() => check === checks && pending.size === 0 && onIdle()));
  };
  const clear = (id: number) => {
    realClear(id);
    pending.delete(id);
    checkSoon();
  };
  const starter =
    (repeats: boolean) =>
    (callback: Callback, delay?: number, ...values: unknown[]) => {
      const id: number = (repeats ? realInterval : realTimeout)(() => {
        if (!repeats) {
          clear(id);
        }
        callback(...values);
      }, delay);
      pending.add(id);
      return id;
    };
  Object.assign(globalThis, {
    setTimeout: starter(false),
    setInterval: starter(true),
    setImmediate: (callback: Callback, ...values: unknown[]) => starter(false)(callback, 0, ...values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  });
  checkSoon();
}

/** A browser does not say how much memory a worker uses, so this goes by the length of its arrays. */
export function guardMemory(giveUp: () => void): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    if (this.length > MOST_ELEMENTS) {
      giveUp();
    }
    return push.apply(this, items);
  };
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    const { fill } = prototype;
    prototype.fill = function (...given: unknown[]) {
      if (this.length > MOST_FILLED) {
        giveUp();
      }
      return fill.apply(this, given);
    };
  }
}
