import js from "@eslint/js";
import globals from "globals";

export default [
  // The scripts that are checked start with `// @ts-check`. These are the ones that do not.
  { ignores: ["common", "lazy", "main", "pages", "pieces", "printing"].map((name) => `templates/preview/${name}.js`) },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-sequences": "error" },
  },
];
