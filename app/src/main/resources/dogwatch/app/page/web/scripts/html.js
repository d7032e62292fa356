import htm from "/page/lib/htm.js";
import { h } from "/page/lib/preact.js";

export { Component, render } from "/page/lib/preact.js";

/** @typedef {import("/page/lib/preact.js").ComponentChildren} Html */

/**
 * Builds elements from a template. Whatever is put into one becomes text, and never markup.
 *
 * @type {(template: TemplateStringsArray, ...values: unknown[]) => Html}
 */
export const html = htm.bind(h);

/**
 * Writes a share from 0 to 1 as a CSS percentage.
 *
 * @param {number} share
 */
export function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
}
