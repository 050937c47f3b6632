import { expect } from "@playwright/test";

let calls = 0;

/** Saves `front=back` lines as a deck that may be studied, or in place of the cards of `over`. */
export async function saveDeck(site, lines, query = {}, over = undefined) {
  const fields = { name: "Unit 3", separator: "=", header: false, spell: "front", study: true };
  const given = Object.entries({ ...fields, ...query }).filter(([, value]) => value !== undefined);
  const path = `/api/decks${over ? `/${over.id}` : ""}?${new URLSearchParams(given)}`;
  const { body } = await site.request(path, {
    method: over ? "PUT" : "POST",
    headers: headersFor(over),
    body: lines.join("\n"),
  });
  expect(body).toHaveProperty("id");
  return body;
}

export async function editDeck(site, deck, edit) {
  const { revision } = (await site.get(`/api/decks/${deck.id}`)).body;
  const { status, text } = await site.request(`/api/decks/${deck.id}`, {
    method: "PATCH",
    headers: { "content-type": "application/json", ...headersFor(deck) },
    body: JSON.stringify({ revision, ...edit }),
  });
  expect(status, text).toBe(200);
}

/** Each call is from a new address, since the tests save more decks in a minute than one may. */
function headersFor(deck) {
  const address = { "cf-connecting-ip": `192.0.2.${++calls % 250}` };
  return deck ? { ...address, authorization: `Bearer ${deck.key}` } : address;
}

/** How many pieces of A4 and of Letter the page takes. */
export async function paperUsed(page) {
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}
