// Keeps the page connected to its ship, through sleep, lost Wi-Fi, other tabs and a restarted host.

/** @import { PageAction, PageView } from "./types.js" */
import { call, follow, Refusal } from "./api.js";
import { playCue, playError } from "./feedback.js";
import { forgetPictures } from "./parts.js";
import { applyPatch } from "./patch.js";
import { say, setup } from "./setup.js";
import { state, toast, update } from "./state.js";
import { recall, remember } from "./storage.js";

const PING_MILLIS = 1000;
const RETRY_MILLIS = 700;
const UNAUTHORIZED = 401;
const FORBIDDEN = 403;
const CONFLICT = 409;

/** Tells this tab from the browser's others. Only the one that connected last holds the seat. */
const TAB = String(Math.random());

/** Stops the present connection. Each connection has its own, so it also tells an old one that it has been replaced. */
let connection = new AbortController();
let presses = Promise.resolve();

function codeInAddress() {
  return location.hash.slice(1);
}

/** Connects if this browser has joined before, and otherwise asks for a name. */
export function start() {
  document.addEventListener("visibilitychange", () => (document.hidden ? doze() : wake()));
  addEventListener("pagehide", doze);
  addEventListener("pageshow", (event) => event.persisted && wake());
  // Scanning a new QR code while the page is open changes only the fragment.
  addEventListener("hashchange", () => codeInAddress() && location.reload());
  addEventListener("storage", () => {
    if (recall("tab") !== TAB && state.link !== "joining") {
      connection.abort();
      update({ link: "other_tab" });
    }
  });
  if (recall("token")) {
    connect();
  } else {
    askToJoin("");
  }
}

/** A page that is out of view says nothing to the host, so the AI crew stand in whether or not the phone has frozen it. */
function doze() {
  connection.abort();
  if (state.link === "aboard") {
    // The screen will be out of date on waking, and must take no taps until the present one has come.
    update({ link: "connecting", asking: null, menu: false });
  }
}

function wake() {
  if (recall("token")) {
    connect();
  } else if (state.link !== "joining") {
    askToJoin("");
  }
}

/** @param {string} problem */
function askToJoin(problem) {
  connection.abort();
  update({
    link: "joining",
    view: null,
    menu: false,
    asking: null,
    problem,
    asksForCode: setup.guarded && !codeInAddress(),
  });
}

/**
 * @param {string} name
 * @param {string} code what was typed, if the page asked for it
 */
export async function join(name, code) {
  const given = state.asksForCode ? code.trim() : codeInAddress();
  if (!name.trim() || (setup.guarded && !given)) {
    update({ problem: say(name.trim() ? "join.no_code" : "join.no_name") });
    return;
  }
  update({ busy: true, problem: "" });
  try {
    const pass = await call("join", { name, code: given });
    remember("token", pass.token);
    remember("name", pass.name);
    update({ busy: false, link: "connecting" });
    connect();
  } catch (failure) {
    const wrongCode = failure instanceof Refusal && failure.status === UNAUTHORIZED;
    const problem = failure instanceof Refusal ? failure.message : say("join.unreachable");
    update({
      busy: false,
      link: "joining",
      problem: wrongCode ? say("join.wrong_code") : problem,
      asksForCode: state.asksForCode || wrongCode,
    });
  }
}

/** Takes the seat for this tab, and keeps trying until the connection is stopped or the host refuses the token. */
export async function connect() {
  connection.abort();
  const own = new AbortController();
  connection = own;
  remember("tab", TAB);
  while (!own.signal.aborted) {
    try {
      await stayAboard(own.signal);
    } catch (failure) {
      if (
        !own.signal.aborted &&
        failure instanceof Refusal &&
        [UNAUTHORIZED, FORBIDDEN, CONFLICT].includes(failure.status)
      ) {
        turnedAway(failure);
      }
    }
    if (!own.signal.aborted) {
      update({ link: "lost", asking: null, menu: false });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
}

/** @param {AbortSignal} stopped */
async function stayAboard(stopped) {
  const welcome = await call("arrive", { seat: recall("seat") || null });
  if (stopped.aborted) {
    return;
  } else if (welcome.build !== setup.build) {
    // The host has been restarted, perhaps as another release.
    location.reload();
  }
  history.replaceState(history.state, "", location.pathname);
  update({ notice: welcome.notice || state.notice });
  const stream = new AbortController();
  const stop = () => stream.abort();
  stopped.addEventListener("abort", stop);
  // A failed ping needs no handling, as the stream then fails too.
  const ping = () => call("ping", {}).catch(() => {});
  const pings = setInterval(ping, PING_MILLIS);
  try {
    const view = /** @type {PageView} */ ({});
    const seen = { screen: state.view?.screen, cue: 0 };
    await follow("views", stream, (data) => {
      applyPatch(view, JSON.parse(data));
      show(view, seen);
    });
  } finally {
    clearInterval(pings);
    stopped.removeEventListener("abort", stop);
  }
}

/**
 * @param {PageView} view
 * @param {{ screen: string | undefined, cue: number }} seen
 */
function show(view, seen) {
  if (recall("seat") !== (view.seat ?? "")) {
    remember("seat", view.seat ?? "");
  }
  const afresh = view.screen === seen.screen ? {} : { tab: "", selected: "", phrases: [], asking: null };
  if (view.screen !== seen.screen) {
    forgetPictures();
  }
  seen.screen = view.screen;
  update({ ...afresh, view, link: "aboard", notice: view.seat ? "" : state.notice });
  if (view.cue && view.cue.number !== seen.cue) {
    seen.cue = view.cue.number;
    playCue(view.cue);
  }
}

/** @param {Refusal} refusal */
function turnedAway(refusal) {
  remember("token", "");
  remember("seat", "");
  if (refusal.status !== UNAUTHORIZED) {
    askToJoin(refusal.status === FORBIDDEN ? say("join.removed") : refusal.message);
    return;
  }
  // The token is from an earlier hosting. With a freshly scanned code, or where none is needed, there is nothing to type.
  askToJoin(codeInAddress() || !setup.guarded ? "" : say("join.new_codes"));
  if (!state.asksForCode) {
    join(recall("name"), "");
  }
}

/**
 * Sends what was pressed. Presses go one at a time so that they arrive in order, and are dropped while the link is down.
 *
 * @param {PageAction} action
 */
export function send(action) {
  const body = structuredClone({ action });
  presses = presses.then(async () => {
    try {
      if (state.link === "aboard") {
        await call("press", body);
      }
    } catch (failure) {
      playError();
      toast(failure instanceof Refusal ? failure.message : say("not_sent"));
    }
  });
}

export async function leave() {
  connection.abort();
  // If the host does not hear this, it frees the seat after two minutes.
  await call("leave", {}).catch(() => {});
  remember("token", "");
  remember("seat", "");
  askToJoin("");
}
