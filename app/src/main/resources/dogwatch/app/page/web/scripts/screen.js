// The frame round a ship's view: its header and banner, the open tab's cards, and the bars at the bottom.

/** @import { Banner, Card, Header, PageView, Tab } from "./types.js" */
import { card, press, settlingAt } from "./cards.js";
import { playPress } from "./feedback.js";
import { html } from "./html.js";
import { meter, picture, reading, sentence, symbol } from "./parts.js";
import { say } from "./setup.js";
import { selectionIn } from "./space.js";
import { state, update } from "./state.js";

/** @param {string} tab */
function open(tab) {
  playPress();
  update({ tab });
}

/** @param {Header} shown */
function header(shown) {
  return html`<header class="top">
    <div class="title tone-${shown.tone}">
      <h1>${shown.title}</h1>
      <span class="detail">${shown.detail}</span>
    </div>
    <div class="strip tone-${shown.state.tone}" id="strip">${sentence(shown.state)}${shown.readings.map(reading)}</div>
    <button type="button" id="menu" aria-label=${say("menu")} onClick=${() => update({ menu: true })}>
      ${symbol("gear")}
    </button>
  </header>`;
}

/**
 * @param {Banner} shown
 * @param {Tab} tab
 */
function banner(shown, tab) {
  const { call } = shown;
  if (call && call.tab !== tab.id) {
    return html`<button type="button" id="banner" class="banner calling tone-violet" onClick=${() => open(call.tab)}>
      ${sentence({ text: call.text, tone: "violet", symbol: "person" })}
    </button>`;
  }
  // It has a fixed height, so that nothing below it moves. A long speech hangs over the cards, and other lines scroll.
  return html`<div id="banner" class="banner ${shown.partner ? "with-partner" : ""}">
    <div class="headline ${shown.face && !shown.partner ? "spoken" : ""}" tabindex="0" key=${shown.line.text}>
      ${picture(shown.face)}${sentence(shown.line)}
    </div>
    ${shown.partner && html`<div class="partner" aria-live="polite">${sentence(shown.partner)}</div>`}
    ${shown.time_left !== null && html`<span class=${shown.time_left <= 30 ? "tone-danger" : "tone-caution"}>${meter(shown.time_left / 100)}</span>`}
  </div>`;
}

/**
 * @param {Tab[]} tabs
 * @param {Tab} current
 */
function tabBar(tabs, current) {
  return html`<nav aria-label=${say("tabs")}>
    ${tabs.map(
      (tab) =>
        html`<button
          type="button"
          key=${tab.id}
          id="tab-${tab.id}"
          aria-current=${tab === current && "page"}
          onClick=${() => open(tab.id)}
        >
          ${tab.title}${tab.waiting > 0 && html`<b class="count" aria-label=${say("waiting", tab.waiting)}>${tab.waiting}</b>`}
        </button>`,
    )}
  </nav>`;
}

/**
 * A keyboard's focus goes to each new page, and a screen reader then reads it.
 *
 * @param {HTMLElement | null} main
 */
function takeFocus(main) {
  if (main && (document.activeElement === document.body || !document.activeElement)) {
    main.focus({ preventScroll: true });
  }
}

/**
 * On a wide screen the first card has a column of its own.
 *
 * @param {Card[]} cards
 */
function columns(cards) {
  const notice =
    state.notice && html`<p class="problem" id="notice" role="alert">${symbol("warning")}${state.notice}</p>`;
  return html`<div class="column">${notice}${cards.slice(0, 1).map(card)}</div>
    ${cards.length > 1 && html`<div class="column">${cards.slice(1).map(card)}</div>`}`;
}

/** @param {PageView} view */
export function screen(view) {
  const tab = view.tabs.find((each) => each.id === state.tab) ?? view.tabs[0];
  if (!tab) {
    return null;
  }
  const selected = tab.cards.map((each) => each.figure && selectionIn(each.figure)).find(Boolean);
  const place = `${view.screen} ${tab.id}`;
  return html`<div class="screen tone-${view.header.tone}" data-screen=${view.screen} inert=${state.link !== "aboard"}>
    ${header(view.header)} ${view.banner && banner(view.banner, tab)}
    ${view.invitation && html`<aside class="invitation" role="alert">${card(view.invitation, 0)}</aside>`}
    <main key=${place} tabindex="-1" ref=${takeFocus}>
      ${columns(tab.cards.filter((each) => !each.only_for || each.only_for === selected))}
    </main>
    ${tab.dock.length > 0 && html`<div class="dock" key="dock ${place}" ref=${settlingAt(0)}>${tab.dock.map(press)}</div>`}
    ${view.tabs.length > 1 && tabBar(view.tabs, tab)}
  </div>`;
}
