// The small parts that every screen uses.

/** @import { Line, Marking, Picture, Reading } from "./types.js" */
import { call } from "./api.js";
import { html, percent } from "./html.js";
import { setup } from "./setup.js";
import { update } from "./state.js";

const PICTURE_MILLIS = 30_000;

/**
 * The address of each of the scenario's pictures, which is empty until it has loaded.
 *
 * @type {Map<string, string>}
 */
const authorsPictures = new Map();

/** @param {string} name */
export function symbol(name) {
  return name === "none"
    ? null
    : html`<svg class="symbol" viewBox="0 0 24 24" aria-hidden="true"><path d=${setup.symbols[name]?.path} /></svg>`;
}

/** @param {Line} line */
export function sentence(line) {
  return html`<span class="line tone-${line.tone}">${symbol(line.symbol)}<span>${line.text}</span></span>`;
}

/** @param {string} ink */
export function toneOfInk(ink) {
  return ink === "plain" ? "tone-text" : `tone-${ink}`;
}

/**
 * Returns a marking as it would be said aloud.
 *
 * @param {Marking} mark
 */
export function spoken(mark) {
  return [mark.symbol === "none" ? "" : setup.symbols[mark.symbol]?.name, mark.words].filter(Boolean).join(" ");
}

/** @param {Marking} mark */
export function marking(mark) {
  const name = mark.symbol === "none" ? null : html`<span class="unseen">${setup.symbols[mark.symbol]?.name} </span>`;
  return html`<span class="marking ${toneOfInk(mark.ink)} ${mark.words ? "" : "bare"}"
    >${symbol(mark.symbol)}${name}${mark.words}</span
  >`;
}

/** @param {number} share */
export function meter(share) {
  return html`<span class="meter" aria-hidden="true"><i style=${{ width: percent(share) }} /></span>`;
}

/** @param {Reading} shown */
export function reading(shown) {
  return html`<span class="reading tone-${shown.tone} ${shown.share === null ? "" : "metered"}">
    <span class="name">${shown.name}</span> <b>${shown.figure}</b>${shown.share === null ? null : meter(shown.share)}
  </span>`;
}

/** @param {Picture | null} shown */
export function picture(shown) {
  const address = shown && (authorsPicture(shown.authors_file) || (shown.art && `/page/${shown.art}`));
  return address
    ? html`<img class=${`${shown.shape} ${shown.art ? "" : "whole"}`} src=${address} alt="" draggable=${false} />`
    : null;
}

/**
 * An image element cannot send the token, so the picture is fetched and then shown from memory.
 *
 * @param {string | null} name
 */
function authorsPicture(name) {
  if (name && !authorsPictures.has(name)) {
    authorsPictures.set(name, "");
    call(`picture?name=${encodeURIComponent(name)}`, undefined, PICTURE_MILLIS).then(
      (file) => {
        const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
        authorsPictures.set(name, URL.createObjectURL(new Blob([bytes])));
        update({});
      },
      // The drawn portrait stays, and the next screen tries again.
      () => {},
    );
  }
  return name && authorsPictures.get(name);
}

/** Another scenario may have other pictures under the same names. */
export function forgetPictures() {
  authorsPictures.forEach((address) => URL.revokeObjectURL(address));
  authorsPictures.clear();
}
