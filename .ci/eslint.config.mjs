// The rules for all browser code. From the repository's root:
//   npm ci --prefix .ci && .ci/node_modules/.bin/eslint -c .ci/eslint.config.mjs .

import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": ["error", ...asMarkup.map((property) => ({ property, message: "Users' text must stay text." }))],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
