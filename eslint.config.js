import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["web/worker/", "web/hexo/"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.worker } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["web/lightplay.js"], languageOptions: { sourceType: "script" } },
  {
    languageOptions: {
      globals: {
        LIGHTPLAY_MANIFEST: "readonly",
        LIGHTPLAY_GAMES: "readonly",
        LIGHTPLAY_ATTRIBUTES: "readonly",
      },
    },
  },
];
