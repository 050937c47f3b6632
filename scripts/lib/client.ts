// A small HTTP client for the benchmarks and the soak run. Unlike `fetch`, it keeps to one
// connection and costs less than the requests that it sends.
import { Agent, type IncomingHttpHeaders, request } from "node:http";

export interface Call {
  /** POST if there is a body, and GET if not. */
  method?: string;
  path: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
}

export function post(path: string, json: object): Call {
  return { path, headers: { "content-type": "application/json" }, body: JSON.stringify(json) };
}

export class Connection {
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });

  send(port: number, { path, headers, body, method }: Call): Promise<Reply> {
    method ??= body === undefined ? "GET" : "POST";
    const options = { agent: this.#agent, host: "127.0.0.1", port, path, method, headers };
    return new Promise((resolve, reject) => {
      const sent = request({ ...options, timeout: 30_000 }, (response) => {
        const parts: Buffer[] = [];
        response.on("data", (part) => parts.push(part));
        response.on("end", () => {
          const [status, bytes] = [response.statusCode ?? 0, Buffer.concat(parts)];
          resolve({ status, headers: response.headers, bytes, text: bytes.toString() });
        });
        response.on("error", reject);
      });
      sent.on("timeout", () => sent.destroy(new Error(`${path} gave no reply in 30 s`)));
      sent.on("error", reject).end(body);
    });
  }

  /** The next request opens another. */
  close(): void {
    this.#agent.destroy();
  }
}
