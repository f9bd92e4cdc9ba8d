import "../styles/index.css";
import { registerTextHelper } from "./host/text.ts";

Hooks.once("init", () => {
  registerTextHelper();
});
