// The stopwatch. It runs inside the page, so no time spent talking to the browser is counted.

/**
 * @typedef {object} Timing Milliseconds of the answer to a key or a file.
 * @property {number} painted Until the whole screen is painted, with whatever later tasks changed.
 * @property {number} longest The longest task meanwhile. The browser reports none under 50.
 */

/** Playwright sends this function's text to the page, so it can use nothing from outside itself. */
export function installProbe() {
  /** Event Timing reports no event that is quicker than this. */
  const QUICKEST = 16;
  /** How long the page must stand still before an answer counts as whole. */
  const QUIET = 80;

  const busy = () => document.querySelector(".searching") !== null;
  /** @param {number} time */
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  /** The first task after the next frame, ahead of any timer that the page has set. */
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));

  /** @param {string} type */
  function watch(type) {
    /** @type {PerformanceEntry[]} */
    const entries = [];
    const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
    observer.observe(/** @type {PerformanceObserverInit} */ ({ type, durationThreshold: QUICKEST }));
    /** @param {number} time */
    return (time) => [...entries, ...observer.takeRecords()].filter((entry) => entry.startTime + entry.duration > time);
  }
  const [eventsSince, tasksSince, shiftsSince] = ["event", "longtask", "layout-shift"].map(watch);

  /** When the latest change to the page was drawn. */
  let lastFrame = Promise.resolve(0);
  /** @type {(frame: Promise<number>) => void} */
  let onFigure;
  /** @type {Promise<number>} */
  const firstFigure = new Promise((resolve) => (onFigure = resolve));
  new MutationObserver(() => {
    lastFrame = drawn().then(() => performance.now());
    // The first screen has no figure, so there it is the app's own copy of the screen that counts.
    if (document.querySelector(location.hash.length > 2 ? "output" : "#app > :not(.page)")) onFigure(lastFrame);
  }).observe(document, { subtree: true, childList: true, characterData: true });

  /** Waits for the page to stand still, and gives the time of its last frame. @param {string} [text] What it must show. */
  async function settle(text = "") {
    for (;;) {
      const frame = lastFrame;
      await drawn().then(() => pause(QUIET));
      if (frame === lastFrame && !busy() && (!text || document.body.textContent?.includes(text))) return frame;
    }
  }

  /** @param {PerformanceEntry[]} entries */
  const longest = (entries) => Math.max(0, ...entries.map((entry) => entry.duration));

  async function load() {
    const figure = await firstFigure;
    await settle();
    const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? figure;
    const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const bytes = files.filter((file) => file.startTime < figure).reduce((sum, file) => sum + file.toJSON().encodedBodySize, 0);
    return { figure, paint, bytes, shift: shiftsSince(0).reduce((sum, shift) => sum + shift.toJSON().value, 0) };
  }

  let start = 0;
  addEventListener("keydown", (event) => (start = event.timeStamp), true);
  addEventListener("change", (event) => event.target instanceof HTMLInputElement && event.target.files && (start = performance.now()), true);

  const probe = {
    loaded: load(),
    /** @type {WebAssembly.Memory | undefined} */
    memory: undefined,
    settle,
    /** The timing of the latest key or file. @param {string} [text] @returns {Promise<Timing>} */
    async answered(text) {
      const frame = await settle(text);
      const events = eventsSince(start).filter((event) => event.startTime >= start - 1);
      return { painted: Math.max(QUICKEST, longest(events), frame - start), longest: longest(tasksSince(start)) };
    },
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    probe.memory = Object.values(result.instance.exports).find((it) => it instanceof WebAssembly.Memory);
    return result;
  };

  Object.assign(globalThis, { probe });
  return probe;
}
