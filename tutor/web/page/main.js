// What each key and click does. A control says which action it asks for; the tutor does the rest.
// There are no forms, since a platform's frame may forbid them.

import { begin, lookUp, open, send, sendLive } from "./conversation.js";
import { keepDraft } from "./fields.js";
import { byId, closeAside, main, pin } from "./screen.js";

const pathIn = (/** @type {string} */ address) => decodeURI(new URL(address).hash.slice(2));
const targetOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);
const inherited = (/** @type {Element} */ element, /** @type {string} */ name) =>
  element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);

/** @param {Element} target */
function choose(target) {
  const control = target.closest("[data-action], [data-fill], [data-term], [data-number]");
  if (!control) return;
  const { action, fields, fill, term } = /** @type {HTMLElement} */ (control).dataset;
  const box = main.querySelector("textarea");
  if (action) send(action, JSON.parse(fields ?? "{}"));
  else if (fill !== undefined && box) {
    box.value = fill;
    box.focus();
  } else if (closeAside() !== control) lookUp(control, term ? "term" : "number");
}

/**
 * Moves among a working's numbers, which are too many to stop at with Tab.
 * @param {Element} from
 * @param {number} step
 */
function moveAmongNumbers(from, step) {
  const numbers = [...(from.closest(".workings")?.querySelectorAll("[data-number]") ?? [])];
  const next = /** @type {HTMLElement | undefined} */ (numbers[numbers.indexOf(from) + step]);
  next?.setAttribute("tabindex", "-1");
  next?.focus();
}

main.addEventListener("click", (event) => {
  choose(targetOf(event));
  const unfolded = targetOf(event).closest("summary")?.parentElement;
  if (unfolded) requestAnimationFrame(() => unfolded.scrollIntoView({ block: "nearest" }));
});

main.addEventListener("keydown", (event) => {
  const target = targetOf(event);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === "Escape") closeAside();
  else if (step && target.matches(".workings, [data-number]")) moveAmongNumbers(target, step);
  else if (["Enter", " "].includes(event.key) && target.matches("[data-number], [data-term]")) {
    event.preventDefault();
    choose(target);
  } else if (
    event.key === "Enter" &&
    target.dataset.enter &&
    !event.shiftKey &&
    !event.isComposing
  ) {
    event.preventDefault();
    if (!event.repeat) send(target.dataset.enter);
  }
});

main.addEventListener("input", (event) => {
  const [target, action] = [targetOf(event), inherited(targetOf(event), "live")];
  // A table is either pasted or a file, whichever came last.
  const other = /** @type {HTMLInputElement | null} */ (
    main.querySelector(`[name="${target.dataset.or}"]`)
  );
  if (other) keepDraft(Object.assign(other, { value: "" }));
  keepDraft(target);
  if (action) sendLive(action);
});

main.addEventListener("change", (event) => {
  const action = inherited(targetOf(event), "changed");
  if (action && !inherited(targetOf(event), "live")) sendLive(action);
});

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  const chooser = /** @type {HTMLInputElement | null} */ (main.querySelector("[type=file]"));
  if (!chooser) return;
  chooser.files = event.dataTransfer.files;
  for (const kind of ["input", "change"]) chooser.dispatchEvent(new Event(kind, { bubbles: true }));
});

byId("notice").addEventListener("click", () => byId("notice").replaceChildren());
addEventListener("resize", pin);
addEventListener("hashchange", (event) => open(pathIn(event.newURL)));
begin(pathIn(location.href));
