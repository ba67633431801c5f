// IndexedDB as a table of values by key. Unlike the Cache API it also works on plain http,
// and unlike localStorage it is on disk as soon as a write ends.

const TABLE = "entries";
// Some Safari versions never answer the first request to open.
const OPEN_MS = 4000;

export const SAVES_DATABASE = "lightplay-saves";
export const FILES_DATABASE = "lightplay-files";

export class Table {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      const timer = setTimeout(() => reject(new Error("storage does not answer")), OPEN_MS);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onsuccess = () => {
        clearTimeout(timer);
        request.result.onversionchange = request.result.onclose = () => this.close();
        resolve(request.result);
      };
      request.onerror = (event) => {
        clearTimeout(timer);
        event.preventDefault();
        reject(request.error);
      };
    });
  }

  /** Run one transaction, and give the results of the requests that `work` returns.
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest[]} work
   * @returns {Promise<any[]>} */
  async #transact(mode, work) {
    const transaction = (await (this.#connection ??= this.#open())).transaction(TABLE, mode);
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const requests = work(transaction.objectStore(TABLE));
        transaction.oncomplete = () => resolve(requests.map((request) => request.result));
        // A write must not wait for a page that may be closing. A read must: Chromium would
        // report it complete before a large value has arrived.
        if (mode === "readwrite") transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  /** @param {string} key */
  async get(key) {
    return (await this.#transact("readonly", (store) => [store.get(key)]))[0];
  }

  /** @returns {Promise<string[]>} */
  async keys() {
    return (await this.#transact("readonly", (store) => [store.getAllKeys()]))[0];
  }

  /** @returns {Promise<[string, unknown][]>} */
  async entries() {
    const [keys, values] = await this.#transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
    return values.map((/** @type {unknown} */ value, /** @type {number} */ index) => [keys[index], value]);
  }

  /** All or nothing; null deletes. @param {Record<string, unknown>} changes */
  async write(changes) {
    await this.#transact("readwrite", (store) =>
      Object.entries(changes).map(([key, value]) =>
        value === null ? store.delete(key) : store.put(value, key),
      ),
    );
  }

  /** Transactions that have begun still end. The next use opens it again. */
  close() {
    this.#connection?.then((connection) => connection.close()).catch(() => {});
    this.#connection = undefined;
  }
}
