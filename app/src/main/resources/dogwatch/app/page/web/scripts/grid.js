// A grid of squares, with the ducts or pipes that run through them.

/** @import { Grid, Square, Work } from "./types.js" */
import { html } from "./html.js";
import { marking, spoken, symbol, toneOfInk } from "./parts.js";
import { say } from "./setup.js";

/** The way from a square's middle to each of its edges, as SVG path data. */
const RUNS = { top: "M10 10V0", right: "M10 10H20", bottom: "M10 10V20", left: "M10 10H0" };

/** @type {Record<string, [number, number]>} */
const STEPS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };

/** With more columns than this, a square on a small phone is too narrow for a thumb. */
const MOST_COLUMNS_TO_TAP = 7;

/** @param {number} column */
function letter(column) {
  return String.fromCharCode("A".charCodeAt(0) + column);
}

/** @param {Square} shown */
function contents(shown) {
  if (shown.links.length === 0) {
    return marking(shown.marking);
  }
  const runs = shown.links.map((edge) => RUNS[edge]).join("");
  const { ink, words } = shown.marking;
  // A coloured symbol stands on a disc across the duct, with its letters in a badge. A grey one is painted on the floor.
  const fitting =
    shown.marking.symbol === "none"
      ? marking(shown.marking)
      : html`<span class="fitting ${toneOfInk(ink)} ${ink === "muted" ? "painted" : ""}"
            >${symbol(shown.marking.symbol)}</span
          >${words && html`<b class="count ${toneOfInk(ink)}">${words}</b>`}`;
  return html`<svg class="duct" viewBox="0 0 20 20" aria-hidden="true">
      <path class="wall" d=${runs} />
      <path d=${runs} /></svg
    >${fitting}`;
}

/**
 * Returns the index of the next square in a direction, or null if there is none that can be pressed.
 *
 * @param {Grid} shown
 * @param {number} from
 * @param {string} direction
 */
function neighbour(shown, from, direction) {
  const [across, down] = STEPS[direction] ?? [NaN, NaN];
  const column = (from % shown.columns) + across;
  const to = from + across + down * shown.columns;
  return column >= 0 && column < shown.columns && shown.squares[to]?.pressable ? to : null;
}

/**
 * The arrow keys step the grid's walker. A grid with none moves the focus from square to square.
 *
 * @param {KeyboardEvent & { currentTarget: HTMLElement }} event
 * @param {Grid} shown
 * @param {Work} work
 */
function steer(event, shown, work) {
  if (!event.key.startsWith("Arrow")) {
    return;
  }
  event.preventDefault();
  const from = shown.walker ?? Number(event.target instanceof HTMLElement ? event.target.dataset.value : NaN);
  const to = neighbour(shown, from, event.key.slice("Arrow".length).toLowerCase());
  if (to !== null && shown.walker === null) {
    event.currentTarget.querySelectorAll("button")[to]?.focus();
  } else if (to !== null) {
    work?.(to);
  }
}

/**
 * @param {Grid} shown
 * @param {number} walker
 * @param {Work} work
 */
function arrowPad(shown, walker, work) {
  const arrow = (/** @type {string} */ direction) => {
    const to = neighbour(shown, walker, direction);
    return html`<button
      type="button"
      class="key"
      tabindex="-1"
      data-value=${to}
      disabled=${to === null || !work}
      onClick=${() => to !== null && work?.(to)}
    >
      ${marking({ words: "", symbol: direction, ink: "plain" })}
    </button>`;
  };
  return html`<div class="pad">${Object.keys(STEPS).map(arrow)}</div>`;
}

/**
 * @param {Grid} shown
 * @param {Work} work
 */
export function grid(shown, work) {
  const { columns, lettered } = shown;
  const rows = shown.squares.length / columns;
  const pad = shown.walker !== null && columns > MOST_COLUMNS_TO_TAP && arrowPad(shown, shown.walker, work);
  const square = (/** @type {Square} */ each, /** @type {number} */ index) => {
    const place = letter(index % columns) + (Math.floor(index / columns) + 1);
    const links =
      each.links.length > 0 && say("square.links", each.links.map((edge) => say(`edge.${edge}`)).join(", "));
    const usable = each.pressable && !pad && work;
    // A walker's squares are never disabled, as that would take the keyboard's focus away with each step.
    return html`<button
      type="button"
      class="square ${each.floor} ${each.links.length > 0 ? "ducted" : ""} ${index === shown.walker ? "walker" : ""} ${usable ? "usable" : ""}"
      data-value=${index}
      tabindex=${usable && shown.walker === null ? 0 : -1}
      aria-disabled=${!usable}
      aria-label=${[say("square", place), spoken(each.marking), links].filter(Boolean).join(", ")}
      onClick=${() => usable && work(index)}
    >
      ${contents(each)}
    </button>`;
  };
  return html`<div
    class="grid ${lettered ? "lettered" : ""}"
    style=${{ "--columns": columns, "--rows": rows }}
    role="group"
    tabindex=${shown.walker === null ? null : 0}
    onKeyDown=${(/** @type {KeyboardEvent & { currentTarget: HTMLElement }} */ event) => steer(event, shown, work)}
  >
    ${
      lettered &&
      html`<div class="letters" aria-hidden="true">
          ${Array.from({ length: columns }, (_, column) => html`<b>${letter(column)}</b>`)}
        </div>
        <div class="numbers" aria-hidden="true">
          ${Array.from({ length: rows }, (_, row) => html`<b>${row + 1}</b>`)}
        </div>`
    }
    <div class="squares">${shown.squares.map(square)}</div>
    ${pad}
  </div>`;
}
