// The moment at which the browser's tests, and the pictures, are held.
export const TODAY = "2026-12-25";
export const NOON = `${TODAY}T12:00:00Z`;
