// The stopwatch. It runs inside the page, so no time spent talking to the browser is counted.

/**
 * @typedef {object} Timing Milliseconds of an event's answer, with style and layout.
 * @property {number} handled Until the event's own task is done.
 * @property {number} done Until any search or reading has ended too.
 * @property {number} longest The longest task meanwhile, painting included. The browser reports none under 50.
 */

/** Playwright sends this function's text to the page, so it can use nothing from outside itself. */
export function installProbe() {
  const searching = () => document.querySelector(".searching") !== null;
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  /** @param {() => boolean} holds @returns {Promise<void>} */
  const until = (holds) =>
    new Promise((resolve) => {
      if (holds()) return resolve();
      new MutationObserver((_, observer) => {
        if (!holds()) return;
        observer.disconnect();
        resolve();
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });

  function laidOut() {
    document.body.getBoundingClientRect();
    return performance.now();
  }

  /** Gives a function that lists the entries so far. @param {string} type */
  function watch(type) {
    /** @type {PerformanceEntry[]} */
    const entries = [];
    const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
    observer.observe({ type });
    return () => [...entries, ...observer.takeRecords()];
  }
  const [tasks, shifts] = [watch("longtask"), watch("layout-shift")];

  async function load() {
    await until(() => document.querySelector("output") !== null);
    // The first task after the frame, ahead of any timer that the page has set.
    await new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));
    const figure = performance.now();
    // Paints and shifts are reported a little after they happen.
    await new Promise((resolve) => setTimeout(resolve, 100));
    const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? figure;
    return { figure, paint, shift: shifts().reduce((sum, shift) => sum + shift.toJSON().value, 0) };
  }

  let [start, awaited] = [0, ""];

  /** @returns {Promise<Timing>} */
  async function answer() {
    const [since, text, handled] = [start, awaited, laidOut() - start];
    awaited = "";
    await until(() => !searching() && (!text || Boolean(document.body.textContent?.includes(text))));
    const done = laidOut() - since;
    await drawn();
    const overlapping = tasks().filter((task) => task.startTime + task.duration > since);
    return { handled, done, longest: Math.max(0, ...overlapping.map((task) => task.duration)) };
  }

  const probe = {
    loaded: load(),
    /** The timing of the latest event. */
    answered: Promise.resolve({ handled: NaN, done: NaN, longest: NaN }),
    /** @type {WebAssembly.Memory | undefined} */
    memory: undefined,
    settle: () => drawn().then(() => until(() => !searching())),
    /** Keeps the next timing open until the page shows this text. @param {string} text */
    awaitText: (text) => void (awaited = text),
    /** @param {string} name */
    select(name) {
      const field = /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);
      field.focus();
      field.select();
      return drawn();
    },
  };

  /** @param {Event} event */
  const isFile = ({ target }) => target instanceof HTMLInputElement && target.type === "file";

  // The window hears an event first and last, and the app redraws in microtasks between the two.
  for (const [first, last] of [["beforeinput", "input"], ["click", "click"]]) {
    addEventListener(first, (event) => event.isTrusted && (start = performance.now()), true);
    addEventListener(last, (event) => event.isTrusted && !isFile(event) && (probe.answered = answer()));
  }
  addEventListener("change", (event) => {
    if (!isFile(event)) return;
    start = performance.now();
    probe.answered = answer();
  }, true);

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    probe.memory = Object.values(result.instance.exports).find((it) => it instanceof WebAssembly.Memory);
    return result;
  };

  Object.assign(globalThis, { probe });
  return probe;
}
