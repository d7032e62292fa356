// Dials and sliders. Each can be dragged, tapped at a position, stepped with its two buttons, or worked with the arrow keys.

/** @import { Dial, Slider, Work } from "./types.js" */
import { Component, html, percent } from "./html.js";
import { marking, spoken } from "./parts.js";
import { say } from "./setup.js";

const WIDEST_SWEEP = 270;
const WIDEST_STEP = 60;
const MOST_NUMBERS = 11;
const MOST_LONG_NUMBERS = 7;
const NUMBER_STEPS = [1, 2, 5, 10, 20, 25, 50, 100];

/** How long the control shows the player's value while the host has not confirmed it. */
const PATIENCE_MILLIS = 800;

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** @param {Dial} dial */
function stepOf(dial) {
  return Math.min(WIDEST_STEP, WIDEST_SWEEP / Math.max(1, dial.positions.length - 1));
}

/**
 * Returns a position's angle in degrees, clockwise from straight up.
 *
 * @param {Dial} dial
 * @param {number} position
 */
function angleOf(dial, position) {
  return (position - (dial.positions.length - 1) / 2) * stepOf(dial);
}

/** @param {Dial | Slider} control */
function scaleOf(control) {
  return control.kind === "dial" ? { least: 0, most: control.positions.length - 1, value: control.position } : control;
}

/**
 * @param {Dial} dial
 * @param {number} position
 */
function knob(dial, position) {
  return html`<span class="knob" style=${{ rotate: `${angleOf(dial, position)}deg` }} /> ${dial.positions.map(
      (mark, index) => {
        const radians = (angleOf(dial, index) * Math.PI) / 180;
        const place = { left: percent(0.5 + 0.41 * Math.sin(radians)), top: percent(0.5 - 0.41 * Math.cos(radians)) };
        return html`<span class="position ${index === position ? "set" : ""}" data-value=${index} style=${place}
          >${marking(mark)}</span
        >`;
      },
    )}`;
}

/**
 * @param {Slider} slider
 * @param {number} value
 */
function slot(slider, value) {
  const { least, most, band } = slider;
  const at = (/** @type {number} */ number) => percent((number - least) / (most - least));
  const every =
    NUMBER_STEPS.find((step) => (most - least) / step < (most < 100 ? MOST_NUMBERS : MOST_LONG_NUMBERS)) ??
    most - least;
  const numbers = Array.from({ length: Math.floor((most - least) / every) + 1 }, (_, index) => least + index * every);
  return html`<span class="slot">
    ${band && html`<i class="band" style=${{ left: at(band.from), width: at(least + band.to - band.from) }} />`}
    ${numbers.map((number) => html`<span class="number ${number === value ? "set" : ""}" style=${{ left: at(number) }}>${number}</span>`)}
    <i class=${slider.gauge ? "needle" : "grip"} style=${{ left: at(value) }} />
  </span>`;
}

/** @extends {Component<{ control: Dial | Slider, work: Work }, { wanted: number | null }>} */
export class Range extends Component {
  /** @override */
  state = { wanted: /** @type {number | null} */ (null) };
  timer = 0;

  /** Returns the player's value until the host has caught up, so that the control moves at once and quick steps add up. */
  value() {
    return this.state.wanted ?? scaleOf(this.props.control).value;
  }

  /** @param {number} asked */
  set(asked) {
    const { least, most } = scaleOf(this.props.control);
    const wanted = Math.max(least, Math.min(most, Math.round(asked)));
    if (wanted !== this.value() && this.props.work) {
      this.props.work(wanted);
      this.setState({ wanted });
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.setState({ wanted: null }), PATIENCE_MILLIS);
    }
  }

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  drag(event) {
    const { control } = this.props;
    const surface = event.currentTarget;
    if (event.type === "pointerdown") {
      surface.setPointerCapture(event.pointerId);
    } else if (!surface.hasPointerCapture(event.pointerId)) {
      return;
    }
    const box = (surface.querySelector(".slot") ?? surface).getBoundingClientRect();
    const across = (event.clientX - box.left) / box.width;
    if (control.kind === "slider") {
      this.set(control.least + across * (control.most - control.least));
      return;
    }
    const down = (event.clientY - box.top) / box.height;
    // At the very middle of the knob, a finger points nowhere in particular.
    if (Math.hypot(across - 0.5, down - 0.5) > 0.1) {
      const degrees = (Math.atan2(across - 0.5, 0.5 - down) * 180) / Math.PI;
      this.set((degrees - angleOf(control, 0)) / stepOf(control));
    }
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const step = ARROWS[event.key];
    if (step) {
      event.preventDefault();
      this.set(this.value() + step);
    }
  }

  /** @override */
  render() {
    const { control, work } = this.props;
    const { least, most } = scaleOf(control);
    const value = this.value();
    const name = spoken(control.label) || say(control.kind);
    const label = html`<span class="label">${marking(control.label)}</span>`;
    if (control.kind === "slider" && control.gauge) {
      return html`${label}
        <div
          class="slider"
          role="meter"
          aria-label=${name}
          aria-valuemin=${least}
          aria-valuemax=${most}
          aria-valuenow=${value}
        >
          ${slot(control, value)}
        </div>`;
    }
    const mark = control.kind === "dial" ? control.positions[value] : null;
    const stepper = (/** @type {"less" | "more"} */ way, /** @type {number} */ by) =>
      html`<button
        type="button"
        class="key step ${way}"
        tabindex="-1"
        aria-label=${say(way, name)}
        disabled=${!work}
        onClick=${() => this.set(this.value() + by)}
      >
        ${by < 0 ? "−" : "+"}
      </button>`;
    return html`${label}
      <div class="range">
        ${stepper("less", -1)}
        <div
          class=${control.kind}
          role="slider"
          tabindex=${work ? 0 : -1}
          aria-label=${name}
          aria-disabled=${!work}
          aria-valuemin=${least}
          aria-valuemax=${most}
          aria-valuenow=${value}
          aria-valuetext=${mark && spoken(mark)}
          onPointerDown=${this.drag.bind(this)}
          onPointerMove=${this.drag.bind(this)}
          onKeyDown=${this.key.bind(this)}
        >
          ${control.kind === "dial" ? knob(control, value) : slot(control, value)}
        </div>
        ${stepper("more", 1)}
      </div>`;
  }
}
