// The pages that are only read, and the host's.
import { HOST_KEY } from "../support/site.js";
import { aDeck, LONG, stored, unreachable } from "./given.js";
import { click } from "./steps.js";

let reporters = 0;

async function deckReported({ site, deck }) {
  const from = { "cf-connecting-ip": `203.0.113.${++reporters % 250}` };
  await site.post(`/api/decks/${deck.id}/reports`, { reason: LONG }, from);
}

const isHost = stored({ host: { key: HOST_KEY } });
const reported = [aDeck(), deckReported, isHost];

export default {
  "a missing page": { at: "/404", shows: "h1" },
  "what the site stores": { at: "/privacy", shows: "h2" },
  "the themes": { at: "/themes", shows: ".themes a" },
  "a theme's page": { at: "/themes/animals", shows: ".game" },

  "the host's page, locked": { at: "/host", shows: ".gate" },
  "the host's page, with an old key": {
    given: [stored({ host: { key: "an-old-key" } })],
    at: "/host",
    shows: ".gate .warning",
  },
  "the host's page": { given: reported, at: "/host", shows: ".reasons" },
  "the host's page, offline": { given: [isHost, unreachable()], at: "/host", shows: ".error" },
  "a deck's cards, for the host": {
    given: reported,
    at: "/host",
    steps: [click(".entry button")],
    shows: "dialog dt",
  },
};
