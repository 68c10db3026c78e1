/** What `installProbe` leaves in the page, for the functions that are run there. */
declare const probe: ReturnType<typeof import("./probe.js").installProbe>;
