// Answers presses and the ship's cues with sound, vibration and motion, each of which can be switched off.

/** @import { Cue, Note } from "./types.js" */
import { setup } from "./setup.js";
import { playNotes, wakeSound } from "./sound.js";
import { toast } from "./state.js";
import { isOn } from "./storage.js";

const BUZZES = { plain: [], good: [20], alert: [80, 60, 80], harm: [200] };
const SPARKS = 12;
const SPARK_REACH = 70;
const SPARK_MILLIS = 450;
const SHAKE_MILLIS = 200;

/** Safari on iOS has no vibration. */
export const canVibrate = "vibrate" in navigator;

let lastTouch = { x: innerWidth / 2, y: innerHeight / 2 };

export function startFeedback() {
  addEventListener("pointerdown", (event) => (lastTouch = { x: event.clientX, y: event.clientY }), true);
  // Safari on iOS shows a button as pressed only on a page that listens for touches.
  document.body.addEventListener("touchstart", () => {}, { passive: true });
  for (const gesture of ["pointerup", "click", "keydown"]) {
    addEventListener(gesture, () => isOn("sound") && wakeSound(), true);
  }
}

/** @param {Note[]} notes */
function play(notes) {
  if (isOn("sound")) {
    playNotes(notes);
  }
}

export function playPress() {
  play(setup.press);
}

export function playError() {
  play(setup.error);
}

/** @param {Cue} cue */
export function playCue(cue) {
  play(cue.notes);
  if (canVibrate && isOn("vibration") && cue.feel !== "plain" && navigator.userActivation.hasBeenActive) {
    navigator.vibrate(BUZZES[cue.feel]);
  }
  if (cue.caption) {
    toast(cue.caption);
  }
  if (isOn("motion") && cue.feel === "harm") {
    document.querySelector("main")?.animate({ translate: ["0", "-6px", "5px", "-3px", "0"] }, SHAKE_MILLIS);
  } else if (isOn("motion") && cue.feel === "good") {
    throwSparks();
  }
}

function throwSparks() {
  for (let index = 0; index < SPARKS; index++) {
    const spark = document.body.appendChild(document.createElement("i"));
    const angle = (2 * Math.PI * index) / SPARKS;
    const reach = SPARK_REACH * (0.5 + Math.random() / 2);
    const { x, y } = lastTouch;
    spark.className = "spark";
    spark.animate(
      {
        translate: [`${x}px ${y}px`, `${x + reach * Math.cos(angle)}px ${y + reach * Math.sin(angle)}px`],
        opacity: [1, 0],
      },
      { duration: SPARK_MILLIS, easing: "ease-out" },
    ).onfinish = () => spark.remove();
  }
}
