// Carries values to and from the C interface, as it is laid out in 32-bit WebAssembly.

import { Call } from "./call.js";
import { defaultEngine } from "./engine.js";
import { SteelyardError, fail } from "./error.js";
import type { Failure } from "./generated/types.js";
import { type Handle, hold, holdingOf } from "./handle.js";

/** A number in 32 bits or in 64; or a list, as its address and its count. */
type Raw = number | bigint | readonly [number, number];
type Shape = "i32" | "i64" | "pair";

/** How one type goes. */
export interface Form<T> {
    readonly shape: Shape;
    /** What stands for none. */
    readonly absent: Raw;
    /** A callback is followed by a pointer for its use, which a closure does not need. */
    readonly hasUser?: boolean;
    /** It is given anything, since plain JavaScript can pass anything. */
    write(value: unknown, what: string, call: Call): Raw;
    read(raw: Raw, call: Call): T;
}

type Argument = readonly [form: Form<unknown>, value: unknown, what: string];
type FunctionName = `sy_${string}`;

const NO_LIMIT = 2n ** 63n - 1n;
const NONE = -(2n ** 63n);
const PARTS_IN_ONE = 10_000;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function reject(what: string, wanted: string, found: unknown): never {
    const shown = typeof found === "number" || found === null ? String(found) : typeof found;
    return fail(
        "bad_argument",
        `${what} must be ${wanted}, not ${typeof found === "string" ? `'${found.slice(0, 40)}'` : shown}`,
    );
}

function load(call: Call, address: number, shape: Shape): Raw {
    const view = call.engine.view;
    if (shape === "i64") return view.getBigInt64(address, true);
    const first = view.getInt32(address, true);
    return shape === "i32" ? first : [first, view.getUint32(address + 4, true)];
}

function store(call: Call, address: number, raw: Raw): void {
    const view = call.engine.view;
    if (typeof raw === "bigint") {
        view.setBigInt64(address, raw, true);
    } else if (typeof raw === "number") {
        view.setInt32(address, raw, true);
    } else {
        view.setInt32(address, raw[0], true);
        view.setUint32(address + 4, raw[1], true);
    }
}

function pairOf(raw: Raw): readonly [number, number] {
    return raw as readonly [number, number];
}

function whole(value: unknown, what: string, low: number, high: number): number {
    if (typeof value !== "number" || !Number.isInteger(value)) reject(what, "a whole number", value);
    if (value < low || value > high) reject(what, `from ${String(low)} to ${String(high)}`, value);
    return value;
}

export const int32: Form<number> = {
    shape: "i32",
    absent: -1,
    write: (value, what) => whole(value, what, -(2 ** 31), 2 ** 31 - 1),
    read: Number,
};

export const uint32: Form<number> = { ...int32, write: (value, what) => whole(value, what, 0, 2 ** 32 - 1) };

export const int64: Form<number> = {
    shape: "i64",
    absent: NONE,
    write: (value, what) =>
        value === Infinity ? NO_LIMIT : BigInt(whole(value, what, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
    read: (raw) => (raw === NO_LIMIT ? Infinity : Number(raw)),
};

export const fraction: Form<number> = {
    ...int64,
    write(value, what) {
        if (typeof value !== "number" || !(Math.abs(value) < 1e11)) reject(what, "a number", value);
        return BigInt(Math.round(value * PARTS_IN_ONE));
    },
    read: (raw) => Number(raw) / PARTS_IN_ONE,
};

export const hash: Form<string> = {
    ...int64,
    read: (raw) =>
        BigInt.asUintN(64, raw as bigint)
            .toString(16)
            .padStart(16, "0"),
};

export const bool: Form<boolean> = {
    ...int32,
    write: (value, what) => (typeof value === "boolean" ? Number(value) : reject(what, "true or false", value)),
    read: (raw) => raw !== 0,
};

export const text: Form<string> = {
    shape: "i32",
    absent: 0,
    write(value, what, call) {
        if (typeof value !== "string") reject(what, "a string", value);
        if (value.includes("\0")) fail("bad_argument", `${what} must not hold a zero character`);
        return call.copy(encoder.encode(value + "\0"));
    },
    read(raw, call) {
        const heap = call.engine.wasm.HEAPU8;
        return decoder.decode(heap.subarray(Number(raw), heap.indexOf(0, Number(raw))));
    },
};

export const bytes: Form<Uint8Array> = {
    shape: "pair",
    absent: [0, 0],
    write: (value, what, call) =>
        value instanceof Uint8Array ? [call.copy(value), value.length] : reject(what, "a Uint8Array", value),
    read(raw, call) {
        const [address, count] = pairOf(raw);
        return call.engine.wasm.HEAPU8.slice(address, address + count);
    },
};

/** Of items that take 32 bits each. */
export function list<T>(item: Form<T>): Form<T[]> {
    return {
        ...bytes,
        write(value, what, call) {
            if (!Array.isArray(value) && !ArrayBuffer.isView(value)) reject(what, "an array", value);
            const values = Array.from(value as ArrayLike<unknown>);
            const address = call.space(4 * values.length);
            values.forEach((one, index) => {
                store(call, address + 4 * index, item.write(one, `${what}[${String(index)}]`, call));
            });
            return [address, values.length];
        },
        read(raw, call) {
            const [address, length] = pairOf(raw);
            return Array.from({ length }, (_, index) => item.read(load(call, address + 4 * index, "i32"), call));
        },
    };
}

export const texts = list(text);

export const numbers: Form<Int32Array> = {
    ...list(int32),
    read: (raw, call) => new Int32Array(call.engine.view.buffer, ...pairOf(raw)).slice(),
};

export const allocator: Form<undefined> = { shape: "i32", absent: 0, write: () => 0, read: () => undefined };

export function optional<T>(form: Form<T>): Form<T | undefined> {
    return {
        ...form,
        write: (value, what, call) =>
            value === undefined || value === null ? form.absent : form.write(value, what, call),
        read: (raw, call) => (raw === form.absent ? undefined : form.read(raw, call)),
    };
}

export function enumeration<T extends string>(words: readonly T[]): Form<T> {
    return {
        ...int32,
        write: (value, what) =>
            words.includes(value as T) ? words.indexOf(value as T) : reject(what, `one of ${words.join(", ")}`, value),
        read: (raw) => words[Number(raw)] ?? fail("internal", "the library is newer than its binding"),
    };
}

let failureForm: Form<unknown> | undefined;

function check(call: Call, status: number): void {
    if (status !== 0) throw new SteelyardError(failureForm?.read(call.engine.call("sy_last_error"), call) as Failure);
}

/** The forms are in the order of its fields. It goes as a pointer. */
export function struct<T>(name: FunctionName, forms: { readonly [Key in keyof T]-?: Form<unknown> }): Form<T> {
    const fields = new Map<string, { form: Form<unknown>; offset: number }>();
    let size = 4;
    let alignment = 4;
    for (const [key, form] of Object.entries<Form<unknown>>(forms)) {
        if (form.shape === "i64") [size, alignment] = [size + (size % 8), 8];
        fields.set(key, { form, offset: size });
        size += form.shape === "i32" ? 4 : 8;
    }
    size += size % alignment;

    const form: Form<T> = {
        shape: "i32",
        absent: 0,
        write(value, what, call) {
            if (typeof value !== "object" || value === null || Array.isArray(value)) reject(what, "an object", value);
            const address = call.space(size);
            check(call, call.engine.call(`${name}_init`, address, size));
            for (const [key, given] of Object.entries(value)) {
                const field = fields.get(key) ?? fail("bad_argument", `${what} has no setting named '${key}'`);
                if (given === undefined) continue;
                store(call, address + field.offset, field.form.write(given, `${what}.${key}`, call));
            }
            return address;
        },
        read(raw, call) {
            const value: Record<string, unknown> = {};
            for (const [key, { form, offset }] of fields) {
                const member = form.read(load(call, Number(raw) + offset, form.shape), call);
                if (member !== undefined) value[key] = member;
            }
            return value as T;
        },
    };
    if (name === "sy_failure") failureForm = form;
    return form;
}

/** An exception cannot pass through the library, so one from a callback waits until the call has returned. */
let postponed: { error: unknown } | undefined;

export function callback<T>(parameters: readonly Form<unknown>[], result?: Form<unknown>): Form<T> {
    const letter = (form?: Form<unknown>) => (form ? { i32: "i", i64: "j", pair: "i" }[form.shape] : "v");
    const signature = [letter(result), "i", ...parameters.map(letter)].join("");
    return {
        shape: "i32",
        absent: 0,
        hasUser: true,
        write(target, what, call) {
            if (typeof target !== "function") reject(what, "a function", target);
            // The engine's table lasts for good, and must not keep alive a handle that the function refers to.
            const weak = new WeakRef(target as (...values: unknown[]) => unknown);
            const run = (_user: number, ...raws: Raw[]) => {
                try {
                    const values = parameters.map((form, index) => form.read(raws[index] ?? form.absent, call));
                    const answer = weak.deref()?.(...values);
                    return result?.write(answer, `what ${what} returns`, call);
                } catch (error) {
                    postponed ??= { error };
                    return result?.absent;
                }
            };
            call.callback = { target, index: call.engine.wasm.addFunction(run, signature) };
            return call.callback.index;
        },
        read: () => fail("internal", "a callback is never a result"),
    };
}

/** A new handle takes over the call's callback. */
function adopt<T extends Handle>(handle: T, raw: Raw, call: Call): T {
    hold(handle, { engine: call.engine, pointer: Number(raw), callback: call.callback?.index }, call.callback?.target);
    call.callback = undefined;
    return handle;
}

export function handle<T extends Handle>(type: { readonly prototype: T; readonly name: string }): Form<T> {
    return {
        shape: "i32",
        absent: 0,
        write(value, what, call) {
            const holding = holdingOf(value) ?? reject(what, `a ${type.name}`, value);
            if (holding.engine !== call.engine) {
                fail(
                    "bad_handle",
                    `${what} was made before steelyard/tools was loaded, so cannot meet what was made after`,
                );
            }
            if (holding.pointer === 0) fail("bad_handle", `${what} has been disposed of`);
            return holding.pointer;
        },
        read: (raw, call) => adopt(Object.create(type.prototype) as T, raw, call),
    };
}

function invoke<T>(name: FunctionName, args: readonly Argument[], result?: Pick<Form<T>, "shape" | "read">): T {
    const own = holdingOf(args[0]?.[1])?.engine;
    const call = new Call(own?.has(name) ? own : defaultEngine());
    try {
        const values: (number | bigint)[] = [];
        for (const [form, value, what] of args) {
            let raw = form.write(value, what, call);
            if (typeof raw === "object") {
                const address = call.space(8);
                store(call, address, raw);
                raw = address;
            }
            values.push(raw);
            if (form.hasUser) values.push(0);
        }
        const out = result ? [call.space(8)] : [];
        const status = call.engine.call(name, ...values, ...out);
        const thrown = postponed;
        postponed = undefined;
        if (thrown) throw thrown.error;
        check(call, status);
        return result?.read(load(call, out[0] ?? 0, result.shape), call) as T;
    } finally {
        call.end();
    }
}

export function ask<T>(result: Form<T>, name: FunctionName, args: readonly Argument[]): T {
    return invoke(name, args, result);
}

export function tell(name: FunctionName, args: readonly Argument[]): void {
    invoke(name, args);
}

export function construct(target: Handle, name: FunctionName, args: readonly Argument[]): void {
    invoke(name, args, { shape: "i32", read: (raw, call) => adopt(target, raw, call) });
}
