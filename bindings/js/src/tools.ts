// The runtime, with loading and checking.

import instantiate from "./wasm/tools.js";

import { Engine, offerEngine } from "./engine.js";
import { type Files, among, onDisk } from "./files.js";
import type { Cast, Room } from "./generated/classes.js";
import * as tools from "./generated/tools.js";
import { reject } from "./marshal.js";

const wasm = await instantiate();
offerEngine(new Engine(wasm));

export * from "./common.js";
export {
    check,
    describeDeeds,
    describeEvents,
    describeGoal,
    describeRefusal,
    describeTime,
    findHint,
} from "./generated/tools.js";
export type { Files };

export interface LoadOptions {
    /** The files to read, and any packs or rooms that they name. Without them, Node.js reads the disk. */
    files?: Files;
    /** Of a Sokoban collection, from 1. */
    level?: number;
}

export interface ParseOptions extends LoadOptions {
    /** It gives the kind of file, names it in errors, and says where its packs are. "room.toml" by default. */
    path?: string;
}

/** Plain JavaScript can pass anything, such as a level by itself. */
function checked<T>(options: T): T {
    return typeof options === "object" && options !== null ? options : reject("the options", "an object", options);
}

function reading<T>(path: string, files: Files | undefined, read: (path: string) => T): T {
    return files ? among(wasm.FS, files, () => read(path)) : onDisk(wasm.FS, path, read);
}

/** Reads a room, a zone or a world in TOML, a cooked room, or one level of a Sokoban collection. */
export function loadRoom(path: string, options: LoadOptions = {}): Room {
    const { files, level } = checked(options);
    return reading(path, files, (found) => tools.loadRoom(found, level));
}

/** The same for text. It reads no disk: any packs or rooms that it names must be among the files. */
export function parseRoom(text: string, options: ParseOptions = {}): Room {
    const { path, files = {}, level } = checked(options);
    return among(wasm.FS, files, () => tools.parseRoom(text, path, level));
}

/** Reads needs, characters and objects for `Minds`, from a file that has no map. */
export function loadCast(path: string, options: Pick<LoadOptions, "files"> = {}): Cast {
    return reading(path, checked(options).files, tools.loadCast);
}
