/** What `installProbe` leaves in the page, for the functions that are run there. */
declare const probe: ReturnType<typeof import("./probe.js").installProbe>;

/** Chromium has this, and TypeScript's library does not yet. */
declare const scheduler: { postTask(task: (value?: unknown) => void, options: { priority: string }): Promise<void> };
