/** @import { Card, Figure, Press } from "./types.js" */
import { controls } from "./controls.js";
import { playError, playPress } from "./feedback.js";
import { html } from "./html.js";
import { send } from "./link.js";
import { meter, picture, reading, sentence, symbol } from "./parts.js";
import { phrases } from "./phrases.js";
import { plan } from "./plan.js";
import { say } from "./setup.js";
import { chart, scope } from "./space.js";
import { toast, update } from "./state.js";

/** What has only just come or moved takes no presses, as a thumb was probably on its way to what stood there before. */
const SETTLE_MILLIS = 300;

/**
 * Returns a ref that marks its element as unsettled for a moment, when it appears and whenever its place changes.
 *
 * @param {number} place
 */
export function settlingAt(place) {
  return (/** @type {HTMLElement | null} */ element) => {
    if (element && element.dataset.place !== String(place)) {
      clearTimeout(Number(element.dataset.unsettled));
      element.dataset.place = String(place);
      element.dataset.unsettled = String(setTimeout(() => delete element.dataset.unsettled, SETTLE_MILLIS));
    }
  };
}

/**
 * @param {Press} pressed
 * @param {Event} event
 */
function work(pressed, event) {
  if (event.target instanceof Element && event.target.closest("[data-unsettled]")) {
    return;
  } else if (pressed.state === "disabled") {
    playError();
    toast(pressed.refusal);
    return;
  }
  playPress();
  const { action, opens, question } = structuredClone(pressed);
  if (action && question) {
    update({ asking: { question, confirmed: () => send(action) } });
  } else if (action) {
    send(action);
  }
  update({ menu: false, ...(opens ? { tab: opens.tab, selected: "" } : {}) });
  if (opens) {
    document.getElementById(opens.part)?.scrollIntoView({ block: "center" });
  }
}

/**
 * A button that cannot be used can still be pressed, so that it can say why.
 *
 * @param {Press} shown
 */
export function press(shown) {
  const chosen = shown.state === "in_force";
  return html`<button
    type="button"
    key=${shown.id}
    id=${shown.id}
    class="press ${shown.state} tone-${shown.tone}"
    aria-disabled=${shown.state === "disabled"}
    onClick=${(/** @type {Event} */ event) => work(shown, event)}
  >
    ${picture(shown.picture)}
    <span class="words">
      <b
        >${chosen && symbol("circle")}${shown.label}${chosen && html`<span class="unseen">, ${say("chosen")}</span>`}</b
      >
      ${shown.lines.map(sentence)}
    </span>
  </button>`;
}

/** @param {Figure} shown */
function figure(shown) {
  switch (shown.kind) {
    case "controls":
      return controls(shown);
    case "phrases":
      return phrases(shown);
    case "plan":
      return plan(shown);
    case "scope":
      return scope(shown);
    case "chart":
      return chart(shown);
  }
}

/**
 * @param {Card} shown
 * @param {number} place its number in its list
 */
export function card(shown, place) {
  const { countdown } = shown;
  const wide = shown.picture?.shape === "wide";
  const drawn = shown.figure && figure(shown.figure);
  // A chore's instruction must be read before its controls.
  const wordsFirst = shown.figure?.kind === "controls";
  return html`<section
    key=${shown.id}
    id=${shown.id}
    ref=${settlingAt(place)}
    class="card tone-${shown.tone} ${shown.figure ? `with-${shown.figure.kind}` : ""}"
  >
    ${wide && picture(shown.picture)}
    ${
      shown.title &&
      html`<header>
        ${!wide && picture(shown.picture)}
        <h2>${shown.title}</h2>
        ${countdown && html`<span class="countdown ${countdown.urgent ? "tone-danger" : "tone-caution"}">${countdown.urgent && symbol("warning")}${countdown.words}${meter(countdown.share)}</span>`}
      </header>`
    }
    ${!wordsFirst && drawn} ${shown.lines.length > 0 && html`<div class="lines">${shown.lines.map(sentence)}</div>`}
    ${wordsFirst && drawn}
    ${shown.readings.length > 0 && html`<div class="readings">${shown.readings.map(reading)}</div>`}
    ${shown.presses.length > 0 && html`<div class="presses across-${shown.columns}">${shown.presses.map(press)}</div>`}
    ${shown.footnotes.length > 0 && html`<div class="lines footnotes">${shown.footnotes.map(sentence)}</div>`}
  </section>`;
}
