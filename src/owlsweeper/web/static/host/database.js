/** IndexedDB as promises that always settle. */

/** Milliseconds. Another tab may hold the store for as long as the slowest hint takes. */
export const PATIENCE = 20_000;

/**
 * Opens a database of one store. A later release's fails with a VersionError.
 * @param {string} name
 * @param {string} store
 * @param {number} patience
 * @returns {Promise<IDBDatabase & {fresh: boolean}>}
 */
export async function open(name, store, patience) {
  const request = indexedDB.open(name, 1);
  let fresh = false;
  request.onupgradeneeded = () => {
    request.result.createObjectStore(store);
    fresh = true;
  };
  request.addEventListener("success", () => {
    request.result.onversionchange = () => request.result.close();
  });
  return Object.assign(await within(patience, result(request)), { fresh });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Settles when the transaction ends. Call it at once, or that event may be missed.
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
export function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
}

/**
 * @template T
 * @param {number} patience
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function within(patience, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), patience);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
