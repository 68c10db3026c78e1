// Remembers the game that this device plays, as `data-game` on the root element, where the style
// sheet and the app read it. It runs before the first paint, so that the first screen never jumps.
{
  const KEY = "enchantry:game";
  const root = document.documentElement;

  /** @param {string} game Blank for none. */
  const remember = (game) => {
    root.dataset.game = game;
    try {
      localStorage.setItem(KEY, game);
    } catch {
      // The app says when storage is blocked or full. The choice then lasts for this visit.
    }
  };

  try {
    root.dataset.game = localStorage.getItem(KEY) ?? "";
  } catch {
    root.dataset.game = "";
  }

  addEventListener("game", (event) => remember(/** @type {CustomEvent} */ (event).detail));

  addEventListener("click", ({ target }) => {
    const game = target instanceof HTMLElement ? target.dataset.choose : undefined;
    if (game === undefined) return;
    remember(game);
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-for="${game}"] h2`))?.focus();
  });

  const markAddress = () => root.toggleAttribute("data-home", location.hash.length <= 2);
  addEventListener("hashchange", markAddress);
  markAddress();
}
