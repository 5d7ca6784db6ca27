// What both entry points export.

import { defaultEngine } from "./engine.js";

export { SteelyardError } from "./error.js";
export * from "./generated/classes.js";
export type * from "./generated/types.js";
export { Handle } from "./handle.js";

/** The library's version, as in "0.1.0". */
export function version(): string {
    const number = defaultEngine().call("sy_version");
    return [number / 1_000_000, (number / 1000) % 1000, number % 1000].map(Math.floor).join(".");
}
