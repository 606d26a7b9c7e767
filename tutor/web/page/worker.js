// Runs the tutor under Pyodide, away from the page, and keeps its transcripts in the browser.

import { Storage } from "./storage.js";

/** @import {Message, View} from "./messages.js" */
/** @import {Files} from "./storage.js" */

const HOME = "/work";
const IDLE = 1500; // Milliseconds without a message, after which new bytecode is saved.
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const NO_WASM = "this host's content security policy has to allow 'wasm-unsafe-eval'";

const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function get(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${name} is missing from the site`);
  return response;
}

/** @param {string} name */
async function unpacked(name) {
  const body = (await get(name)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body).arrayBuffer();
}

/** The runtime, with its proper type whatever the host calls it. */
async function runtime() {
  // Only for the service worker's copy, which has an address, does a browser keep the machine code.
  const isKept = await self.caches?.match(here("pyodide.wasm")).catch(() => null);
  const kept = isKept && (await get("pyodide.wasm").catch(() => null));
  const headers = { "Content-Type": "application/wasm" };
  return kept || new Response(await unpacked("pyodide.bin"), { headers });
}

async function start() {
  await WebAssembly.compile(EMPTY_MODULE).catch(() => Promise.reject(new Error(NO_WASM)));
  const storage = new Storage(self.name, `${HOME}/transcripts`);
  // Pyodide hangs if a file fails to come, so its two are fetched first, and then are all that
  // `fetch` gives.
  const [site, archive, library, wasm, compiled, loader, core] = await Promise.all([
    get("site.json").then((response) => response.json()),
    unpacked("tutor.bin"),
    unpacked("python.bin"),
    runtime(),
    storage.bytecode(import.meta.url),
    import(here("pyodide.js")),
    import(here("pyodide.asm.js")),
  ]);
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : new Response(library));
  const python = await loader.loadPyodide({
    indexURL: here("."),
    lockFileContents: site.lock,
    createPyodideModule: core.default,
    fsInit: (/** @type {Files} */ files) => {
      files.writeFile("/tutor.zip", new Uint8Array(archive), { canOwn: true });
      files.writeFile("/compiled", compiled, { canOwn: true });
    },
  });
  const own = python.pyimport("sitecustomize");
  const [call, bytecode] = [own.start(site.course, HOME), own.modules.to_save];
  return { call, bytecode, storage, files: python.FS };
}

/**
 * The bytes that a Python function has returned.
 * @param {{toJs(): Uint8Array, destroy(): void}} proxy
 */
function bytesOf(proxy) {
  const bytes = proxy.toJs();
  proxy.destroy();
  return bytes;
}

const started = start();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let saving;

/**
 * A view is given only once what led to it has been stored.
 * @param {Message} message
 * @returns {Promise<View>}
 */
async function replyTo(message) {
  const { call, bytecode, storage, files } = await started;
  const view = await storage.around(files, () => {
    return JSON.parse(new TextDecoder().decode(bytesOf(call(JSON.stringify(message)))));
  });
  clearTimeout(saving);
  saving = setTimeout(() => {
    const more = bytecode();
    if (more) storage.saveBytecode(import.meta.url, bytesOf(more));
  }, IDLE);
  return { ...view, is_unsaved: storage.isFailing };
}

let queue = Promise.resolve();
self.onmessage = (event) => {
  queue = queue
    .then(() => replyTo(event.data))
    .catch((error) => ({
      notice: `The tutor can't run (${error.message.trim().split("\n").at(-1)}). Try reloading.`,
    }))
    .then((view) => self.postMessage(view));
};
