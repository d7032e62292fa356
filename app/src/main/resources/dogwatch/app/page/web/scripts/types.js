// The shapes of what the host sends. Each mirrors the Java record of the same name, in app.page.view or sim.controls.

/** @typedef {{ kind: string } & Record<string, unknown>} PageAction */
/** @typedef {{ text: string, tone: string, symbol: string }} Line */
/** @typedef {{ name: string, figure: string, tone: string, share: number | null }} Reading */
/** @typedef {{ shape: "icon" | "portrait" | "wide", art: string, authors_file: string | null }} Picture */
/** @typedef {{ title: string, reasons: Line[], yes: string }} Question */
/** @typedef {{ wave: OscillatorType, hertz: number, end_hertz: number, delay: number, length: number, gain: number, noise: number }} Note */
/** @typedef {{ number: number, notes: Note[], feel: "plain" | "good" | "alert" | "harm", caption: string }} Cue */

/**
 * @typedef {object} Press
 * @property {string} id
 * @property {string} label
 * @property {string} tone
 * @property {"ready" | "main" | "in_force" | "disabled"} state
 * @property {Picture | null} picture
 * @property {Line[]} lines
 * @property {PageAction | null} action
 * @property {{ tab: string, part: string } | null} opens
 * @property {string} refusal
 * @property {Question | null} question
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {string} tone
 * @property {{ words: string, share: number, urgent: boolean } | null} countdown
 * @property {Picture | null} picture
 * @property {Figure | null} figure
 * @property {Line[]} lines
 * @property {Reading[]} readings
 * @property {Press[]} presses
 * @property {number} columns
 * @property {Line[]} footnotes
 * @property {string | null} only_for
 */

/** @typedef {{ id: string, title: string, waiting: number, cards: Card[], dock: Press[] }} Tab */
/** @typedef {{ title: string, detail: string, tone: string, state: Line, readings: Reading[] }} Header */
/** @typedef {{ line: Line, face: Picture | null, time_left: number | null, call: { text: string, tab: string } | null, partner: Line | null }} Banner */

/**
 * @typedef {object} PageView
 * @property {string} screen
 * @property {string | null} seat
 * @property {Header} header
 * @property {Banner | null} banner
 * @property {Card | null} invitation
 * @property {Tab[]} tabs
 * @property {Press[]} menu
 * @property {Cue | null} cue
 */

/** @typedef {Controls | Phrases | Plan | Scope | Chart} Figure */
/** @typedef {{ kind: "controls", match_id: string | null, panel: { columns: number, sections: Section[] } }} Controls */
/** @typedef {{ kind: "phrases", entries: Phrase[] }} Phrases */
/** @typedef {{ id: string, label: Marking, action: PageAction | null, more: Phrase[] }} Phrase */
/** @typedef {{ door: string, beyond: string, open: boolean }} Doorway */
/** @typedef {{ id: string, name: string, description: string, locker: Picture | null, alarm: string | null, jobs: Line[], walk: PageAction }} Room */
/** @typedef {{ kind: "plan", rooms: Room[], doors: Doorway[], room: string, goal: string, self: Picture, company: Picture[], down: boolean }} Plan */
/** @typedef {{ id: string, name: string, picture: Picture, across: number, down: number, standing: string, route: string[] }} Mark */
/** @typedef {{ kind: "scope", sky: Picture, contacts: Mark[], usual: string | null, under_way: boolean }} Scope */
/** @typedef {{ from: string, to: string, flown: boolean, open: boolean }} Way */
/** @typedef {{ kind: "chart", sky: Picture, stops: Mark[], ways: Way[], usual: string, pursuer: number, pursuer_words: string }} Chart */

/** @typedef {{ words: string, symbol: string, ink: string }} Marking */
/** @typedef {{ title: string, state: "open" | "waiting" | "done", span: number, rows: Control[][] }} Section */
/** @typedef {Switch | Dial | Slider | Keypad | Wire | Grid | Page} Control */
/** @typedef {{ kind: "switch", id: string, label: Marking, on: boolean }} Switch */
/** @typedef {{ kind: "dial", id: string, label: Marking, positions: Marking[], position: number }} Dial */
/** @typedef {{ kind: "slider", id: string, label: Marking, least: number, most: number, value: number, band: { from: number, to: number } | null, gauge: boolean }} Slider */
/** @typedef {{ value: number, face: Marking, lit: boolean, enabled: boolean }} Key */
/** @typedef {{ kind: "keypad", id: string, readout: Marking | null, columns: number, keys: Key[] }} Keypad */
/** @typedef {{ kind: "wire", id: string, terminal: Marking, cut: boolean, joinable: boolean }} Wire */
/** @typedef {{ floor: string, marking: Marking, links: ("top" | "right" | "bottom" | "left")[], pressable: boolean }} Square */
/** @typedef {{ kind: "grid", id: string, columns: number, squares: Square[], walker: number | null, lettered: boolean }} Grid */
/** @typedef {{ kind: "page", id: string, lines: { style: string, parts: Marking[] }[], tabs: Marking[], page: number }} Page */

/**
 * Sends a value to one control. It is null while the control's section takes no input.
 *
 * @typedef {((value: number) => void) | null} Work
 */

export {};
