// What lies over the screen: the menu, a question, and the reason why the ship cannot be shown.

/** @import { Html } from "./html.js" */
/** @import { State } from "./state.js" */
import { press } from "./cards.js";
import { canVibrate, playPress } from "./feedback.js";
import { html } from "./html.js";
import { connect, leave } from "./link.js";
import { sentence } from "./parts.js";
import { say } from "./setup.js";
import { state, update } from "./state.js";
import { isOn, recall, remember } from "./storage.js";

const PALETTES = ["standard", "high_contrast", "red_green", "blue_yellow"];

/** @param {HTMLDialogElement | null} element */
function showModal(element) {
  // The element is not in the document until the page has finished drawing.
  queueMicrotask(() => element?.isConnected && element.showModal());
}

function close() {
  update({ menu: false, asking: null });
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Html} body
 */
function dialog(id, title, body) {
  return html`<dialog
    key=${id}
    id=${id}
    class="card tone-caution"
    ref=${showModal}
    aria-label=${title}
    onClose=${close}
  >
    <header><h2>${title}</h2></header>
    ${body}
  </dialog>`;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => void} pressed
 * @param {string} [look]
 */
function button(id, label, pressed, look = "") {
  return html`<button type="button" id=${id} class="press ${look}" onClick=${pressed}><b>${label}</b></button>`;
}

/** @param {"sound" | "vibration" | "motion"} name */
function setting(name) {
  const flip = () => {
    remember(name, isOn(name) ? "off" : "on");
    playPress();
    update({});
  };
  return html`<button
    type="button"
    id="setting-${name}"
    class="setting switch"
    role="switch"
    aria-checked=${isOn(name)}
    onClick=${flip}
  >
    ${say(`menu.${name}`)}<span class="track" aria-hidden="true"
      >${say(isOn(name) ? "control.on" : "control.off")}</span
    >
  </button>`;
}

function askToLeave() {
  const reasons = [{ text: say("menu.leave.detail"), tone: "text", symbol: "none" }];
  update({
    menu: false,
    asking: { question: { title: say("menu.leave.title"), reasons, yes: say("menu.leave") }, confirmed: leave },
  });
}

function menu() {
  const choose = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) => {
    remember("palette", event.currentTarget.value);
    update({});
  };
  return dialog(
    "menu-dialog",
    say("menu"),
    html` ${button("close-menu", say("menu.close"), close, "main")} ${setting("sound")}
      ${canVibrate ? setting("vibration") : html`<p class="setting tone-muted">${say("menu.vibration.none")}</p>`}
      ${setting("motion")}
      <label class="setting"
        >${say("menu.colours")}
        <select id="palette" onChange=${choose}>
          ${PALETTES.map((name) => html`<option value=${name} selected=${name === recall("palette")}>${say(`palette.${name}`)}</option>`)}
        </select>
      </label>
      ${state.view?.menu.map(press)} ${button("leave-ship", say("menu.leave"), askToLeave, "tone-danger")}`,
  );
}

/** @param {NonNullable<State["asking"]>} asking */
function question({ question: { title, reasons, yes }, confirmed }) {
  const goAhead = () => {
    close();
    confirmed();
  };
  return dialog(
    "question",
    title,
    html`<div class="lines">${reasons.map(sentence)}</div>
      <div class="presses across-2">
        ${button("cancel", say("cancel"), close, "main")}${button("confirm", yes, goAhead)}
      </div>`,
  );
}

/**
 * @param {string} id
 * @param {Html} body
 */
function veil(id, body) {
  return html`<div class="veil" id=${id} role="alert">
    <section class="card tone-danger">
      <header><h2>${say(`${id}.title`)}</h2></header>
      <p>${say(`${id}.detail`)}</p>
      ${body}
    </section>
  </div>`;
}

export function overlay() {
  if (state.link === "lost") {
    return veil(
      "lost",
      html`<span class="searching" />
        <p class="tone-muted">${say("lost.check")}</p>`,
    );
  } else if (state.link === "other_tab") {
    return veil("other_tab", button("play-here", say("other_tab.here"), connect, "main"));
  } else if (state.link === "connecting") {
    return html`<div class="veil" role="status"><p>${say("join.trying")}</p></div>`;
  }
  return state.asking ? question(state.asking) : state.menu && menu();
}
