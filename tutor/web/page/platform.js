// Talks to a learning platform, by SCORM 1.2.

/** @import {PlatformReport} from "./messages.js" */

/**
 * @typedef {object} Api
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

/**
 * The platform's API, in a window that encloses this one or its opener.
 * @param {Window & {API?: Api}} place
 * @returns {Api | null}
 */
function apiIn(place) {
  try {
    if (place.API) return place.API;
  } catch {
    // That window is another host's, but one further out may be ours.
  }
  if (place.parent !== place) return apiIn(place.parent);
  return place.opener && place.opener !== place ? apiIn(place.opener) : null;
}

/** The platform that opened this page, or null if none did. */
export function findPlatform() {
  try {
    const api = apiIn(window);
    return api && String(api.LMSInitialize("")) === "true" ? new Platform(api) : null;
  } catch {
    return null;
  }
}

class Platform {
  #api;
  #score;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    this.student = api.LMSGetValue("cmi.core.student_id");
    this.carried = api.LMSGetValue("cmi.suspend_data") || "";
    this.#score = Number(api.LMSGetValue("cmi.core.score.raw")) || 0;
    api.LMSSetValue("cmi.core.exit", "suspend");
    addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  }

  /**
   * Tells it the best score so far. Returns whether it has taken all that it was told.
   * @param {PlatformReport} report
   */
  tell({ score, carried }) {
    if (carried === this.carried && score <= this.#score) return true;
    const best = Math.max(score, this.#score);
    try {
      if (!this.#set(best, carried)) return false;
    } catch {
      return false;
    }
    this.carried = carried;
    this.#score = best;
    return true;
  }

  /**
   * @param {number} score
   * @param {string} carried
   */
  #set(score, carried) {
    const status = this.#api.LMSGetValue("cmi.core.lesson_status");
    const isDone = ["passed", "completed"].includes(status); // The platform may have said so itself.
    const values = {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
      "cmi.core.lesson_status": isDone ? status : score === 100 ? "completed" : "incomplete",
      "cmi.suspend_data": carried,
    };
    const replies = Object.entries(values).map((entry) => this.#api.LMSSetValue(...entry));
    return [...replies, this.#api.LMSCommit("")].every((reply) => String(reply) === "true");
  }
}
