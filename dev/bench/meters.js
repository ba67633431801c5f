// The benchmark's instruments, put into the page and into its worker. Times are comparable between the two.
(() => {
  const now = () => performance.timeOrigin + performance.now();
  const requestFrame = requestAnimationFrame;
  const scope = /** @type {Record<string, any>} */ (globalThis);
  if (scope.meters) return;
  /** @type {Record<string, any>} */
  const meters = (scope.meters = { frameRequests: 0 });
  globalThis.requestAnimationFrame = (callback) => (meters.frameRequests++, requestFrame(callback));

  if (globalThis.document) meterPage();
  else meterWorker();

  function meterPage() {
    meters.game = () => document.querySelector("lightplay-game");
    meters.ready = new Promise((resolve, reject) => {
      addEventListener("lightplay:ready", () => resolve(performance.now()));
      addEventListener("lightplay:error", (event) =>
        reject(new Error(/** @type {CustomEvent} */ (event).detail.message)),
      );
    });

    meters.timeCommand = async (/** @type {string} */ name) => {
      const start = now();
      await meters.game().command(name);
      while (meters.game().state.phase !== "playing") await new Promise((done) => setTimeout(done, 5));
      return now() - start;
    };

    meters.written = 0;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      meters.written += String(key).length + String(value).length;
      return put.call(this, value, key);
    };

    meters.longTasks = [];
    new PerformanceObserver((list) => {
      meters.longTasks.push(...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });

    // Each display frame, with whether something should be moving in it: a dragged piece or a sweep.
    // A finger that rests, or that is still within a tap's wobble, moves nothing.
    const WOBBLE = 12;
    let down = { x: NaN, y: NaN };
    let last = down;
    let dragged = false;
    /** @param {PointerEvent} event */
    function follow(event) {
      const from = (/** @type {typeof down} */ { x, y }) => Math.hypot(event.x - x, event.y - y);
      dragged ||= from(down) > WOBBLE && from(last) > 0;
      last = event;
    }
    addEventListener("pointerdown", (event) => (down = last = event), true);
    addEventListener("pointermove", follow, true);
    meters.watchFrames = () => {
      const isWatching = meters.frames;
      meters.frames = [];
      if (isWatching) return;
      requestFrame(function note(time) {
        meters.frames.push([performance.timeOrigin + time, dragged || meters.game().state.busy]);
        dragged = false;
        requestFrame(note);
      });
    };
  }

  // Each picture put on the canvas: when its work began, and how long it took.
  function meterWorker() {
    meters.pictures = [];
    let painted = false;
    const { prototype } = scope.OffscreenCanvasRenderingContext2D;
    const { putImageData } = prototype;
    prototype.putImageData = function (/** @type {unknown[]} */ ...values) {
      painted = true;
      putImageData.apply(this, values);
    };
    // Each step of Python's, from the request to the report, with its last event.
    meters.steps = [];
    let step = { last: "", start: 0 };
    const { stringify } = JSON;
    JSON.stringify = (/** @type {any} */ value) => {
      const last = value?.events?.at(-1);
      if (value?.do === "step") step = { last: last?.action ?? last?.text, start: now() };
      return stringify(value);
    };
    const post = scope.postMessage;
    scope.postMessage = (/** @type {unknown[]} */ ...values) => {
      post(...values);
      if (step.last) meters.steps.push([step.last, now() - step.start]);
      step.last = "";
    };
    for (const name of ["setTimeout", "requestAnimationFrame"]) {
      const schedule = scope[name];
      scope[name] = (/** @type {() => void} */ callback, /** @type {number} */ delay) =>
        schedule(() => {
          const start = now();
          painted = false;
          callback();
          if (painted) meters.pictures.push([start, now() - start]);
        }, delay);
    }
  }
})();
