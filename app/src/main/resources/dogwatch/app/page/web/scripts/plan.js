// The ship's plan for a hand. It lies as on a console, with the bow to the right, but its rooms are sized for a thumb.

/** @import { Doorway, Plan, Room } from "./types.js" */
import { playPress } from "./feedback.js";
import { html, percent } from "./html.js";
import { send } from "./link.js";
import { picture, symbol } from "./parts.js";
import { say } from "./setup.js";

const WIDTH = 352;
const HEIGHT = 180;

/**
 * Each room's left, top, width and height.
 *
 * @type {Record<string, [number, number, number, number]>}
 */
const FLOORS = {
  engine_room: [6, 38, 45, 104],
  reactor: [54, 20, 46, 140],
  quarters: [103, 6, 64, 59],
  switch_room: [170, 6, 64, 59],
  sensor_bay: [237, 6, 62, 59],
  corridor: [103, 68, 196, 45],
  pump_room: [103, 116, 64, 59],
  cargo_hold: [170, 116, 64, 59],
  air_plant: [237, 116, 62, 59],
  bridge: [302, 48, 45, 84],
};

/**
 * The middle of each door, and whether its wall runs across the ship.
 *
 * @type {Record<string, [number, number, boolean]>}
 */
const DOORS = {
  engine_room: [52.5, 90, true],
  reactor: [101.5, 90, true],
  bridge: [300.5, 90, true],
  port_hatch: [168.5, 44, true],
  starboard_hatch: [168.5, 154, true],
  quarters: [135, 66.5, false],
  switch_room: [202, 66.5, false],
  sensor_bay: [268, 66.5, false],
  pump_room: [135, 114.5, false],
  cargo_hold: [202, 114.5, false],
  air_plant: [268, 114.5, false],
};

/** @type {Record<string, string>} */
const ALARM_SIGNS = { fire: "flame", breach: "ring", abandoned: "cross", strike: "warning", keep_out: "warning" };

/**
 * @param {Room} shown
 * @param {Plan} whole
 */
function room(shown, whole) {
  const [left, top, width, height] = FLOORS[shown.id] ?? [0, 0, 0, 0];
  const place = {
    left: percent(left / WIDTH),
    top: percent(top / HEIGHT),
    width: percent(width / WIDTH),
    height: percent(height / HEIGHT),
  };
  const here = shown.id === whole.room;
  const looks = [
    here && "here",
    shown.id === whole.goal && !here && "goal",
    height > 1.5 * width && "tall",
    shown.alarm && `alarm ${shown.alarm}`,
  ];
  const walk = () => {
    playPress();
    send(shown.walk);
  };
  return html`<button
    type="button"
    id="walk-${shown.id}"
    class="room ${looks.filter(Boolean).join(" ")}"
    style=${place}
    onClick=${walk}
    aria-label=${here ? `${shown.description}, ${say("here")}` : say("walk", shown.description)}
  >
    <span class="name">${shown.name}</span>
    <span class="things">
      ${shown.alarm && symbol(ALARM_SIGNS[shown.alarm] ?? "warning")}${picture(shown.locker)}
      ${shown.jobs.slice(0, 2).map((job) => html`<b class="count tone-${job.tone}">${job.text}</b>`)}
    </span>
  </button>`;
}

/**
 * @param {Doorway} shown
 * @param {Plan} whole
 */
function door(shown, whole) {
  const [x, y, across] = DOORS[shown.door] ?? [0, 0, false];
  const beyond = whole.rooms.find((each) => each.id === shown.beyond)?.name;
  return html`<i
    class="door ${shown.open ? "open" : "shut"} ${across ? "across" : ""}"
    role="img"
    aria-label=${say(shown.open ? "door.open" : "door.shut", beyond)}
    style=${{ left: percent(x / WIDTH), top: percent(y / HEIGHT) }}
  />`;
}

/** @param {Plan} shown */
export function plan(shown) {
  const [left, top, width, height] = FLOORS[shown.room] ?? [0, 0, 0, 0];
  const feet = { left: percent((left + width - 13) / WIDTH), top: percent((top + height - 3) / HEIGHT) };
  return html`<div class="plan">
    <svg class="hull" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      <path d="M1 34L50 15L98 1H296Q340 20 351 52V128Q340 160 296 179H98L50 165L1 146Z" />
    </svg>
    ${shown.rooms.map((each) => room(each, shown))} ${shown.doors.map((each) => door(each, shown))}
    <span key="people" class="people ${shown.down ? "down" : ""}" style=${feet}
      >${shown.company.map(picture)}${picture(shown.self)}</span
    >
  </div>`;
}
