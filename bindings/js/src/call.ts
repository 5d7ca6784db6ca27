import type { Engine } from "./engine.js";
import { fail } from "./error.js";

/** A user's function, and its index in the engine's table. The table's own hold on it is weak. */
export interface Callback {
    readonly target: object;
    readonly index: number;
}

/** The memory and the callback that one call has borrowed. */
export class Call {
    /** A new handle may take it over. */
    callback: Callback | undefined;
    readonly #blocks: number[] = [];

    constructor(readonly engine: Engine) {}

    space(size: number): number {
        const address = size < 2 ** 31 ? this.engine.wasm._malloc(size) : 0;
        if (address === 0) fail("internal", "there is not enough memory for an argument");
        this.#blocks.push(address);
        return address;
    }

    copy(bytes: Uint8Array): number {
        const address = this.space(bytes.length);
        this.engine.wasm.HEAPU8.set(bytes, address);
        return address;
    }

    end(): void {
        for (const address of this.#blocks) this.engine.wasm._free(address);
        if (this.callback) this.engine.wasm.removeFunction(this.callback.index);
    }
}
