import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "prefer-const": "error",
      // Players' names and authors' words must stay text.
      "no-restricted-syntax": [
        "error",
        "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
        "TemplateElement[value.raw=/dangerouslySetInnerHTML/]",
      ],
    },
  },
  // Selenium runs this one as the body of a function.
  { files: ["src-test/**"], languageOptions: { sourceType: "commonjs" } },
];
