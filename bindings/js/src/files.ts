// Gives the loader its files, from memory or from the disk.

import { fail } from "./error.js";
import type { ContentFile } from "./generated/types.js";
import { process } from "./node.js";

/** The part of Emscripten's that is used. */
export interface FileSystem {
    readonly filesystems: { readonly NODEFS: unknown };
    chdir(path: string): void;
    mkdirTree(path: string): void;
    mount(type: unknown, options: { root?: string }, path: string): void;
    unmount(path: string): void;
}

/** Contents by path, as in `{ "packs/kitchen.toml": text }`. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

const MOUNT = "/files";

/** Converts them to the C interface's form, which then checks their types. */
export function listOf(files: Files): ContentFile[] {
    return Object.entries(files).map(([path, contents]) => ({
        path,
        contents: typeof contents === "string" ? new TextEncoder().encode(contents) : contents,
    }));
}

/** Only in Node.js. */
const paths = process && (await import(/* @vite-ignore */ /* webpackIgnore: true */ "node:path"));

/** `work` is given the path from the current directory, which is where it runs. */
export function onDisk<T>(system: FileSystem, path: string, work: (relative: string) => T): T {
    if (!paths) fail("bad_argument", "a browser has no disk to load from, so pass the files");
    const withSlashes = (native: string) => native.replaceAll(paths.sep, "/");
    const here = paths.resolve();
    const { root } = paths.parse(here);
    system.mkdirTree(MOUNT);
    system.mount(system.filesystems.NODEFS, { root }, MOUNT);
    try {
        system.chdir(`${MOUNT}/${withSlashes(paths.relative(root, here))}`);
        return work(withSlashes(paths.relative(".", path)));
    } finally {
        system.chdir("/");
        system.unmount(MOUNT);
    }
}
