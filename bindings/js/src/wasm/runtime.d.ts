import type { WasmModule } from "../engine.js";

export default function instantiate(): Promise<WasmModule>;
