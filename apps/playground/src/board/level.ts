import { type Direction, type Door, type Place, Room, type Scale, type Thing, describeGoal } from "steelyard/tools";

import type { Blueprint } from "../work/jobs.js";
import { DIRECTIONS } from "./directions.js";

/** What never changes about the room that is shown, read from the library once. */
export class Level {
    readonly room: Room;
    readonly name: string;
    readonly isMap: boolean;
    readonly hasCells: boolean;
    readonly goal: readonly string[];
    readonly things: ReadonlyMap<string, Thing>;
    readonly scales: readonly Scale[];
    readonly doors: readonly Door[];
    readonly actors: readonly string[];
    readonly players: readonly string[];
    readonly #rows = new Map<number, readonly Place[]>();

    constructor(readonly blueprint: Blueprint) {
        const room = (this.room = Room.readCooked(blueprint.cooked));
        this.name = room.name;
        this.isMap = room.isMap;
        this.hasCells = room.hasCells;
        this.goal = describeGoal(room);
        this.things = new Map(room.things().map((thing) => [thing.name, thing]));
        this.scales = room.scales();
        this.doors = room.doors();
        this.actors = room.actors();
        this.players = room.players();
    }

    /** In areas, row 0 has every place. */
    row(y: number): readonly Place[] {
        const row = this.#rows.get(y) ?? (JSON.parse(this.blueprint.rows[y] ?? "[]") as Place[]);
        this.#rows.set(y, row);
        return row;
    }

    at(x: number, y: number): Place | undefined {
        return this.row(y).find((place) => place.x === x);
    }

    /** The row at which one of a zone's maps begins. A cell's name counts from there. */
    topOf(room: string): number {
        const y = this.blueprint.rows.findIndex((row) => row.includes(`"name":"${room}.`));
        return y - Number(this.row(y)[0]?.name.split(",")[1]);
    }

    toward({ x, y }: Place, direction: Direction): Place | undefined {
        const [across, down] = DIRECTIONS[direction];
        return this.at(x + across, y + down);
    }
}
