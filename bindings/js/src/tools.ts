// The runtime, with loading, checking and soaking.

import instantiate from "./wasm/tools.js";

import { Engine, offerEngine } from "./engine.js";
import { type Files, listOf, onDisk } from "./files.js";
import type { Cast, Room } from "./generated/classes.js";
import * as tools from "./generated/tools.js";
import type { RoomEntry } from "./generated/types.js";
import { reject } from "./marshal.js";

const wasm = await instantiate();
offerEngine(new Engine(wasm));

export * from "./common.js";
export {
    Job,
    Loader,
    check,
    checkUntil,
    describeDeeds,
    describeEvents,
    describeGoal,
    describeRefusal,
    describeTime,
    findHint,
    recordSoakRun,
    soak,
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

/** Reads a room, a zone or a world in TOML, a cooked room, or one level of a Sokoban collection. */
export function loadRoom(path: string, options: LoadOptions = {}): Room {
    const { files, level } = checked(options);
    if (files) return tools.loadRoomFrom(listOf(files), path, level);
    return onDisk(wasm.FS, path, (found) => tools.loadRoom(found, level));
}

/** The same for text. It reads no disk: any packs or rooms that it names must be among the files. */
export function parseRoom(text: string, options: ParseOptions = {}): Room {
    const { path = "room.toml", files = {}, level } = checked(options);
    if (typeof text !== "string") reject("text", "a string", text);
    return tools.loadRoomFrom(listOf({ ...files, [path]: text }), path, level);
}

/** Makes a room, a world or a zone from the keys of a TOML file, with the same errors. It reads no disk. */
export function buildRoom(entries: readonly RoomEntry[], options: Pick<LoadOptions, "files"> = {}): Room {
    return tools.buildRoom(entries, listOf(checked(options).files ?? {}));
}

/** Reads needs, characters and objects for `Minds`, from a file that has no map. */
export function loadCast(path: string, options: Pick<LoadOptions, "files"> = {}): Cast {
    const { files } = checked(options);
    return files ? tools.loadCastFrom(listOf(files), path) : onDisk(wasm.FS, path, tools.loadCast);
}
