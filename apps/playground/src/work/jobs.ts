// All that can take long, and so runs in a worker.

import {
    type CheckResult,
    type Diagnostic,
    type Hint,
    type Place,
    Room,
    SteelyardError,
    World,
    checkUntil,
    findHint,
    loadRoom,
} from "steelyard/tools";

import type { Project } from "../projects/project.js";

/** Each is within what a phone can spare. */
const PROOF = { maxMemory: 512 * 2 ** 20 };
const HINT = { ...PROOF, maxMoves: 20_000_000 };
/** Of actors, objects or areas. Past this, drawing would hold up the page. */
const MOST_SHOWN = 300;

/** A room, in a form that passes to the page quickly however large its map is. */
export interface Blueprint {
    readonly cooked: Uint8Array;
    /** The places of each row as JSON, to be parsed when it comes into view. Areas are all in the first. */
    readonly rows: readonly string[];
    /** It has characters, objects or a story, so it is watched and cannot be proved. */
    readonly isWorld: boolean;
}

export interface Loaded {
    readonly diagnostics: readonly Diagnostic[];
    /** None if it has errors, or is too large to show. */
    readonly blueprint?: Blueprint;
    readonly isProvable: boolean;
}

/** What a running check knows so far. */
export interface Progress {
    readonly states: number;
    readonly hasSolution?: boolean;
    readonly hasVerdict?: boolean;
}

function within<T>(room: Room, use: (room: Room) => T): T {
    try {
        return use(room);
    } finally {
        room.dispose();
    }
}

const roomOf = ({ main, files, level }: Project) => loadRoom(main, { files, level });

function survey(room: Room): Loaded {
    const cast = room.cast();
    const actors = room.actors().length;
    const isWorld =
        actors > room.players().length ||
        cast.kinds().length + cast.needs().length + room.storyEvents().length > 0 ||
        (room.hasCells && actors === 0);
    cast.dispose();
    const loaded = { diagnostics: [], isProvable: !isWorld };
    if (actors > MOST_SHOWN) return loaded;
    const world = new World(room);
    const objects = world.objects().length;
    world.dispose();
    const places = room.places();
    if (objects > MOST_SHOWN || (!room.isMap && places.length > MOST_SHOWN)) return loaded;
    const rows = Array.from({ length: room.height || 1 }, (): Place[] => []);
    for (const place of places) rows[place.y]?.push(place);
    return { ...loaded, blueprint: { cooked: room.cook(), rows: rows.map((row) => JSON.stringify(row)), isWorld } };
}

export const jobs = {
    load(project: Project): Loaded {
        try {
            return within(roomOf(project), survey);
        } catch (error) {
            if (!(error instanceof SteelyardError) || error.diagnostics.length === 0) throw error;
            return { diagnostics: error.diagnostics, isProvable: false };
        }
    },

    prove: (project: Project, onProgress: (progress: Progress) => void): CheckResult =>
        within(roomOf(project), (room) =>
            checkUntil(room, PROOF, (states, _moves, hasSolution, hasVerdict) => {
                onProgress({ states, hasSolution, hasVerdict });
                // The page stops a check by ending its worker.
                return false;
            }),
        ),

    hint: ({ cooked, save }: { cooked: Uint8Array; save: Uint8Array }): Hint =>
        within(Room.readCooked(cooked), (room) => {
            const world = new World(room);
            world.restore(save);
            const hint = findHint(world, HINT);
            world.dispose();
            return hint;
        }),
};

export type Jobs = typeof jobs;
export type Reply = Progress | { result: unknown } | { failure: string };
