// This visit's engine, its storage and any learning platform. The rest of the page needs only `ask`.

import { server, worker } from "./engines.js";
import { recall, remember } from "./fields.js";
import { findPlatform } from "./platform.js";
import { byId } from "./screen.js";

/** @import {View} from "./messages.js" */
/** @typedef {{path: string, turn: string}} Place A screen, and how far its session had got. */

const UNREPORTED = "Your course hasn't taken your score. Open this again from the course's page.";

const { engine: kind, course } = document.documentElement.dataset;
const platform = kind === "scorm" ? findPlatform() : null;
// A platform's address changes with each upload, and several students may share its browser. It
// may not talk to a frame that has been reloaded, whose work is still the same student's.
if (platform) remember("owner", `${course} ${platform.student}`);
const storage = `tree-tutor ${recall("owner") ?? new URL(".", location.href).pathname}`;
const engine = kind === "server" ? server : worker(storage);
let hasReplied = false;

export const isReady = () => hasReplied;

/** Whether this is a site that the browser has never started, with no work from elsewhere. */
export function isANewcomer() {
  if (kind === "server" || platform?.carried) return false;
  try {
    return localStorage.getItem(storage) === null;
  } catch {
    return true;
  }
}

function noteVisit() {
  const folder = new URL(".", import.meta.url).pathname.split("/").at(-2);
  try {
    localStorage.setItem(storage, "visited");
    if (kind === "worker")
      navigator.serviceWorker.register(`offline.js?folder=${folder}`).catch(() => {});
  } catch {
    // The browser allows neither, so the site won't open offline.
  }
}

/**
 * @param {Place} place
 * @param {string} action
 * @param {Record<string, string>} fields
 * @returns {Promise<View>}
 */
export async function ask({ path, turn }, action, fields = {}) {
  const view = await engine({ path, turn, action, fields, carried: platform?.carried ?? null });
  if (!hasReplied && !view.notice) {
    hasReplied = true;
    if (kind !== "server") noteVisit();
  }
  if (view.is_unsaved !== undefined) byId("unsaved").hidden = !view.is_unsaved;
  const isTold = platform && (!view.report || platform.tell(view.report));
  return kind === "scorm" && view.title && !isTold ? { notice: UNREPORTED, ...view } : view;
}
