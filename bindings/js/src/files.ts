// The loader reads packs and a zone's rooms as files, so these give it some.

import { fail } from "./error.js";
import { process } from "./node.js";

/** The part of Emscripten's that is used. */
export interface FileSystem {
    readonly filesystems: { readonly MEMFS: unknown; readonly NODEFS: unknown };
    chdir(path: string): void;
    mkdirTree(path: string): void;
    mount(type: unknown, options: { root?: string }, path: string): void;
    unmount(path: string): void;
    writeFile(path: string, contents: string | Uint8Array): void;
}

/** Contents by path, as in `{ "packs/kitchen.toml": text }`. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

const MOUNT = "/files";

function within<T>(system: FileSystem, type: unknown, root: string | undefined, work: () => T): T {
    system.mkdirTree(MOUNT);
    system.mount(type, { root }, MOUNT);
    try {
        return work();
    } finally {
        system.chdir("/");
        system.unmount(MOUNT);
    }
}

/** `work` runs in a folder that holds just those files. */
export function among<T>(system: FileSystem, files: Files, work: () => T): T {
    return within(system, system.filesystems.MEMFS, undefined, () => {
        system.chdir(MOUNT);
        for (const [path, contents] of Object.entries(files)) {
            if (path.startsWith("/") || path.split("/").includes("..")) {
                fail("bad_argument", `the path '${path}' must be relative, and have no '..'`);
            }
            try {
                system.mkdirTree(`${MOUNT}/${path.slice(0, path.lastIndexOf("/") + 1)}`);
                system.writeFile(path, contents);
            } catch {
                fail("bad_argument", `'${path}' must name a file, and hold a string or a Uint8Array`);
            }
        }
        return work();
    });
}

/** Only in Node.js. */
const paths = process && (await import(/* @vite-ignore */ /* webpackIgnore: true */ "node:path"));

/** `work` is given the path from the current directory, which is where it runs. */
export function onDisk<T>(system: FileSystem, path: string, work: (relative: string) => T): T {
    if (!paths) fail("bad_argument", "a browser has no disk to load from, so pass the files");
    const withSlashes = (native: string) => native.replaceAll(paths.sep, "/");
    const here = paths.resolve();
    const { root } = paths.parse(here);
    return within(system, system.filesystems.NODEFS, root, () => {
        system.chdir(`${MOUNT}/${withSlashes(paths.relative(root, here))}`);
        return work(withSlashes(paths.relative(".", path)));
    });
}
