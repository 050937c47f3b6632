// The routes that a deck's owner uses.
import { allPages } from "../api/cards.ts";
import { post } from "../api/client.ts";
import { call } from "../api/keyed.ts";
import type {
  CardList,
  Deck,
  EditedDeck,
  EditRequest,
  FinishRequest,
  Pin,
  Trial,
} from "../api/types.ts";
import { create } from "../ui/creating.ts";
import { type CardText, fromApi, type SavedCard, toApi } from "./draft/rows.ts";

/** Names a deck or an upload, and proves that it is ours. */
export type Settings = Pick<Deck, "spell" | "language" | "study">;

export interface Keyed {
  id: string;
  key: string;
}

export interface Contents {
  revision: number;
  cards: SavedCard[];
  pins: Pin[];
}

export function whatPlays(
  cards: CardText[],
  side?: Settings["spell"],
  language?: Settings["language"],
): Promise<Trial> {
  const speaks = /^[a-z]{2,3}\b/i.exec(navigator.language)?.[0];
  const tag = language === null ? "" : language;
  return post("decks/playable", { cards: cards.map(toApi), side, language: tag, speaks });
}

export function beginUpload(
  { spell: side, language }: Trial,
  size: { parts: number; bytes: number },
  replacing?: Keyed,
): Promise<Keyed> {
  const body = { side, language: language ?? "", replaces: replacing?.id, ...size };
  return replacing ? call("POST", "uploads", replacing.key, body) : create("uploads", body);
}

export function sendPart(upload: Keyed, from: number, cards: CardText[]): Promise<unknown> {
  return call("POST", `uploads/${upload.id}/cards`, upload.key, { from, cards: cards.map(toApi) });
}

export function finishUpload(upload: Keyed, finish: FinishRequest): Promise<Deck> {
  return call("POST", `uploads/${upload.id}/finish`, upload.key, finish);
}

export function patchDeck(deck: Keyed, edit: EditRequest): Promise<EditedDeck> {
  return call("PATCH", `decks/${deck.id}`, deck.key, edit);
}

export function pageOfCards(deck: Keyed, page: number): Promise<CardList> {
  return call("GET", `decks/${deck.id}/cards?page=${page}`, deck.key);
}

/** Every card, all of one revision. */
export async function contentsOf(deck: Keyed): Promise<Contents> {
  const pages = await allPages((number) => pageOfCards(deck, number));
  const [{ revision, pins }] = pages;
  const cards = pages.flatMap((page) => page.cards);
  return { revision, pins, cards: cards.map((card) => ({ id: card.id, ...fromApi(card) })) };
}

export function deleteDeck(deck: Keyed): Promise<void> {
  return call("DELETE", `decks/${deck.id}`, deck.key);
}
