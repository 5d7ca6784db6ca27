/** What Emscripten makes of the C interface. */
export interface WasmModule {
    readonly HEAPU8: Uint8Array;
    readonly _malloc: (size: number) => number;
    readonly _free: (address: number) => void;
    readonly addFunction: (target: (...values: never[]) => unknown, signature: string) => number;
    readonly removeFunction: (index: number) => void;
    readonly [name: `_sy_${string}`]: ((...values: (number | bigint)[]) => number) | undefined;
}

/** One instance of the library. Handles mean nothing to another. */
export class Engine {
    #view = new DataView<ArrayBufferLike>(new ArrayBuffer(0));

    constructor(readonly wasm: WasmModule) {}

    /** Ask again after any call, since the memory moves when it grows. */
    get view(): DataView {
        if (this.#view.buffer !== this.wasm.HEAPU8.buffer) this.#view = new DataView(this.wasm.HEAPU8.buffer);
        return this.#view;
    }

    has(name: `sy_${string}`): boolean {
        return this.wasm[`_${name}`] !== undefined;
    }

    call(name: `sy_${string}`, ...values: (number | bigint)[]): number {
        const target = this.wasm[`_${name}`];
        if (!target) throw new Error(`the library has no ${name}`);
        return target(...values);
    }
}

let chosen: Engine | undefined;

/** New objects are made in the fullest engine that has been loaded. */
export function offerEngine(engine: Engine): void {
    if (!chosen?.has("sy_check")) chosen = engine;
}

export function defaultEngine(): Engine {
    if (!chosen) throw new Error("Steelyard has not finished loading");
    return chosen;
}
