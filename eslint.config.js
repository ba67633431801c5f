import { readFileSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const placeholders = readFileSync("web/types.d.ts", "utf8").match(/LIGHTPLAY_\w+/g);

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { ...compat.configs["flat/recommended"], files: ["web/**/*.js"], settings: { lintAllEsApis: true } },
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["web/worker/", "plugin/"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.worker } },
  { files: ["plugin/**/*.{js,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["web/lightplay.js"], languageOptions: { sourceType: "script" } },
  { languageOptions: { globals: Object.fromEntries(placeholders.map((name) => [name, "readonly"])) } },
];
