// This goes before Emscripten's code, where it hides the global that a page may have filled with anything.
// eslint-disable-next-line no-unused-vars
import { process } from "../node.js";
