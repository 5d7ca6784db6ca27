import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
    { ignores: ["build", "**/dist"] },
    js.configs.recommended,
    { files: ["**/*.js"], languageOptions: { globals: globals.node } },
    { files: ["apps/playground/test/*.js"], languageOptions: { globals: globals.browser } },
    {
        files: ["**/*.ts"],
        extends: [typescript.configs.strictTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            // Markup is full of numbers, and of listeners that are one call.
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
            "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
        },
    },
);
