declare module "#runtime" {
    export default function instantiate(): Promise<import("./engine.js").WasmModule>;
}

declare module "#tools" {
    export default function instantiate(): Promise<
        import("./engine.js").WasmModule & { readonly FS: import("./files.js").FileSystem }
    >;
}
