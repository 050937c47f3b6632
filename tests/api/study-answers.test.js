import assert from "node:assert/strict";
import { test } from "node:test";
import { judge, slips } from "../../web/study/judge.ts";
import { bodyOf, openApi } from "../support/api.js";

/** The card, what is typed, and the side's language if it is known. */
const CASES = {
  right: [
    ["Dog", " dOG "],
    ["el perro", "perro", "es"],
    ["el perro", "perro"],
    ["perro", "el perro", "es-MX"],
    ["el/la estudiante", "estudiante", "es"],
    ["to run", "run", "en"],
    ["l’eau", "eau", "fr"],
    ["o gato", "gato", "pt"],
    ["brisk (adj.)", "brisk"],
    ["brisk (adj.)", "brisk (adj.)"],
    ["top, peak", "peak"],
    ["top, peak", "peak, top"],
    ["the top; a peak (of a hill, say)", "peak"],
    ["big/large", "large"],
    ["a, an", "an"],
    ["to break.", "break"],
    ["¿Qué tal?", "qué tal", "es"],
    ["Formula-1", "formula 1"],
    ["ice-cream", "ice cream"],
    ["caf\u00e9", "cafe\u0301"],
    ["cafe\u0301", "CAF\u00c9"],
    ["aujourd’hui", "aujourd'hui", "fr"],
    ["İzmir", "izmir", "tr"],
    ["İzmir", "izmir"],
    ["ılık", "ILIK", "tr"],
    ["σεισμός", "ΣΕΙΣΜΌΣ", "el"],
    ["соба́ка", "собака", "ru"],
    ["שָׁלוֹם", "שלום\u200f", "he"],
    ["وَلَد، صبي", "ولد"],
    ["狗，犬", "犬", "zh"],
    ["ネコ", "ﾈｺ", "ja"],
    ["น้ำ", "น้ำ", "th"],
    ["?", "?"],
    ["amico/a", "amico", "it"],
    ["amico/a", "amica", "it"],
    ["der Hund, -e", "Hund", "de"],
    ["der/die Angestellte", "die Angestellte", "de"],
    ["to change his/her mind", "change her mind", "en"],
    ["to take/catch a bus", "to catch a bus", "en"],
    ["an apple", "the apple", "en"],
    ["−7", "-7"],
    ["–7", "− 7"],
    ["کیک", "كيك", "fa"],
    ["școală", "şcoală", "ro"],
    ["сосна", "cocнa", "ru"],
  ],
  accent: [
    ["el café", "cafe", "es"],
    ["año", "ano", "es"],
    ["Straße", "strasse", "de"],
    ["łódź", "lodz", "pl"],
    ["balık", "balik", "tr"],
    ["ёлка", "елка", "ru"],
    ["cima, cúspide", "cuspide, cima", "es"],
  ],
  near: [
    ["el perro", "pero", "es"],
    ["receive", "recieve"],
    ["top, peak", "peek"],
    ["accommodation", "acomodation"],
    ["ありがとう", "ありかとう", "ja"],
  ],
  wrong: [
    ["cat", "car"],
    ["die Steuer", "das Steuer", "de"],
    ["la mano", "el mano", "es"],
    ["le livre", "la livre", "fr"],
    ["der Hund, -e", "e", "de"],
    ["amico/a", "a", "it"],
    ["to change his/her mind", "her mind", "en"],
    ["to take/catch a bus", "take", "en"],
    ["–7", "7"],
    ["the cat", "the car"],
    ["el perro", "el", "es"],
    ["el/la estudiante", "el", "es"],
    ["horse", "mouse"],
    ["top, peak", "top, bottom"],
    ["Yes, please.", "please"],
    ["I am", "am"],
    ["die hard", "hard", "en"],
    ["km/h", "h"],
    ["1945", "1946"],
    ["3.14", "314"],
    ["-5", "5"],
    ["1,000", "000"],
    ["狗", "猫", "zh"],
    ["かぎ", "かき", "ja"],
    ["ป่า", "ป้า", "th"],
    ["?", "!"],
    ["dog", ","],
    ["dog", "x".repeat(5000)],
  ],
};

const api = await openApi();

/** Judges as study does, by what the Worker says will do for these fronts. */
async function judged(typed, fronts, language) {
  const file = fronts.map((front) => `${front}\tthe prompt`).join("\n");
  const reading = "separator=tab&header=false&quotes=false&html=false&swap=false&spell=front";
  const deck = await api.save(
    file,
    `?${reading}&study=true${language ? `&language=${language}` : ""}`,
  );
  const { cards, forms, articles } = bodyOf(await api.get(`/api/decks/${deck.id}/study`));
  const accepted = cards.flatMap(({ id, front }) => [front, ...(forms[id]?.[0] ?? [])]);
  return judge(typed, { forms: accepted, articles: articles[0], language });
}

for (const [verdict, cases] of Object.entries(CASES)) {
  test(`typed answers that are judged "${verdict}"`, async () => {
    const others = [];
    for (const [card, typed, language] of cases)
      if ((await judged(typed, [card], language)).verdict !== verdict) others.push([card, typed]);
    assert.deepEqual(others, []);
  });
}

test("of cards with one prompt, any answer will do", async () => {
  assert.equal((await judged("banco", ["la orilla", "el banco"], "es")).verdict, "right");
});

test("the letters that were missed are pointed out", async () => {
  const pointed = async (card, typed) =>
    slips(await judged(typed, [card]))
      .map(([letter, isMissed]) => (isMissed ? `[${letter}]` : letter))
      .join("");
  assert.equal(await pointed("l’été", "Ete"), "[é]t[é]");
  assert.equal(await pointed("die Straße", "strasse"), "Stra[ß]e");
  assert.equal(await pointed("dog, perro", "pero"), "per[r]o");
});
