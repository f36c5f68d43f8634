import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The oldest browsers that the manual names know no later syntax.
  { files: ["src/**"], languageOptions: { ecmaVersion: 2021, globals: { showTrouble: "readonly" } } },
  { files: ["trouble.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
