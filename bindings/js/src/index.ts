// The runtime alone.

import instantiate from "./wasm/runtime.js";

import { Engine, offerEngine } from "./engine.js";

offerEngine(new Engine(await instantiate()));

export * from "./common.js";
