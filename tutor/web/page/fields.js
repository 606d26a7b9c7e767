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
 * What this tab remembers under a name, after any new value has been put there.
 * @param {string} name
 * @param {string} [value]
 */
export function remembered(name, value) {
  try {
    const key = `${location.pathname} ${name}`;
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null; // A browser may refuse, and only a draft is lost.
  }
}

const nameOf = (/** @type {Box} */ box) => box.dataset.draft ?? `${location.hash} ${box.name}`;

/** @param {Element} box */
export function keepDraft(box) {
  if (!box.matches(BOXES)) return;
  remembered(nameOf(/** @type {Box} */ (box)), /** @type {Box} */ (box).value);
}

/**
 * Puts drafts back into new boxes, and returns those that it changed.
 * @param {Element} place
 */
export function restoreDrafts(place) {
  const boxes = /** @type {NodeListOf<Box>} */ (place.querySelectorAll(BOXES));
  return [...boxes].filter((box) => {
    const [value, draft] = [box.value, remembered(nameOf(box))];
    return (box.value = draft ?? value) !== value;
  });
}
