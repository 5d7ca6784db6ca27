// Emscripten's code imports `process` from here too, so that neither takes a page for Node.js.

// In a page, the global of that name may be an element that has it as its id, a frame that throws when it is read,
// or a bundler's stand-in. Asking for the tag is safe on each of them.
const isNode = Object.prototype.toString.call(globalThis.process) === "[object process]";

/** Node.js's own, and nothing anywhere else. */
export const process = isNode ? globalThis.process : undefined;
