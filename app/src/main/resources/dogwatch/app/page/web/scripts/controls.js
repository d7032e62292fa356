// Draws a panel in the seven kinds of control from which chores and crew games are built.

/** @import { Control, Controls, Keypad, Page, Section, Switch, Wire, Work } from "./types.js" */
import { playPress } from "./feedback.js";
import { grid } from "./grid.js";
import { html } from "./html.js";
import { send } from "./link.js";
import { marking, spoken, symbol, toneOfInk } from "./parts.js";
import { Range } from "./range.js";
import { say } from "./setup.js";

/**
 * @param {Switch} shown
 * @param {Work} work
 */
function toggle(shown, work) {
  return html`<button
    type="button"
    class="switch"
    role="switch"
    data-value=${shown.on ? 0 : 1}
    aria-checked=${shown.on}
    aria-label=${spoken(shown.label) || say("switch")}
    disabled=${!work}
    onClick=${() => work?.(shown.on ? 0 : 1)}
  >
    ${marking(shown.label)}<span class="track">${say(shown.on ? "control.on" : "control.off")}</span>
  </button>`;
}

/**
 * @param {Keypad} shown
 * @param {Work} work
 */
function keypad(shown, work) {
  return html`${shown.readout && html`<output class="readout">${marking(shown.readout)}</output>`}
    <div class="keys" style=${{ "--columns": shown.columns }}>
      ${shown.keys.map(
        (key) =>
          html`<button
            type="button"
            class="key ${key.lit ? `lit ${key.face.ink === "plain" ? "tone-good" : toneOfInk(key.face.ink)}` : ""}"
            data-value=${key.value}
            aria-pressed=${key.lit || null}
            disabled=${!work || !key.enabled}
            onClick=${() => work?.(key.value)}
          >
            ${marking(key.face)}
          </button>`,
      )}
    </div>`;
}

/**
 * @param {Wire} shown
 * @param {Work} work
 */
function wire(shown, work) {
  const course = shown.cut ? "M0 22Q30 22 43 8M100 22Q70 22 57 36" : "M0 22C50 0 50 44 100 22";
  const terminal = html`<span class="terminal">${symbol(shown.terminal.symbol)}</span>`;
  return html`<button
    type="button"
    class="wire ${toneOfInk(shown.terminal.ink)}"
    data-value=${shown.cut ? 0 : 1}
    disabled=${!work || (shown.cut && !shown.joinable)}
    aria-label="${say("wire", spoken(shown.terminal))}${shown.cut ? `, ${say("wire.cut")}` : ""}"
    onClick=${() => work?.(shown.cut ? 0 : 1)}
  >
    ${shown.terminal.words && html`<b>${shown.terminal.words}</b>`}${terminal}
    <svg class="cable" viewBox="0 0 100 44" preserveAspectRatio="none" aria-hidden="true">
      <path d=${course} />
      <path class="sheen" d=${course} /></svg
    >${terminal}
  </button>`;
}

/**
 * @param {Page} shown
 * @param {Work} work
 */
function page(shown, work) {
  return html`${
      shown.tabs.length > 0 &&
      html`<div class="picks">
        ${shown.tabs.map((tab, index) => html`<button type="button" class="key" data-value=${index} aria-pressed=${index === shown.page} disabled=${!work} onClick=${() => index !== shown.page && work?.(index)}>${marking(tab)}</button>`)}
      </div>`
    }
    <div class="print">${shown.lines.map((line) => html`<p class=${line.style}>${line.parts.map(marking)}</p>`)}</div>`;
}

/**
 * @param {Control} shown
 * @param {Work} work
 */
function face(shown, work) {
  switch (shown.kind) {
    case "switch":
      return toggle(shown, work);
    case "dial":
    case "slider":
      return html`<${Range} control=${shown} work=${work} />`;
    case "keypad":
      return keypad(shown, work);
    case "wire":
      return wire(shown, work);
    case "grid":
      return grid(shown, work);
    case "page":
      return page(shown, work);
  }
}

/**
 * @param {Section} shown
 * @param {string | null} matchId
 */
function section(shown, matchId) {
  const control = (/** @type {Control} */ each) => {
    const work = (/** @type {number} */ value) => {
      playPress();
      send({ kind: "work", match_id: matchId, control: each.id, value });
    };
    return html`<div key=${each.id} class="control is-${each.kind}" data-control=${each.id}>
      ${face(each, shown.state === "open" ? work : null)}
    </div>`;
  };
  return html`<div class="section ${shown.state}" role="group" aria-label=${shown.title}>
    ${shown.title && html`<h3>${shown.title}${shown.state === "done" && html`${symbol("tick")}<span class="unseen">${say("done")}</span>`}</h3>`}
    ${shown.rows.map((row) => html`<div class="row">${row.map(control)}</div>`)}
  </div>`;
}

/** @param {Controls} shown */
export function controls(shown) {
  return html`<div class="panel">${shown.panel.sections.map((each) => section(each, shown.match_id))}</div>`;
}
