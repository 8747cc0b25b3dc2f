import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["public/embed.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: globals.node } },
];
