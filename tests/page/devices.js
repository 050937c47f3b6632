// Browsers that share a site, which keeps copies as the API does. One browser is in use at a time.

import { secretsOf } from "../../web/sync/cipher.ts";
import { Exchange } from "../../web/sync/exchange.ts";
import { download } from "../../web/sync/remote.ts";
import { newStorage, useStorage } from "./storage.js";

export class Site {
  copies = new Map();
  #writes = 0;
  /** May lose a request or its reply, by throwing. */
  network = (answer) => answer();

  constructor() {
    globalThis.fetch = async (url, init) => this.network(() => this.#answer(url, init));
  }

  #answer(url, { method = "GET", headers, body }) {
    const id = url.split("/").at(-1);
    const old = this.copies.get(id);
    const refuse = (status, code) => Response.json({ code, detail: code }, { status });
    if (method === "PUT") {
      if (old?.etag !== headers["if-match"]) return refuse(412, "copy_changed");
      const etag = `"${++this.#writes}"`;
      this.copies.set(id, { etag, body });
      return new Response(null, { status: 204, headers: { etag } });
    }
    if (!old) return refuse(404, "unknown_copy");
    if (method === "DELETE") return this.copies.delete(id) && new Response(null, { status: 204 });
    const isHeld = headers["if-none-match"] === old.etag;
    return new Response(isHeld ? null : old.body, {
      status: isHeld ? 304 : 200,
      headers: { etag: old.etag },
    });
  }
}

export class Device {
  storage = newStorage();
  exchange = new Exchange(1);

  /** Runs `action` in this browser. */
  async does(action) {
    const before = localStorage;
    useStorage(this.storage);
    try {
      return await action();
    } finally {
      useStorage(before);
    }
  }

  sync = (listens) => this.does(() => this.exchange.sync(listens));
  begin = () => this.does(() => this.exchange.begin().then(() => this.exchange.link.code));

  join(code) {
    return this.does(async () => {
      const { copy, marks } = await download(await secretsOf(code));
      this.exchange.join(code, copy, marks);
      await this.exchange.sync(false);
    });
  }
}
