import type { WasmModule } from "../engine.js";
import type { FileSystem } from "../files.js";

export default function instantiate(): Promise<WasmModule & { readonly FS: FileSystem }>;
