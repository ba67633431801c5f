// A browser keeps a service worker whose script has gone, and so would show the old games' page for good.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Whether the host says so, in any of the ways that hosts do. A host that is down or unreachable does not. */
async function isScriptGone() {
  const answer = await fetch(location.href, { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  if (!answer) return false;
  const isPage = answer.ok && /html/.test(answer.headers.get("Content-Type") ?? "");
  return isPage || [404, 410].includes(answer.status) || answer.type === "opaqueredirect";
}

/** The page is shown meanwhile, so that a slow network delays no start. It then loads again, from the network.
 * @param {FetchEvent} navigation @param {string[]} cacheNames */
export async function retireIfGone({ resultingClientId }, cacheNames) {
  if (!(await isScriptGone())) return;
  await worker.registration.unregister();
  // Chromium drops a navigation that is asked for while the page is still arriving.
  for (let tries = 0, page; tries < 5 && (page = await worker.clients.get(resultingClientId)); tries++) {
    await /** @type {WindowClient} */ (page).navigate(page.url.split("#")[0]).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  // Last, since the page was still loading its scripts from them.
  await Promise.all(cacheNames.map((name) => caches.delete(name)));
}
