// Sends messages to the tutor one at a time, and acts on each view that comes back.

import { server, worker } from "./engines.js";
import { fieldsIn, keepDraft, remembered } from "./fields.js";
import { findPlatform } from "./platform.js";
import { byId, download, draw, main, openAside, runClock } from "./screen.js";

/** @import {View} from "./messages.js" */

const STARTING = "Starting the tutor. The first time, this can take a little while.";
const SLOW = "This is taking a long time. If it doesn't finish, check your connection and reload.";
const UNREPORTED = "Your course didn't take your score. Open this again from the course's page.";
const [BRIEF, LONG] = [400, 60_000]; // Milliseconds of waiting.

const { engine: kind, course } = document.documentElement.dataset;
const platform = kind === "scorm" ? findPlatform() : null;
// A platform's address changes with each upload, and several students may share its browser.
const owner = platform ? `${course} ${platform.student}` : new URL(".", location.href).pathname;
const storage = `tree-tutor ${owner}`;
const engine = kind === "server" ? server : worker(storage);

let [path, turn] = ["", ""];
let queue = Promise.resolve();
let [isBusy, isLiveQueued, hasStarted] = [false, false, false];

/**
 * Runs a job once those before it are done.
 * @param {() => Promise<void>} job
 */
function inTurn(job) {
  queue = queue.then(job).catch((error) => {
    byId("notice").textContent = error.message;
  });
  return queue;
}

/**
 * @param {string} action
 * @param {Record<string, string>} fields
 */
async function ask(action, fields = {}, to = path) {
  const view = await engine({ path: to, action, fields, turn, carried: platform?.carried ?? null });
  if (!hasStarted && !view.notice) onceStarted();
  if (view.is_unsaved !== undefined) byId("unsaved").hidden = !view.is_unsaved;
  const isUnreported =
    kind === "scorm" && (!platform || (view.report && !platform.tell(view.report)));
  return { ...view, notice: view.notice ?? (isUnreported && view.title ? UNREPORTED : undefined) };
}

/**
 * @param {View} view
 * @param {"pushState" | "replaceState"} step How a new screen joins the history.
 */
function apply(view, step = "pushState", asked = path) {
  const isAnotherScreen = Boolean(view.title) && (view.path ?? asked) !== path && path !== "";
  if (view.title) {
    [path, turn] = [view.path ?? asked, view.turn ?? ""];
    if (path && location.hash !== `#/${encodeURI(path)}`)
      history[step](null, "", `#/${encodeURI(path)}`);
  }
  if (view.title || view.notice) byId("notice").textContent = view.notice ?? "";
  if (view.spoken) byId("spoken").replaceChildren(document.createTextNode(view.spoken));
  if (view.download) download(view.download);
  const restored = draw(view, isAnotherScreen);
  if (view.title) runClock(view.seconds_left, () => open(path));
  const live = restored.map((box) => box.closest("[data-live]")).find(Boolean);
  if (live) sendLive(live.getAttribute("data-live") ?? "");
}

/**
 * Says that the page is waiting, if that is for long enough to notice.
 * @param {() => Promise<void>} job
 */
async function waitingFor(job) {
  const say = (/** @type {string} */ words) => () => (byId("waiting").textContent = words);
  const timers = [
    setTimeout(say(hasStarted ? "Working…" : STARTING), BRIEF),
    setTimeout(say(SLOW), LONG),
  ];
  await inTurn(job);
  timers.forEach(clearTimeout);
  say("")();
}

/**
 * Shows the screen at a path.
 * @param {string} to
 */
export function open(to) {
  return waitingFor(async () => apply(await ask("", {}, to), "replaceState", to));
}

/**
 * Carries out a button's action. A second press is ignored until the first has its reply.
 * @param {string} action
 * @param {Record<string, string>} own
 */
export async function send(action, own = {}) {
  if (isBusy) return;
  isBusy = true;
  const typed = fieldsIn(main);
  await waitingFor(async () => {
    const fields = { ...(await typed), ...own };
    const view = await ask(action, fields);
    const box = main.querySelector("textarea");
    if (box?.dataset.enter === action && view.is_taken && box.value.startsWith(fields[box.name])) {
      box.value = box.value.slice(fields[box.name].length);
      keepDraft(box);
    }
    byId("notice").textContent = "";
    apply(view);
  });
  isBusy = false;
}

/**
 * Has the screen reworked from its fields. Changes that come quickly are sent as one.
 * @param {string} action
 */
export function sendLive(action) {
  if (isLiveQueued) return;
  isLiveQueued = true;
  const job = async () => {
    isLiveQueued = false;
    if (!main.querySelector(`[data-live=${action}], [data-changed=${action}]`)) return;
    apply(await ask(action, await fieldsIn(main)));
  };
  if (hasStarted) waitingFor(job);
  else inTurn(job);
}

/**
 * Opens a term's meaning or a number's origin.
 * @param {Element} opener
 * @param {"term" | "number"} action
 */
export function lookUp(opener, action) {
  const own = { [action]: opener.getAttribute(`data-${action}`) ?? "" };
  waitingFor(async () => {
    const view = await ask(action, { ...(await fieldsIn(main)), ...own });
    apply(view);
    if (view.aside) openAside(opener, view.aside);
  });
}

/** Whether this browser has started this site before, noting first that it has if `now`. */
function hasVisited(now = false) {
  try {
    if (now) localStorage.setItem(storage, "visited");
    return localStorage.getItem(storage) !== null;
  } catch {
    return false;
  }
}

function onceStarted() {
  hasStarted = true;
  if (kind === "server") return;
  hasVisited(true);
  const folder = new URL(".", import.meta.url).pathname.split("/").at(-2);
  if (kind === "worker")
    navigator.serviceWorker?.register(`offline.js?folder=${folder}`).catch(() => {});
}

/**
 * Opens the page. A newcomer to a static site can read a question while the engine loads.
 * @param {string} to
 */
export function begin(to) {
  main.replaceChildren();
  if (kind === "server" || to || hasVisited() || platform?.carried) return open(to);
  return inTurn(async () => {
    const firsts = await (await fetch(new URL("first.json", import.meta.url))).json();
    const chosen = remembered("first") ?? String(Math.floor(Math.random() * firsts.length));
    const { view, fields } = firsts[Number(remembered("first", chosen) ?? chosen)] ?? firsts[0];
    apply(view);
    apply(await ask("practise", fields), "replaceState");
  });
}
