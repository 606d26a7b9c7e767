// Sends messages to the tutor one at a time, and acts on each view that comes back.

import { fieldsIn, keepDraft, recall, remember } from "./fields.js";
import { download, draw, main, openAside, runClock, say } from "./screen.js";
import { ask, isANewcomer, isReady } from "./visit.js";

/** @import {View} from "./messages.js" */
/** @import {Place} from "./visit.js" */

const STARTING = `Starting the tutor.${isANewcomer() ? " The first time, it takes a while." : ""}`;
const SLOW = "This is taking a long time. If it doesn't finish, check your connection and reload.";
const BRIEF = 400; // Milliseconds of waiting that go unremarked.
const LONG = 60_000;
const GLANCE = 500;

/** @type {Place} The screen that is showing. */
let place = { path: "", turn: "" };
let queue = Promise.resolve();
let isBusy = false;
let isLiveQueued = false;
let repliedAt = -Infinity;

/** Whether the latest reply is too new to have been read. */
export const hasJustReplied = () => performance.now() - repliedAt < GLANCE;

/**
 * Runs a job once those before it are done, and says so if that takes long enough to notice.
 * @param {() => Promise<void>} job
 * @param {string} line What has been typed or pressed, and waits for its reply.
 */
async function inTurn(job, line = "") {
  const words = (isReady() ? "Working…" : STARTING) + (line && ` “${line}” is next.`);
  const timers = [setTimeout(say, BRIEF, "waiting", words), setTimeout(say, LONG, "waiting", SLOW)];
  queue = queue.then(job).catch((error) => say("notice", error.message));
  await queue;
  timers.forEach(clearTimeout);
  say("waiting", "");
}

/**
 * @param {View} view
 * @param {string} asked The path that it is the reply for.
 * @param {"pushState" | "replaceState"} step How a new screen joins the history.
 */
function apply(view, asked, step = "pushState") {
  const path = view.path ?? asked;
  const isAnotherScreen = path !== place.path;
  if (view.title) {
    place = { path, turn: view.turn ?? "" };
    const hash = `#/${encodeURI(path)}`;
    if (path && location.hash !== hash) history[step](null, "", hash);
  }
  if (view.title || view.notice) say("notice", view.notice ?? "");
  if (view.spoken) say("spoken", view.spoken);
  if (view.download) download(view.download);
  const restored = draw(view, isAnotherScreen);
  if (!view.title) return;
  runClock(view.seconds_left, () => open(path));
  // What is already in a box has still to be previewed, or worked.
  const filled = [
    ...restored,
    ...main.querySelectorAll("[name][data-live]:not(:placeholder-shown)"),
  ];
  const live = filled.map((box) => box.closest("[data-live]")).find(Boolean);
  if (live) sendLive(live.getAttribute("data-live") ?? "");
}

/**
 * Shows the screen at a path.
 * @param {string} path
 */
export function open(path) {
  return inTurn(async () => apply(await ask({ path, turn: "" }, ""), path, "replaceState"));
}

/**
 * Carries out a button's action, for the screen that it was pressed on. A second press is ignored
 * until the first has its reply.
 * @param {string} action
 * @param {Record<string, string>} own The button's fields.
 * @param {HTMLElement} [button] It stands out until then.
 */
export async function send(action, own = {}, button = undefined) {
  const from = place;
  const box = lineBox(action);
  const line = box?.value ?? "";
  if (isBusy) return;
  isBusy = true;
  button?.classList.add("pressed");
  const typed = fieldsIn(main);
  if (box) box.value = ""; // Its draft is kept until the tutor has it.
  await inTurn(async () => {
    const view = await ask(from, action, { ...(await typed), ...own });
    const since = box?.value ?? ""; // What has been typed meanwhile.
    if (box) fill(box, view.is_taken ? since : `${line}\n${since}`.trim());
    say("notice", "");
    apply(view, from.path);
    const next = lineBox(action);
    if (next && next !== box && since) fill(next, since);
    repliedAt = performance.now();
  }, line || button?.innerText);
  button?.classList.remove("pressed");
  isBusy = false;
}

/**
 * The box whose line this action sends, if it sends one.
 * @param {string} action
 * @returns {HTMLTextAreaElement | null}
 */
function lineBox(action) {
  return main.querySelector(`textarea[data-enter=${action}]`);
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function fill(box, text) {
  box.value = text;
  keepDraft(box);
}

/**
 * Has the screen reworked from its fields. Changes that come quickly are sent as one.
 * @param {string} action
 */
export function sendLive(action) {
  if (isLiveQueued) return;
  isLiveQueued = true;
  inTurn(async () => {
    isLiveQueued = false;
    if (!main.querySelector(`[data-live=${action}], [data-changed=${action}]`)) return;
    apply(await ask(place, action, await fieldsIn(main)), place.path);
  });
}

/**
 * Opens a term's meaning or a number's origin.
 * @param {Element} opener
 * @param {"term" | "number"} action
 */
export function lookUp(opener, action) {
  const from = place;
  const own = { [action]: opener.getAttribute(`data-${action}`) ?? "" };
  inTurn(async () => {
    const view = await ask(from, action, { ...(await fieldsIn(main)), ...own });
    apply(view, from.path);
    if (view.aside) openAside(opener, view.aside);
  });
}

/** Shows a question that was drawn with the site, to read while the engine loads. */
async function startEarly() {
  const firsts = await (await fetch(new URL("first.json", import.meta.url))).json();
  const number = Number(recall("first") ?? Math.floor(Math.random() * firsts.length));
  remember("first", String(number));
  const { view, fields } = firsts[number] ?? firsts[0];
  apply(view, "");
  const started = await ask(place, "practise", fields);
  // It is the same question, so whatever was pressed meanwhile is for this session.
  if (started.path) Object.assign(place, { path: started.path, turn: started.turn });
  apply(started, "", "replaceState");
}

/**
 * Opens the page.
 * @param {string} path
 */
export function begin(path) {
  main.replaceChildren();
  if (path || !isANewcomer()) open(path);
  else queue = startEarly().catch((error) => say("notice", error.message));
}
