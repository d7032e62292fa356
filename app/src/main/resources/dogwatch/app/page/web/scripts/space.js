// The two figures on which the player selects something: Command's scope, and the campaign's chart.

/** @import { Chart, Figure, Mark, Scope, Way } from "./types.js" */
import { playPress } from "./feedback.js";
import { html, percent } from "./html.js";
import { picture } from "./parts.js";
import { state, update } from "./state.js";

/**
 * Returns the id that the player has selected on a figure, or else the host's suggestion.
 *
 * @param {Figure} shown
 */
export function selectionIn(shown) {
  if (shown.kind !== "scope" && shown.kind !== "chart") {
    return null;
  }
  const marks = shown.kind === "scope" ? shown.contacts : shown.stops;
  return marks.some((each) => each.id === state.selected) ? state.selected : shown.usual;
}

/** @param {string} id */
function select(id) {
  playPress();
  update({ selected: id });
}

/** @param {Mark} shown */
function placeOf(shown) {
  return { left: percent(shown.across), top: percent(shown.down) };
}

/**
 * Contacts can lie on top of each other, so each is selected from a row under the picture.
 *
 * @param {Scope} shown
 */
export function scope(shown) {
  const selected = selectionIn(shown);
  return html`<div class="scope ${shown.under_way ? "under-way" : ""}" aria-hidden="true">
      ${picture(shown.sky)}
      <div class="field">
        <img class="ship" src="/page/space/ship.svg" alt="" />
        ${shown.contacts.map((each) => html`<span key=${each.id} class="mark ${each.standing} ${each.id === selected ? "selected" : ""}" style=${placeOf(each)} onClick=${() => select(each.id)}>${picture(each.picture)}<span class="name">${each.name}</span></span>`)}
      </div>
    </div>
    ${
      shown.contacts.length > 1 &&
      html`<div class="picks">
        ${shown.contacts.map((each) => html`<button type="button" key=${each.id} id="pick-${each.id}" class="key" aria-pressed=${each.id === selected} onClick=${() => select(each.id)}>${picture(each.picture)}${each.name}</button>`)}
      </div>`
    }`;
}

/**
 * @param {Way} shown
 * @param {Chart} whole
 * @param {string[]} route
 */
function way(shown, whole, route) {
  const [from, to] = [shown.from, shown.to].map((id) => whole.stops.find((stop) => stop.id === id));
  const planned = route.includes(shown.from) && route[route.indexOf(shown.from) + 1] === shown.to;
  const look = planned ? "planned" : shown.flown ? "flown" : shown.open ? "open" : "closed";
  return (
    from &&
    to &&
    html`<line
      class=${look}
      x1=${percent(from.across)}
      y1=${percent(from.down)}
      x2=${percent(to.across)}
      y2=${percent(to.down)}
    />`
  );
}

/** @param {Chart} shown */
export function chart(shown) {
  const selected = selectionIn(shown);
  const route = shown.stops.find((stop) => stop.id === selected)?.route ?? [];
  return html`<div class="chart">
    ${picture(shown.sky)}
    <div class="field">
      <i class="pursuit" style=${{ right: percent(1 - Math.max(-0.04, shown.pursuer)) }} />
      <svg aria-hidden="true">${shown.ways.map((each) => way(each, shown, route))}</svg>
      ${shown.stops.map(
        (each) =>
          html`<button
            type="button"
            key=${each.id}
            id="pick-${each.id}"
            class="mark ${each.standing} ${each.id === selected ? "selected" : ""}"
            style=${placeOf(each)}
            aria-label=${each.name}
            aria-pressed=${each.id === selected}
            onClick=${() => select(each.id)}
          >
            ${picture(each.picture)}${each.standing === "here" && html`<img class="ship" src="/page/space/ship.svg" alt="" />`}
          </button>`,
      )}
    </div>
    <span class="pursuer"><img src="/page/chart/bailiff.svg" alt="" />${shown.pursuer_words}</span>
  </div>`;
}
