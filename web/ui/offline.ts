import { BASE } from "../api/site.ts";

/** Long enough that the first puzzle has a slow connection to itself. */
const HEAD_START_MS = 3000;

/** Installs the service worker, which keeps the whole site for repeat visits. */
export function keepForOffline(): void {
  // The site works without one, as it must in a private window.
  setTimeout(
    () => navigator.serviceWorker?.register(`/sw${BASE.replace("/", "-")}.js`).catch(() => {}),
    HEAD_START_MS,
  );
}

/** For a page that the service worker keeps only for those who have opened it. */
export function keepThisPageOffline(): void {
  keepForOffline();
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(location.pathname));
}
