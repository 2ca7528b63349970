import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig({ ignores: ["dist"] }, {
  files: ["**/*.ts"],
  extends: typescript.configs.strictTypeChecked,
  languageOptions: { parserOptions: { projectService: true } },
});
