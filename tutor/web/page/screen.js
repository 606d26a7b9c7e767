// Puts a view on the screen. All HTML comes from the tutor, which has escaped every text in it.

import { restoreDrafts } from "./fields.js";

/** @import {View} from "./messages.js" */

const PINNED_SHARE = 0.42; // Of the window's height.
const WARNINGS = new Map([
  [300, "Five minutes left."],
  [60, "One minute left."],
]);

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));
export const byId = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));
const first = (/** @type {string} */ selector) =>
  /** @type {HTMLElement | null} */ (main.querySelector(selector));

/**
 * Puts words in one of the page's standing places. A screen reader announces them.
 * @param {"notice" | "waiting" | "spoken"} id
 * @param {string} words
 */
export function say(id, words) {
  byId(id).textContent = words;
}

/** @type {WeakMap<Element, string>} The HTML that each region was given. */
const sources = new WeakMap();

/**
 * Changes the regions that differ, so that the rest keep their focus and what is typed in them.
 * Returns the boxes whose drafts were put back.
 * @param {View} view
 * @param {boolean} isAnotherScreen
 */
export function draw({ regions = {}, title }, isAnotherScreen) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const heading = first("h1");
  if (title) {
    document.title = `${title} · Tree tutor`;
    const isKept = (/** @type {Element} */ x) => x.id in regions && !isAnotherScreen;
    for (const old of [...main.children].filter((x) => !isKept(x))) old.remove();
  }
  /** @type {Element | null} */
  let before = null;
  const restored = Object.entries(regions).flatMap(([id, html]) => {
    const region = first(`:scope > #${id}`) ?? (title ? added(id, before) : null);
    before = region;
    if (!region || sources.get(region) === html) return [];
    sources.set(region, html);
    region.innerHTML = html;
    return restoreDrafts(region);
  });
  letKeysScroll();
  pin();
  if (title) arrive(focused, first("h1") !== heading);
  else if (!focused?.isConnected) twinOf(focused)?.focus();
  if (Object.values(regions).some((html) => html.includes(" data-new="))) reveal();
  return restored;
}

/**
 * @param {string} id
 * @param {Element | null} before
 */
function added(id, before) {
  const region = Object.assign(document.createElement("div"), { id });
  if (before) before.after(region);
  else main.prepend(region);
  return region;
}

/**
 * The control that has taken the place of this one.
 * @param {HTMLElement | null} old
 */
function twinOf(old) {
  if (!old || old.isConnected) return main.contains(old) ? old : null;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll("button, input"));
  const mark = (/** @type {HTMLElement} */ x) => x.id || x.dataset.fields;
  return [...controls].find((control) => mark(old) && mark(control) === mark(old)) ?? null;
}

/**
 * Focuses the box to type in, unless that would bring up a phone's keyboard; or else the control
 * that had the focus, or the heading.
 * @param {HTMLElement | null} focused
 * @param {boolean} hasANewHeading
 */
function arrive(focused, hasANewHeading) {
  const box = matchMedia("(pointer: coarse)").matches ? null : first("[data-focus]");
  const target = box ?? (hasANewHeading ? null : twinOf(focused)) ?? first("h1");
  if (target?.tagName === "H1") target.tabIndex = -1;
  target?.focus({ preventScroll: true });
  if (hasANewHeading) scrollTo(0, 0);
}

/** Keeps as much of a pinned question in view as there is room for, from its end. */
export function pin() {
  const [region, heading] = [first("#question:has(.pinned)"), first(".pinned header")];
  const height = region && heading ? region.offsetHeight - heading.offsetHeight : 0;
  const covered = Math.min(height, PINNED_SHARE * innerHeight);
  if (region) region.style.top = `${covered - region.offsetHeight}px`;
  document.documentElement.style.scrollPaddingTop = `${covered + 16}px`;
}

/** Shows the latest reply from its start and, if there is room, the controls under it. */
function reveal() {
  const latest = first("[data-new]");
  (first("#moves") ?? latest)?.scrollIntoView({ block: "nearest" });
  const covered = parseFloat(document.documentElement.style.scrollPaddingTop);
  scrollBy(0, Math.min(0, (latest?.getBoundingClientRect().top ?? 0) - covered));
}

function letKeysScroll() {
  for (const box of main.querySelectorAll(".figure, .display")) {
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
  }
}

/**
 * Closes what is open beside a term or a number. Returns what opened it.
 * @returns {Element | null}
 */
export function closeAside() {
  const opener = first(".opened");
  first("div.aside")?.remove();
  opener?.classList.remove("opened");
  if (opener?.ariaExpanded) opener.ariaExpanded = "false";
  return opener;
}

/**
 * @param {Element} opener
 * @param {string} html
 */
export function openAside(opener, html) {
  closeAside();
  const aside = Object.assign(document.createElement("div"), {
    className: "aside",
    innerHTML: html,
  });
  opener.closest("p, ul, .figure")?.after(aside);
  pin();
  opener.classList.add("opened");
  if (opener.ariaExpanded) opener.ariaExpanded = "true";
  aside.scrollIntoView({ block: "nearest" });
}

/** @param {{name: string, data: string}} file */
export function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @type {ReturnType<typeof setInterval> | undefined} */
let ticking;

/**
 * @param {number | undefined} seconds
 * @param {() => void} onTimeUp
 */
export function runClock(seconds, onTimeUp) {
  clearInterval(ticking);
  if (seconds === undefined) return;
  const end = Date.now() + 1000 * seconds;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const clock = first("[data-clock]");
    const warning = WARNINGS.get(left);
    if (warning && byId("spoken").textContent !== warning) say("spoken", warning);
    if (clock) clock.textContent = `${Math.floor(left / 60)}:${`0${left % 60}`.slice(-2)} left`;
    if (left > 0) return;
    clearInterval(ticking);
    onTimeUp();
  };
  ticking = setInterval(tick, 250);
  tick();
}
