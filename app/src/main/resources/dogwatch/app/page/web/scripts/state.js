/** @import { PageView, Question } from "./types.js" */

/** A line stays for a moment, and longer for each of its letters. */
const TOAST_MILLIS = 1500;
const MILLIS_PER_LETTER = 50;

/**
 * The page's own state. Everything about the ship is in the view, and the rest is only where the player is looking.
 *
 * @typedef {object} State
 * @property {"joining" | "connecting" | "aboard" | "lost" | "other_tab"} link
 * @property {PageView | null} view
 * @property {string} problem why the player must join, or why joining failed
 * @property {boolean} asksForCode
 * @property {boolean} busy whether a request to join is on its way
 * @property {string} notice why the player is not back in their seat
 * @property {string} toast
 * @property {string} tab
 * @property {string} selected the id of a stop or a contact
 * @property {string[]} phrases the ids of the lists of phrases that are open, outermost first
 * @property {boolean} menu
 * @property {{ question: Question, confirmed: () => void } | null} asking
 */

/** @type {State} */
export const state = {
  link: "connecting",
  view: null,
  problem: "",
  asksForCode: false,
  busy: false,
  notice: "",
  toast: "",
  tab: "",
  selected: "",
  phrases: [],
  menu: false,
  asking: null,
};

let redraw = () => {};
let toastTimer = 0;

/** @param {() => void} listener */
export function onChange(listener) {
  redraw = listener;
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  redraw();
}

/**
 * Shows a line for a few seconds.
 *
 * @param {string} text
 */
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: "" }), TOAST_MILLIS + MILLIS_PER_LETTER * text.length);
  update({ toast: text });
}
