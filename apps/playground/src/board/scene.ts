import type { ActorView, ObjectView, Pile, Place, Readout, Scale, Share, World } from "steelyard";

import type { Level } from "./level.js";
import { windowOver } from "./tiles.js";

const MOST_GAUGES = 12;

export interface Gauge {
    readonly scale: Scale;
    readonly readout: Readout;
    readonly shares: readonly Share[];
    /** Its zone and its tilt would give a hidden weight away. */
    readonly isHidden: boolean;
}

/** The part of a world that is in view: one room of a zone, and of a large map the cells around one place. */
export interface Scene {
    readonly level: Level;
    readonly world: World;
    readonly centre: Place | undefined;
    readonly places: ReadonlyMap<string, Place>;
    readonly actors: readonly ActorView[];
    readonly objects: readonly ObjectView[];
    readonly piles: readonly Pile[];
    readonly gauges: readonly Gauge[];
}

export function placeOf(level: Level, world: World, actor = level.actors[0]): Place | undefined {
    if (actor === undefined) return undefined;
    const { id, place } = world.actor(actor);
    return level.row(world.positions().y[id] ?? 0).find(({ name }) => name === place);
}

function placesAround(level: Level, centre: Place | undefined): Place[] {
    if (!level.isMap) return level.row(0).filter(({ room }) => room === centre?.room);
    const { left, top, columns, rows } = windowOver(level.room.width, level.room.height, centre ?? { x: 0, y: 0 });
    return Array.from({ length: rows }, (_, row) => level.row(top + row))
        .flat()
        .filter(({ x, room }) => x >= left && x < left + columns && room === centre?.room);
}

export function sceneOf(level: Level, world: World, centre: Place | undefined): Scene {
    const places = placesAround(level, centre);
    const named = new Map(places.map((place) => [place.name, place]));
    const actors = world.actors().filter(({ place, isGone }) => !isGone && named.has(place ?? ""));
    const gauges = level.scales
        .filter(({ name }) => !centre?.room || name.startsWith(`${centre.room}.`))
        .slice(0, MOST_GAUGES)
        .map((scale) => {
            const readout = world.readout(scale.name);
            return { scale, readout, shares: world.shares(scale.name), isHidden: readout.text.startsWith("?") };
        });
    const piles =
        level.things.size === 0
            ? []
            : [
                  ...places.flatMap(({ name }) => world.piles(name)),
                  ...actors.flatMap(({ name }) => world.carried(name)),
              ];
    return {
        level,
        world,
        centre,
        places: named,
        actors,
        objects: world.objects().filter(({ place }) => named.has(place)),
        piles,
        gauges,
    };
}

export function gaugeOn(scene: Scene, pan: string | undefined): Gauge | undefined {
    return pan === undefined
        ? undefined
        : scene.gauges.find(({ scale }) => scale.pan === pan || scale.rightPan === pan);
}

/** The class that colours it. */
export function zoneOf(gauge: Gauge | undefined): string {
    return gauge?.readout.isOn ? "met" : !gauge || gauge.isHidden ? "under" : gauge.readout.zone.replace("met", "near");
}
