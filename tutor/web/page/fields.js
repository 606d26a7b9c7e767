// What is typed into the page: reading it, and keeping drafts through a reload.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

const BOXES = "textarea, input:not([type]), input[type=number]";

/** @param {Blob} blob */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(new Error("That file can't be read. Choose it again."));
    reader.readAsDataURL(blob);
  });
}

/**
 * Every input's value, by its name. Of a file, enough is read to tell that it is too large.
 * @param {HTMLElement} place
 */
export async function fieldsIn(place) {
  const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (place.querySelectorAll("[name]"));
  const isUnticked = (/** @type {HTMLInputElement} */ x) =>
    ["checkbox", "radio"].includes(x.type) && !x.checked;
  const entries = [...inputs]
    .filter((input) => !isUnticked(input))
    .map(async (input) => {
      const file = input.files?.[0]?.slice(0, Number(input.dataset.most) + 1);
      return [input.name, file ? await base64(file) : input.value];
    });
  return /** @type {Record<string, string>} */ (Object.fromEntries(await Promise.all(entries)));
}

/**
 * Has this tab remember something. A browser may refuse, and then it is forgotten.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(`${location.pathname} ${name}`, value);
  } catch {
    return;
  }
}

/** @param {string} name */
export function recall(name) {
  try {
    return sessionStorage.getItem(`${location.pathname} ${name}`);
  } catch {
    return null;
  }
}

const nameOf = (/** @type {Box} */ box) => box.dataset.draft ?? `${location.hash} ${box.name}`;

/** @param {Element} box */
export function keepDraft(box) {
  if (!box.matches(BOXES)) return;
  remember(nameOf(/** @type {Box} */ (box)), /** @type {Box} */ (box).value);
}

/**
 * Puts drafts back into new boxes, and returns those that it changed.
 * @param {Element} place
 */
export function restoreDrafts(place) {
  const boxes = /** @type {NodeListOf<Box>} */ (place.querySelectorAll(BOXES));
  const changed = [...boxes].filter((box) => (recall(nameOf(box)) ?? box.value) !== box.value);
  for (const box of changed) box.value = recall(nameOf(box)) ?? "";
  return changed;
}
