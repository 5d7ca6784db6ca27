import type { Engine } from "./engine.js";

export interface Holding {
    readonly engine: Engine;
    /** 0 once it is released. */
    pointer: number;
    /** A callback that it keeps, as an index into the engine's table. */
    readonly callback: number | undefined;
}

const holdings = new WeakMap<object, Holding>();
/** Each handle keeps its callback's function alive. A `Holding` outlives its handle, so it must not. */
const targets = new WeakMap<object, object>();

function release(holding: Holding): void {
    if (holding.pointer === 0) return;
    holding.engine.call("sy_release", holding.pointer);
    holding.pointer = 0;
    if (holding.callback !== undefined) holding.engine.wasm.removeFunction(holding.callback);
}

const collected = new FinalizationRegistry(release);

export function hold(handle: object, holding: Holding, target: object | undefined): void {
    holdings.set(handle, holding);
    if (target) targets.set(handle, target);
    collected.register(handle, holding);
}

export function holdingOf(value: unknown): Holding | undefined {
    return value instanceof Handle ? holdings.get(value) : undefined;
}

/** Something in the library's memory. The garbage collector releases it in the end, and `dispose` at once. */
export class Handle {
    dispose(): void {
        const holding = holdings.get(this);
        if (holding) release(holding);
        targets.delete(this);
    }
}
