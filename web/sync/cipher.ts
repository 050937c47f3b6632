// What derives from a code, by HKDF, and a copy's bytes: a version, a nonce, then AES-GCM over gzip.

import * as t from "#text/sync.ts";
import { hex } from "../api/hex.ts";
import { through } from "../store/streams.ts";

const VERSION = 1;
const NONCE_BYTES = 12;

export interface Secrets {
  id: string;
  bearer: string;
  cipher: CryptoKey;
}

export class Damage extends Error {
  override message = t.copyIsDamaged;
}

const encode = (text: string) => new TextEncoder().encode(text);

export async function secretsOf(code: string): Promise<Secrets> {
  const { subtle } = crypto;
  if (!subtle) throw new Error(t.needsHttps);
  const root = await subtle.importKey("raw", encode(code), "HKDF", false, [
    "deriveBits",
    "deriveKey",
  ]);
  const use = (purpose: string) => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: encode("daydeck sync"),
    info: encode(purpose),
  });
  const [id, bearer, cipher] = await Promise.all([
    subtle.deriveBits(use("id"), root, 128),
    subtle.deriveBits(use("bearer"), root, 256),
    subtle.deriveKey(use("cipher"), root, { name: "AES-GCM", length: 256 }, false, [
      "encrypt",
      "decrypt",
    ]),
  ]);
  return { id: hex(id), bearer: hex(bearer), cipher };
}

export async function digestOf(text: string): Promise<string> {
  return hex(await crypto.subtle.digest("SHA-256", encode(text)));
}

export async function seal({ cipher }: Secrets, text: string): Promise<ArrayBuffer> {
  const packed = await through(new CompressionStream("gzip"), text).arrayBuffer();
  const [version, iv] = [
    Uint8Array.of(VERSION),
    crypto.getRandomValues(new Uint8Array(NONCE_BYTES)),
  ];
  const how = { name: "AES-GCM", iv, additionalData: version };
  return new Blob([version, iv, await crypto.subtle.encrypt(how, cipher, packed)]).arrayBuffer();
}

/** Throws unless the bytes are whole, and were sealed under this code. */
export async function unseal({ cipher }: Secrets, bytes: ArrayBuffer): Promise<string> {
  const [additionalData, iv] = [bytes.slice(0, 1), bytes.slice(1, 1 + NONCE_BYTES)];
  try {
    const how = { name: "AES-GCM", iv, additionalData };
    const packed = await crypto.subtle.decrypt(how, cipher, bytes.slice(1 + NONCE_BYTES));
    return await through(new DecompressionStream("gzip"), packed).text();
  } catch {
    throw new Damage();
  }
}
