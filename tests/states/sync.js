// Using the site on another device.
import { playersNamed, stored, streak, unreachable, WIDE_NAME } from "./given.js";
import { click, fill, press, reload, see } from "./steps.js";

const CODE = "0".repeat(20);
const turnedOn = [press("Get my code"), see(".qr")];

/** Only a page can seal a copy, so this one makes it and then forgets that it did. */
async function followOwnCode({ page }) {
  const code = await page.locator("output").innerText();
  await page.evaluate(() => localStorage.removeItem("daydeck:1:sync:link"));
  await page.goto(`/sync#${code}`);
}

export default {
  "sync, before it is on": { at: "/sync", shows: "text=Get my code" },
  "a sync code": { given: [streak(3)], at: "/sync", steps: turnedOn, shows: ".qr" },
  "sync, at a shared browser": {
    given: [playersNamed(WIDE_NAME, undefined)],
    at: "/sync",
    steps: [...turnedOn, reload],
    shows: "text=Show my code",
  },
  "linking a device": {
    given: [streak(3)],
    at: "/sync",
    steps: [...turnedOn, followOwnCode],
    shows: "dialog",
  },
  "a sync code that is refused": {
    at: "/sync?enter",
    steps: [fill("Sync code", CODE), press("Link")],
    shows: ".error",
  },
  "sync, offline": {
    given: [stored({ "sync:link": { code: CODE } }), unreachable()],
    at: "/sync",
    shows: ["text=Waiting to sync", ".error"],
  },
  "sync, stopped": {
    given: [stored({ "sync:link": { code: CODE, isGone: true } })],
    at: "/sync",
    shows: "text=Sync has stopped",
  },
  "forgetting a player": {
    at: "/sync",
    steps: [...turnedOn, click("summary"), press("Forget me")],
    shows: "dialog",
  },
};
