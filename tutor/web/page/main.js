// What each key and click does. A control says which action it asks for; the tutor does the rest.
// There are no forms, since a platform's frame may forbid them.

import { begin, hasJustReplied, lookUp, open, send, sendLive } from "./conversation.js";
import { keepDraft } from "./fields.js";
import { byId, closeAside, main, pin, say } from "./screen.js";

const targetOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);
const inherited = (/** @type {Element} */ element, /** @type {string} */ name) =>
  element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);

/** @param {string} address */
function pathIn(address) {
  try {
    return decodeURI(new URL(address).hash.slice(2));
  } catch {
    return "home"; // It has a % that stands for nothing.
  }
}

let hasChosenAnOption = false; // At the latest press.

/**
 * An option that is pressed just as another's reply comes is taken for a double tap.
 * @param {HTMLElement} button
 * @param {string} action
 * @param {Record<string, string>} fields
 */
function press(button, action, fields) {
  const isAnOption = button.matches(".choice");
  if (isAnOption && hasChosenAnOption && hasJustReplied()) return;
  hasChosenAnOption = isAnOption;
  send(action, fields, button);
}

/** @param {Element} target */
function choose(target) {
  const control = target.closest("[data-action], [data-fill], [data-term], [data-number]");
  if (!control) return;
  const { action, fields, fill, term } = /** @type {HTMLElement} */ (control).dataset;
  const box = main.querySelector("textarea");
  if (action) press(/** @type {HTMLElement} */ (control), action, JSON.parse(fields ?? "{}"));
  else if (fill !== undefined && box) {
    box.value = fill;
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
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
  // The second click of two would land on whatever the first had brought up.
  if (event.detail < 2) choose(targetOf(event));
  const unfolded = targetOf(event).closest("summary")?.parentElement;
  if (unfolded) requestAnimationFrame(() => unfolded.scrollIntoView({ block: "nearest" }));
});

main.addEventListener("keydown", (event) => {
  const target = targetOf(event);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && target.matches(".workings, [data-number]")) moveAmongNumbers(target, step);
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
    const isASecondPress = event.repeat || (!target.value && hasJustReplied());
    if (!isASecondPress) send(target.dataset.enter);
  }
});

main.addEventListener("input", (event) => {
  const [target, action] = [targetOf(event), inherited(targetOf(event), "live")];
  // A table is either pasted or a file, whichever came last.
  const other = /** @type {HTMLInputElement | null} */ (
    main.querySelector(`[name="${target.dataset.or}"]`)
  );
  if (other) {
    other.value = "";
    keepDraft(other);
  }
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

byId("notice").addEventListener("click", () => say("notice", ""));
addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  closeAside();
  say("notice", "");
});
addEventListener("resize", pin);
addEventListener("hashchange", (event) => open(pathIn(event.newURL)));
begin(pathIn(location.href));
