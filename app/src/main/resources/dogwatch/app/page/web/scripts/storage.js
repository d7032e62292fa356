// What the browser remembers between visits. All tabs share it, so they are all the same player.

/** @typedef {"token" | "name" | "seat" | "tab" | "sound" | "vibration" | "motion" | "palette"} Item */

/**
 * A browser that blocks storage throws whenever it is touched. The page then remembers only until it is closed.
 *
 * @type {Map<Item, string>}
 */
const unstored = new Map();

/** @param {Item} item */
export function recall(item) {
  try {
    return unstored.get(item) ?? localStorage.getItem(`dogwatch.${item}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Item} item
 * @param {string} value
 */
export function remember(item, value) {
  try {
    localStorage.setItem(`dogwatch.${item}`, value);
  } catch {
    unstored.set(item, value);
  }
}

/**
 * Returns whether a setting is on. Motion is off at first if the device asks for less of it.
 *
 * @param {"sound" | "vibration" | "motion"} setting
 */
export function isOn(setting) {
  const usual = setting !== "motion" || !matchMedia("(prefers-reduced-motion: reduce)").matches;
  return recall(setting) === "" ? usual : recall(setting) === "on";
}
