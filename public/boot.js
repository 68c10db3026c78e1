// Starts the wasm, offers updates, and hands over the user's data if the wasm fails.
const CAMPAIGN_PREFIX = "enchantry:campaign:";
const PLAYER_VIEW = "enchantry:player-view";

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-glue]"));
const { glue = "", wasm = "", size, worker } = script.dataset;

/**
 * Puts a template from the page into a slot, and wires its button.
 * @param {string} template
 * @param {string} slot
 * @param {() => void} press
 */
function show(template, slot, press) {
  const source = /** @type {HTMLTemplateElement} */ (document.getElementById(template));
  const target = /** @type {HTMLElement} */ (document.getElementById(slot));
  target.replaceChildren(source.content.cloneNode(true));
  target.querySelector("button")?.addEventListener("click", press);
  return target;
}

let stopped = false;

/** @param {unknown} cause Only the first is shown, since later faults follow from it. */
function rescue(cause) {
  if (stopped) return;
  stopped = true;
  const page = show("rescue", "app", () => {
    // The form on screen may be what stopped the app.
    try {
      const drafts = Object.keys(sessionStorage).filter((key) => key.startsWith(`enchantry:${location.hash}`));
      for (const key of location.hash.length > 2 ? drafts : []) sessionStorage.removeItem(key);
    } finally {
      location.reload();
    }
  });
  page.querySelector(".verbatim")?.append(String(cause));
  if (localStorage.getItem(PLAYER_VIEW) === null) offerCampaigns(page);
  else show("rescue-for-gm", "rescued", () => offerCampaigns(page));
}

/** @param {HTMLElement} page */
function offerCampaigns(page) {
  page.querySelector("#rescued")?.replaceChildren();
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(CAMPAIGN_PREFIX));
  for (const [index, key] of keys.sort().entries()) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([localStorage.getItem(key) ?? ""]));
    link.download = `Campaign ${index + 1}.enchantry.json`;
    link.textContent = `Download campaign ${index + 1}`;
    link.className = "button";
    page.querySelector("ul")?.appendChild(document.createElement("li")).append(link);
  }
}

/** @param {string} url */
async function keepOffline(url) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(url);
  let own = workers.controller;
  const offer = () => {
    own ??= workers.controller;
    // WebKit still lists a first worker as waiting once it has taken control.
    if (!own || (registration.waiting ?? workers.controller) === own) return;
    show("update-ready", "update", () => {
      workers.addEventListener("controllerchange", () => location.reload());
      // Another tab may have taken the update already.
      if (registration.waiting) registration.waiting.postMessage("update");
      else location.reload();
    });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);
  // A hidden tab may hear of an update only once another has taken it.
  workers.addEventListener("controllerchange", offer);
  // A page is hidden as it unloads too, and in WebKit a check from there hangs every later one.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/**
 * Counts a copy of the download, so that the browser can compile the original as it comes.
 * @param {Response} response
 */
async function showProgress(response) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("arriving"));
  // Content-Length would be the compressed size, where these bytes are unpacked.
  bar.max = Number(size);
  await response.clone().body?.pipeTo(new WritableStream({ write: (bytes) => void (bar.value += bytes.length) }));
}

/** @param {unknown} error */
const rescueFromTrap = (error) => error instanceof WebAssembly.RuntimeError && rescue(error);
addEventListener("error", (event) => rescueFromTrap(event.error));
addEventListener("unhandledrejection", (event) => rescueFromTrap(event.reason));
// The app's panic hook sends this, with the message.
addEventListener("panic", (event) => rescue(/** @type {CustomEvent} */ (event).detail));

try {
  const [{ default: start }, response] = await Promise.all([import(glue), fetch(wasm)]);
  // The app's own start reports a download that fails.
  if (size && !navigator.serviceWorker?.controller) showProgress(response).catch(() => {});
  await start({ module_or_path: response });
} catch (error) {
  rescue(error);
} finally {
  // Without a worker the app still runs, only not offline.
  if (worker && "serviceWorker" in navigator) keepOffline(worker).catch(() => {});
}

export {};
