/** @import { Note } from "./types.js" */

/**
 * What the page needs before it has joined, which the host takes from the console's own bundles.
 *
 * @type {{ build: string, guarded: boolean, words: Record<string, string>, symbols: Record<string, { name: string, path: string }>, press: Note[], error: Note[] }}
 */
export const setup = { build: "", guarded: true, words: {}, symbols: {}, press: [], error: [] };

export async function loadSetup() {
  const reply = await fetch("/page/data/setup.json");
  if (!reply.ok) {
    throw new Error(`The host answered ${reply.status}`);
  }
  Object.assign(setup, await reply.json());
}

/**
 * Returns a key's text, with the argument in place of {0}.
 *
 * @param {string} key
 * @param {string | number} [argument]
 */
export function say(key, argument = "") {
  return (setup.words[key] ?? key).replace("{0}", () => String(argument));
}
