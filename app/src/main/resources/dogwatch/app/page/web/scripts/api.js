import { recall } from "./storage.js";

const ROOT = "/api/console/page/";

/** The host sends something every second. Lost Wi-Fi raises no error, so silence this long counts as one. */
const SILENT_MILLIS = 3000;

/** A request that the host answered with an error. Any other failure means that it did not answer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * The token travels in a header, so that it is in no address and no log.
 *
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} [body]
 */
async function request(path, signal, body) {
  const reply = await fetch(ROOT + path, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${recall("token")}`, "Content-Type": "application/json" },
    body: body ? JSON.stringify(body) : null,
    cache: "no-store",
    signal,
  });
  if (!reply.ok) {
    throw new Refusal(reply.status, (await reply.json()).detail);
  }
  return reply;
}

/**
 * Posts the body, or with none makes a GET request, and returns the reply's JSON if it has any.
 *
 * @param {string} path
 * @param {object} [body]
 * @param {number} [patience] in milliseconds
 */
export async function call(path, body, patience = SILENT_MILLIS) {
  const text = await (await request(path, AbortSignal.timeout(patience), body)).text();
  return text ? JSON.parse(text) : null;
}

/**
 * Reads a stream of server-sent events until it ends, falls silent or is stopped. EventSource cannot send a header.
 *
 * @param {string} path
 * @param {AbortController} stopper
 * @param {(data: string) => void} listener
 */
export async function follow(path, stopper, listener) {
  let watchdog = setTimeout(() => stopper.abort(), SILENT_MILLIS);
  try {
    const reader = (await request(path, stopper.signal)).body?.getReader();
    const decoder = new TextDecoder();
    let unread = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => stopper.abort(), SILENT_MILLIS);
      const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unread = events.pop() ?? "";
      events.forEach((event) => listener(event.slice("data: ".length)));
    }
  } finally {
    clearTimeout(watchdog);
  }
}
