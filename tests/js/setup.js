// What the build puts in the place of these names.
Object.assign(globalThis, {
  LIGHTPLAY_STALL_MS: 40,
  LIGHTPLAY_HEAVY_SAVES: ["image/"],
  LIGHTPLAY_MAX_IMPORT_BYTES: 1000,
});
