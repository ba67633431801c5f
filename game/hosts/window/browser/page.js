// The browser's part of the window under pygbag. page.py evaluates this file, which must stay ASCII,
// and gets a function from a call to its result, both as JSON.
// A rejected promise must never escape: pygbag's page would show it in an alert.
(() => {
  /** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {object} properties */
  const make = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);
  /** @param {HTMLCanvasElement} canvas */
  const contextOf = (canvas) =>
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  /** @param {string} query */
  const matches = (query) => matchMedia(`(${query})`).matches;

  const screen = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  const pen = contextOf(make("canvas"));
  /** @type {(unknown[] | undefined)[]} */
  const answers = [];
  let cancelPicker = () => {};

  // pygbag stops in a hidden tab before Python can hear of it, so that time is left out of the clock.
  let [hiddenFor, hiddenAt] = [0, performance.now()];
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = performance.now();
    else hiddenFor += performance.now() - hiddenAt;
  });

  /** @param {string} accept @returns {Promise<File | undefined>} */
  const pick = (accept) =>
    new Promise((resolve) => {
      cancelPicker(); // an older browser does not report a cancel
      const input = document.body.appendChild(make("input", { type: "file", accept, hidden: true }));
      const done = (cancelPicker = () => {
        resolve(input.files?.[0]);
        input.remove();
      });
      for (const type of ["change", "cancel"]) input.addEventListener(type, done);
      input.click();
    });

  /** Reads UTF-8, or the UTF-16 that Notepad may have saved. @param {Blob} file @returns {Promise<string>} */
  const readText = (file) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(String(reader.result ?? ""));
      reader.readAsText(file);
    });

  /** @type {Record<string, (...values: any[]) => any>} */
  const functions = {
    begin(name, ...values) {
      const ticket = answers.push(undefined) - 1;
      functions[name](...values).then((/** @type {unknown} */ value) => (answers[ticket] = [value]));
      return ticket;
    },
    answer(ticket) {
      const answer = answers[ticket];
      answers[ticket] = undefined;
      return answer;
    },

    preferences: () => [
      Object.fromEntries(new URLSearchParams(location.search)),
      navigator.language,
      matches("prefers-color-scheme: dark"),
      matches("prefers-reduced-motion: reduce"),
      !!navigator.share,
    ],
    viewport: () => [screen.clientWidth, screen.clientHeight, devicePixelRatio, !!document.fullscreenElement],
    secondsShown: () => ((document.hidden ? hiddenAt : performance.now()) - hiddenFor) / 1000,

    // pygbag writes its page and icon after it has copied static/, so only a script can change them.
    takeOver(lang) {
      document.documentElement.lang = lang;
      for (const old of document.querySelectorAll("link[rel=icon], meta[name=viewport]")) old.remove();
      document.head.append(
        make("link", { rel: "icon", href: "lightplay.png" }),
        make("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
        // pygbag's loader keeps setting the canvas's own style. With #debug, its terminal needs room.
        make("style", {
          textContent: `#canvas { position: fixed !important; inset: 0 0 0 auto !important; margin: 0 !important;
            width: ${location.hash.includes("debug") ? 50 : 100}% !important; height: 100% !important;
            outline: none; touch-action: none } html { overflow: hidden }`,
        }),
      );
      onbeforeunload = null; // every move is saved, so there is nothing to confirm
      // SDL swallows every key, also those that reload the page or open the console.
      const spare = (/** @type {KeyboardEvent} */ event) => {
        const isShortcut = (event.ctrlKey || event.metaKey) && !/^([zy]|Control|Meta)$/i.test(event.key);
        if (isShortcut || event.altKey || /^F\d/.test(event.key)) event.stopPropagation();
      };
      addEventListener("keydown", spare, true);
    },
    showText(textContent) {
      const style = "position: fixed; inset: 0; z-index: 9; margin: 0; padding: 1em; overflow: auto";
      const colours = "background: Canvas; color: CanvasText; white-space: pre-wrap";
      document.body.append(make("pre", { textContent, style: `${style}; ${colours}` }));
    },
    toggleFullscreen() {
      const page = document.documentElement;
      (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen?.())?.catch(() => {});
    },

    measure(text, font) {
      pen.font = font;
      return Math.ceil(pen.measureText(text).width);
    },
    typeset(text, font, size) {
      const width = Math.max(1, functions.measure(text, font));
      const [height, ascent] = [Math.ceil(size * 1.5), Math.ceil(size * 1.1)];
      Object.assign(pen.canvas, { width, height });
      pen.font = font;
      pen.fillText(text, 0, ascent);
      const { data } = pen.getImageData(0, 0, width, height);
      let alphas = "";
      for (let at = 3; at < data.length; at += 4) alphas += String.fromCharCode(data[at]);
      return [width, height, ascent, btoa(alphas)];
    },

    storage(method, ...values) {
      try {
        return [method === "keys" ? Object.keys(localStorage) : localStorage[method](...values), ""];
      } catch (error) {
        return [null, /** @type {Error} */ (error).name];
      }
    },
    download(filename, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      make("a", { href, download: filename }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10000);
    },
    async chooseProgress(mostBytes) {
      const file = await pick("");
      if (!file) return null;
      return file.size > mostBytes ? [await readText(file.slice(0, 1000)), true] : [await readText(file)];
    },
    // The browser turns it upright, and drawing it leaves its metadata behind.
    async choosePhoto(side, mostPixels) {
      const file = await pick("image/*");
      if (!file) return null;
      const image = make("img", { src: URL.createObjectURL(file) });
      await new Promise((resolve) => (image.onload = image.onerror = resolve));
      URL.revokeObjectURL(image.src);
      if (!image.width) return ["", "unreadable"];
      if (image.width * image.height > mostPixels) return ["", "large"];
      const scale = Math.min(1, side / Math.max(image.width, image.height));
      const [width, height] = [image.width, image.height].map((length) => Math.ceil(length * scale));
      const context = contextOf(make("canvas", { width, height }));
      Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
      context.fillRect(0, 0, width, height);
      context.drawImage(image, 0, 0, width, height);
      return [context.canvas.toDataURL("image/jpeg", 0.85)];
    },

    // A page on plain http, such as a preview on a phone, has no clipboard API.
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        const field = document.body.appendChild(make("textarea", { value: text, readOnly: true }));
        field.select();
        const copied = document.execCommand("copy");
        field.remove();
        return copied;
      }
    },
    async paste(request) {
      try {
        return await navigator.clipboard.readText();
      } catch {
        return prompt(request);
      }
    },
    async share(text) {
      return navigator.share({ text }).then(
        () => true,
        (error) => /^(Abort|InvalidState)/.test(error.name), // the player closed it, or it is open
      );
    },
  };

  return (/** @type {string} */ call) => {
    const [name, ...values] = JSON.parse(call);
    return JSON.stringify(functions[name](...values) ?? null);
  };
})();
