// IndexedDB as a table of values by key. Unlike the Cache API it also works on plain http,
// and unlike localStorage it is on disk as soon as a write ends.

const TABLE = "entries";
// Some Safari versions never answer the first request to open, or any request to a database left locked.
const ANSWER_MS = 4000;

const timeoutError = () => new Error("storage does not answer");

export const SAVES_DATABASE = "lightplay-saves";
export const FILES_DATABASE = "lightplay-files";

export class Table {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  #name;
  #onLost;

  /** @param {string} name @param {() => void} [onLost] called when the browser takes the database away */
  constructor(name, onLost) {
    this.#name = name;
    this.#onLost = onLost;
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      const timer = setTimeout(() => {
        request.onsuccess = () => request.result.close();
        reject(timeoutError());
      }, ANSWER_MS);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onsuccess = () => {
        clearTimeout(timer);
        request.result.onversionchange = request.result.onclose = () => {
          this.close();
          this.#onLost?.();
        };
        resolve(request.result);
      };
      request.onerror = (event) => {
        clearTimeout(timer);
        event.preventDefault();
        reject(request.error);
      };
    });
  }

  /** Whatever fails, the next use opens the database again.
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest[]} work */
  async #transact(mode, work) {
    const connection = (this.#connection ??= this.#open());
    try {
      return await this.#run(await connection, mode, work);
    } catch (error) {
      if (this.#connection === connection) this.close();
      throw error;
    }
  }

  /** Run one transaction, and give the results of the requests that `work` returns.
   * @param {IDBDatabase} database @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest[]} work @returns {Promise<any[]>} */
  #run(database, mode, work) {
    const transaction = database.transaction(TABLE, mode);
    let timer = 0;
    return new Promise((resolve, reject) => {
      if (mode === "readonly") timer = setTimeout(() => reject(timeoutError()), ANSWER_MS);
      transaction.onabort = () => reject(transaction.error);
      try {
        const requests = work(transaction.objectStore(TABLE));
        transaction.oncomplete = () => {
          // After `commit()`, WebKit completes a transaction even if it refused a request.
          const refused = requests.find((request) => request.error);
          if (refused) reject(refused.error);
          else resolve(requests.map((request) => request.result));
        };
        // A write must not wait for a page that may be closing. A read must: Chromium would
        // report it complete before a large value has arrived.
        if (mode === "readwrite") transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    }).finally(() => clearTimeout(timer));
  }

  /** @param {string} key */
  async get(key) {
    return (await this.#transact("readonly", (store) => [store.get(key)]))[0];
  }

  /** @returns {Promise<string[]>} */
  async keys() {
    return (await this.#transact("readonly", (store) => [store.getAllKeys()]))[0];
  }

  /** All the keys, and the entries in these ranges.
   * @param {IDBKeyRange[]} ranges @returns {Promise<{keys: string[], entries: [string, unknown][]}>} */
  async entries(ranges) {
    const [keys, ...values] = await this.#transact("readonly", (store) => [
      store.getAllKeys(),
      ...ranges.map((range) => store.getAll(range)),
    ]);
    const within = keys.filter((/** @type {string} */ key) => ranges.some((range) => range.includes(key)));
    return { keys, entries: values.flat().map((value, index) => [within[index], value]) };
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
