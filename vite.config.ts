import { defineConfig } from "vite";
import { nodePackage } from "./tools/build/node-package.ts";
import { systemFiles } from "./tools/build/system-files.ts";

export default defineConfig({
  plugins: [systemFiles(), nodePackage()],
  build: {
    // Any lower target rewrites light-dark() into variables that nothing defines.
    target: "esnext",
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "fourfold.mjs", cssFileName: "fourfold" },
    // Foundry stores rolls and sheet choices under their class names.
    rolldownOptions: { output: { keepNames: true, codeSplitting: false, minify: true } },
  },
});
