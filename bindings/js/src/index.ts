// The runtime alone.

import instantiate from "#runtime";

import { Engine, offerEngine } from "./engine.js";

offerEngine(new Engine(await instantiate()));

export * from "./common.js";
