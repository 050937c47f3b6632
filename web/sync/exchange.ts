// Brings one player's browser and copy into step. Any tab may do so at any time, since merging is
// safe to repeat, and the site takes a write only from a browser that has seen the last.
import * as t from "#text/sync.ts";
import type { Failure } from "../api/client.ts";
import { readAhead } from "../store/finished.ts";
import { monthSlot } from "../store/history.ts";
import { makingRoom } from "../store/saved-games.ts";
import { giveWay } from "../store/slices.ts";
import { askToPersist, asPlayer } from "../store/storage.ts";
import { progressSlot } from "../store/study.ts";
import { type Link, syncLink } from "../store/sync-link.ts";
import { Damage, digestOf, type Secrets, seal, secretsOf } from "./cipher.ts";
import { newCode } from "./code.ts";
import { type Copy, extentOf, firstEndings, toText } from "./copy.ts";
import { localEntries, localHistory, localStudy, takeIn, unstored } from "./local.ts";
import { download, erase, isGone, type Marks, upload } from "./remote.ts";

/** Each try that is overtaken means that another device's went through. */
const MOST_TRIES = 4;

/** What this browser has to add, ready to go. */
export interface Parcel extends Omit<Marks, "etag" | "bytes"> {
  secrets: Secrets;
  body: ArrayBuffer;
  /** The link as it stood when the parcel was made. */
  link: Link;
}

export class Exchange {
  readonly #player: number;
  /** Called when the stores have taken in a copy, with whether it replaced a board that was begun here. */
  readonly #arrived: (isOvertaken: boolean) => void;

  constructor(player: number, arrived = (_isOvertaken: boolean): void => {}) {
    this.#player = player;
    this.#arrived = arrived;
  }

  get link(): Link | undefined {
    return asPlayer(this.#player, syncLink.read);
  }

  /** Hears what is new if `listens`, or if it must, and then sends what this browser has to add. */
  async sync(listens = true): Promise<void> {
    for (let tries = 1; ; tries++) {
      if (listens && this.link?.etag) await this.#pull();
      try {
        const parcel = await this.pack();
        if (parcel) await this.post(parcel);
        break;
      } catch (failure) {
        if ((failure as Failure).code !== "copy_changed") throw failure;
        if (tries === MOST_TRIES) throw new Error(t.otherDeviceIsBusy);
        listens = false;
        await this.#pull();
      }
    }
    await this.#eraseRetired();
  }

  /** Undefined if there is nothing to add. */
  async pack(): Promise<Parcel | undefined> {
    let own = await this.#read();
    if (own && extentOf(own.copy) < (own.link.extent ?? 0)) {
      await this.#pull({ whole: true });
      own = await this.#read();
    }
    if (!own) return undefined;
    const [{ link, copy }, text] = [own, toText(own.copy)];
    await giveWay();
    const digest = await digestOf(text);
    if (digest === link.digest) return undefined;
    await giveWay();
    const secrets = await secretsOf(link.code);
    return { secrets, link, digest, extent: extentOf(copy), body: await seal(secrets, text) };
  }

  /** The request leaves at once. */
  async post({ secrets, link, body, digest, extent }: Parcel): Promise<void> {
    if (!this.#whileLinked(link, () => true)) return;
    const [etag, now] = [await upload(secrets, body, link.etag), Date.now()];
    const sentAt = extent > (link.extent ?? 0) ? now : link.sentAt;
    this.#note(link, { etag, digest, extent, bytes: body.byteLength, syncedAt: now, sentAt });
  }

  postOnClosing(parcel: Parcel): void {
    this.post(parcel).catch(() => {});
    this.#note(parcel.link, { isBehind: true });
  }

  /** Gives the player a new code. Any copy under their old one is erased, once the new one is made. */
  async begin(): Promise<void> {
    const code = newCode();
    await secretsOf(code);
    // A damaged copy has nothing to give, and must not keep its code alive.
    if (this.link?.etag)
      await this.#pull().catch((why) => why instanceof Damage || Promise.reject(why));
    const old = this.link;
    const retired = [...(old?.retired ?? []), ...(old && !old.isGone ? [old.code] : [])];
    this.#keep({ code, retired });
    await this.sync();
  }

  /** Takes up a code whose copy has just been read. */
  join(code: string, copy: Copy, marks: Marks): void {
    asPlayer(this.#player, () => takeIn(copy));
    this.#keep({ code, ...marks, syncedAt: Date.now(), retired: this.link?.retired });
  }

  /** Erases the site's copy. This browser keeps what it has. */
  async erase(): Promise<void> {
    const { link } = this;
    if (!link) return;
    await this.#eraseRetired();
    await erase(await secretsOf(link.code));
    this.leave();
  }

  leave(): void {
    asPlayer(this.#player, syncLink.remove);
  }

  /** Boards are read before the history, so that one which has ended never goes without its line. */
  async #read(): Promise<{ link: Link; copy: Copy } | undefined> {
    await readAhead();
    const { link } = this;
    const entries = await this.#step(link, localEntries);
    const endings = await this.#step(link, localHistory);
    const history = endings && (await this.#step(link, () => firstEndings(endings)));
    const study = await this.#step(link, localStudy);
    await giveWay();
    return link && entries && history && study && { link, copy: { ...entries, history, study } };
  }

  async #takeIn(link: Link, copy: Copy): Promise<boolean | undefined> {
    const history = await this.#step(link, () => unstored(copy.history, monthSlot));
    const study = await this.#step(link, () => unstored(copy.study, progressSlot));
    return history && study && this.#step(link, () => takeIn({ ...copy, history, study }));
  }

  /** A long history is worked on in steps, between which the player's taps and keys are handled. */
  async #step<T>(link: Link | undefined, act: () => T): Promise<T | undefined> {
    await giveWay();
    return this.#whileLinked(link, () => act());
  }

  async #pull({ whole = false } = {}): Promise<void> {
    const { link } = this;
    if (!link || link.isGone) return;
    try {
      await readAhead();
      const found = await download(await secretsOf(link.code), whole ? undefined : link.etag);
      const isOvertaken = found && (await this.#takeIn(link, found.copy));
      this.#note(link, { ...found?.marks, syncedAt: Date.now(), isBehind: undefined });
      if (found) this.#arrived(!!isOvertaken);
    } catch (failure) {
      if (!isGone(failure)) throw failure;
      // To make it again would undo an erasure, or let a lost device back in.
      this.#note(link, { isGone: true });
    }
  }

  async #eraseRetired(): Promise<void> {
    const { link } = this;
    if (!link?.etag || !link.retired?.[0]) return;
    for (const code of link.retired) await erase(await secretsOf(code));
    this.#note(link, { retired: undefined });
  }

  /** A reply can come after the player has been forgotten, or has changed their code. */
  #whileLinked<T>(link: Link | undefined, act: (current: Link) => T): T | undefined {
    const current = this.link;
    if (!current || current.isGone || current.code !== link?.code) return undefined;
    return asPlayer(this.#player, () => act(current));
  }

  #note(link: Link, news: Partial<Link>): void {
    this.#whileLinked(link, (current) => makingRoom(() => syncLink.write({ ...current, ...news })));
  }

  #keep(link: Link): void {
    askToPersist();
    const isKept = asPlayer(this.#player, () => makingRoom(() => syncLink.write(link)));
    if (isKept) return;
    this.leave();
    throw new Error(t.noRoomHere);
  }
}
