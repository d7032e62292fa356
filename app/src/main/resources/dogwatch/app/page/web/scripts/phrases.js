/** @import { Phrase, Phrases } from "./types.js" */
import { playPress } from "./feedback.js";
import { html } from "./html.js";
import { send } from "./link.js";
import { marking, symbol } from "./parts.js";
import { say } from "./setup.js";
import { state, update } from "./state.js";

/**
 * The list from which a player picks what to say. A list that the game no longer offers closes by itself.
 *
 * @param {Phrases} shown
 */
export function phrases(shown) {
  /** @type {string[]} */
  const path = [];
  let entries = shown.entries;
  for (const id of state.phrases) {
    const list = entries.find((entry) => entry.id === id && !entry.action);
    if (!list) {
      break;
    }
    path.push(id);
    entries = list.more;
  }
  const goTo = (/** @type {string[]} */ next) => {
    playPress();
    update({ phrases: next });
  };
  const pick = (/** @type {Phrase} */ entry) => {
    if (entry.action) {
      send(entry.action);
    }
    goTo(entry.action ? [] : [...path, entry.id]);
  };
  return html`<div class="phrases">
    ${entries.map((entry, index) => html`<button type="button" id="say-${index}" class="key" onClick=${() => pick(entry)}>${marking(entry.label)}${!entry.action && symbol("right")}</button>`)}
    ${path.length > 0 && html`<button type="button" id="say-back" class="key tone-caution" onClick=${() => goTo(path.slice(0, -1))}>${say("talk.back")}</button>`}
  </div>`;
}
