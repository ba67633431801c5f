import { readFileSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const placeholders = readFileSync("static/src/types.d.ts", "utf8").match(/LIGHTPLAY_\w+/g);

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { ...compat.configs["flat/recommended"], files: ["static/src/**/*.js"], settings: { lintAllEsApis: true } },
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    ignores: ["static/src/{app,worker}/", "plugin/", "tests/js/"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["static/src/{app,worker}/**"], languageOptions: { globals: globals.worker } },
  { files: ["plugin/**/*.{js,cjs}", "tests/**/*.{js,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["static/src/lightplay.js"], languageOptions: { sourceType: "script" } },
  { languageOptions: { globals: Object.fromEntries(placeholders.map((name) => [name, "readonly"])) } },
];
