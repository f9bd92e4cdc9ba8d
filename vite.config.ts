import { defineConfig } from "vite";
import { nodePackage } from "./tools/build/node-package.ts";
import { systemFiles } from "./tools/build/system-files.ts";

// Foundry stores rolls and sheet choices under their class names, and a bug report needs the functions'.
const keepNames = { class: true, function: true };

export default defineConfig({
  plugins: [systemFiles(), nodePackage()],
  build: {
    // Any lower target rewrites light-dark() into variables that nothing defines.
    target: "esnext",
    minify: false,
    sourcemap: true,
    // The bundled libraries ask that their notices travel with them.
    license: { fileName: "LIBRARIES.md" },
    cssMinify: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "fourfold.mjs", cssFileName: "fourfold" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: false,
        comments: { annotation: false },
        minify: { mangle: { keepNames }, compress: { keepNames } },
      },
    },
  },
});
