import { overlay } from "./dialogs.js";
import { startFeedback } from "./feedback.js";
import { html, render } from "./html.js";
import { joinScreen } from "./join.js";
import { start } from "./link.js";
import { screen } from "./screen.js";
import { loadSetup } from "./setup.js";
import { onChange, state, update } from "./state.js";
import { isOn, recall } from "./storage.js";

const RETRY_MILLIS = 1000;

function draw() {
  const { dataset } = document.documentElement;
  dataset.palette = recall("palette");
  dataset.motion = isOn("motion") ? "on" : "off";
  dataset.link = state.link;
  render(
    html`${state.link === "joining" ? joinScreen() : state.view && screen(state.view)} ${overlay()}
      <div id="toast" role="status">${state.toast && html`<p key=${state.toast}>${state.toast}</p>`}</div>`,
    document.getElementById("app") ?? document.body,
  );
}

/** A swipe from the screen's edge is easy to make by accident, so the first step back opens the menu. A second leaves the page. */
function catchTheBackButton() {
  // Browsers skip a step of history that was not added in answer to a tap.
  addEventListener("click", () => {
    if (state.link === "aboard" && !history.state) {
      history.pushState("aboard", "");
    }
  });
  addEventListener("popstate", () => {
    if (state.link === "aboard" && !history.state && !location.hash) {
      update({ menu: !state.menu && !state.asking, asking: null });
    }
  });
}

function begin() {
  onChange(draw);
  startFeedback();
  catchTheBackButton();
  // A long press on a control must not open the browser's own menu.
  addEventListener(
    "contextmenu",
    (event) => event.target instanceof Element && event.target.closest(".screen") && event.preventDefault(),
  );
  start();
  draw();
}

function load() {
  loadSetup().then(begin, () => setTimeout(load, RETRY_MILLIS));
}

load();
