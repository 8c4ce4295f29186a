import js from "@eslint/js";

// The type check knows the browser's globals, so it is left to find undefined names.
const rules = { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" };
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Names stay text." }));

export default [js.configs.recommended, { rules: { ...rules, "no-restricted-properties": ["error", ...markup] } }];
