// Mirrors a folder of the worker's files in IndexedDB. Files only ever grow, so the database is a
// log of pieces that is only ever added to, and that every tab follows.

/**
 * @typedef {{name: string, offset: number, bytes: Uint8Array}} Piece
 *
 * @typedef {object} Files The part of Emscripten's file system that is used.
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {size: number}} stat
 * @property {(path: string) => {exists: boolean}} analyzePath
 * @property {(path: string, size: number) => void} truncate
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, data: Uint8Array, options: object) => void} writeFile
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
async function open(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("pieces", { keyPath: "key", autoIncrement: true });
    request.result.createObjectStore("bytecode");
  };
  return result(request);
}

export class Storage {
  isFailing = false;
  #name;
  #folder;
  #database;
  #latest = 0; // The key of the last piece that has been read.
  /** @type {Map<string, number>} How much of each file the database has. */
  #stored = new Map();

  /**
   * @param {string} name
   * @param {string} folder
   */
  constructor(name, folder) {
    this.#name = name;
    this.#folder = folder;
    this.#database = open(name);
  }

  /**
   * Does some work on the files, with what other tabs have stored, and then stores what it wrote.
   * @template T
   * @param {Files} files
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  async around(files, work) {
    const whole = async () => {
      files.mkdirTree(this.#folder);
      this.isFailing = false;
      const fail = () => (this.isFailing = true);
      await this.#read(files).catch(fail);
      const outcome = work();
      await this.#write(files).catch(fail);
      return outcome;
    };
    const mayLock = navigator.locks && (await navigator.locks.query().catch(() => null));
    return mayLock ? navigator.locks.request(this.#name, whole) : whole();
  }

  /** @param {Files} files */
  async #read(files) {
    const store = (await this.#database).transaction("pieces").objectStore("pieces");
    /** @type {(Piece & {key: number})[]} */
    const pieces = await result(store.getAll(IDBKeyRange.lowerBound(this.#latest, true)));
    for (const { key, name, offset, bytes } of pieces) {
      this.#latest = key;
      if (offset !== (this.#stored.get(name) ?? 0)) continue; // This tab has that stretch already.
      const path = `${this.#folder}/${name}`;
      if (files.analyzePath(path).exists && files.stat(path).size > offset) {
        // Another tab went on from where this one failed to store. Both versions are kept, whole.
        files.writeFile(`${this.#folder}/${key}-copy.jsonl`, files.readFile(path), {});
        files.truncate(path, offset);
      }
      files.writeFile(path, bytes, { flags: "a" });
      this.#stored.set(name, offset + bytes.length);
    }
  }

  /** @param {Files} files */
  async #write(files) {
    const database = await this.#database;
    /** @type {Piece[]} */
    const pieces = [];
    for (const name of files.readdir(this.#folder).filter((name) => !name.startsWith("."))) {
      const [path, offset] = [`${this.#folder}/${name}`, this.#stored.get(name) ?? 0];
      if (files.stat(path).size > offset) {
        pieces.push({ name, offset, bytes: files.readFile(path).slice(offset) });
      }
    }
    if (!pieces.length) return;
    const change = database.transaction("pieces", "readwrite", { durability: "strict" });
    for (const piece of pieces) change.objectStore("pieces").add(piece);
    await new Promise((resolve, reject) => {
      change.oncomplete = resolve;
      change.onabort = reject;
    });
    for (const { name, offset, bytes } of pieces) this.#stored.set(name, offset + bytes.length);
  }

  /**
   * The bytecode that was saved for this build; empty if there is none.
   * @param {string} build
   * @returns {Promise<Uint8Array>}
   */
  async bytecode(build) {
    const saved = await this.#database
      .then((x) => result(x.transaction("bytecode").objectStore("bytecode").get("latest")))
      .catch(() => null);
    return saved?.build === build ? saved.bytes : new Uint8Array();
  }

  /**
   * @param {string} build
   * @param {Uint8Array} bytes
   */
  saveBytecode(build, bytes) {
    this.#database
      .then((x) => x.transaction("bytecode", "readwrite").objectStore("bytecode"))
      .then((store) => store.put({ build, bytes }, "latest"))
      .catch(() => {}); // The next start is only slower.
  }
}
