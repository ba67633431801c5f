// The dev server's service worker. A built site that was served at this address has left one, which would
// go on showing that site.

const retired = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

retired.addEventListener("install", () => retired.skipWaiting());
retired.addEventListener("activate", async () => {
  const pages = await retired.clients.matchAll({ type: "window" });
  await retired.registration.unregister();
  for (const page of pages) page.navigate(page.url);
});
