// The two ways to reach the tutor. Each is a function from a message to a view.

/** @import {Engine, View} from "./messages.js" */

const STOPPED = "The tutor has stopped. Run tutor web again; your answers so far are saved.";
const BLOCKED = "The tutor can't start: this host or frame doesn't let its scripts run.";

/** @type {Engine} */
export async function server(message) {
  const request = { method: "POST", body: JSON.stringify(message) };
  const response = await fetch("call", request).catch(() => null);
  if (response?.status === 413) return { notice: "That is too large to send." };
  return response?.ok ? response.json() : { notice: STOPPED };
}

/**
 * Starts the engine in a worker. Its replies come in the order of the messages.
 * @param {string} storage The name that this learner's work is kept under.
 * @returns {Engine}
 */
export function worker(storage) {
  /** @type {((view: View) => void)[]} */
  const waiting = [];
  const engine = new Worker(new URL("worker.js", import.meta.url), {
    type: "module",
    name: storage,
  });
  let hasFailed = false;
  engine.onmessage = (event) => waiting.shift()?.(event.data);
  engine.onerror = () => {
    hasFailed = true;
    for (const reply of waiting.splice(0)) reply({ notice: BLOCKED });
  };
  return (message) =>
    new Promise((reply) => {
      if (hasFailed) return reply({ notice: BLOCKED });
      waiting.push(reply);
      engine.postMessage(message);
    });
}
