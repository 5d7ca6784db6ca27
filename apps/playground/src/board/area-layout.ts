// Areas as boxes, in layers by how many doors they are from the first.

import type { Door, Place } from "steelyard";

import type { Point } from "./plan.js";

export const BOX_HEIGHT = 176;
const DOOR_GAP = 116;
const SIDE_GAP = 18;

export interface Box extends Point {
    readonly floor: Place;
    readonly width: number;
    readonly height: number;
}

export interface Link {
    readonly door: Door;
    readonly from: string;
    readonly to: string;
}

function layersOf(floors: readonly Place[], links: readonly Link[]): Place[][] {
    const left = new Set(floors);
    const layers: Place[][] = [];
    while (left.size > 0) {
        const last = new Set(layers.at(-1)?.map(({ name }) => name));
        const next = [...left].filter(({ name }) =>
            links.some(({ from, to }) => (to === name && last.has(from)) || (from === name && last.has(to))),
        );
        const layer = next.length > 0 ? next : [...left].slice(0, 1);
        for (const floor of layer) left.delete(floor);
        layers.push(layer);
    }
    return layers;
}

/** The layers go across, or down. */
export function layOut(
    floors: readonly Place[],
    links: readonly Link[],
    sizeOf: (floor: Place) => readonly [number, number],
    isAcross: boolean,
): Box[] {
    const [main, cross] = isAcross ? ([0, 1] as const) : ([1, 0] as const);
    const boxes: Box[] = [];
    let along = 0;
    for (const layer of layersOf(floors, links)) {
        const depth = Math.max(...layer.map((floor) => sizeOf(floor)[main]));
        let aside = -layer.reduce((sum, floor) => sum + sizeOf(floor)[cross] + SIDE_GAP, -SIDE_GAP) / 2;
        for (const floor of layer) {
            const size = sizeOf(floor);
            const corner = [along + (depth - size[main]) / 2, aside] as const;
            boxes.push({ floor, x: corner[main], y: corner[cross], width: size[0], height: size[1] });
            aside += size[cross] + SIDE_GAP;
        }
        along += depth + DOOR_GAP;
    }
    return boxes;
}

/** The middle of the side of a box that faces another. */
export function sideFacing(box: Box, other: Box, isAcross: boolean): Point {
    const [isRight, isLeft] = [other.x >= box.x + box.width, other.x + other.width <= box.x];
    const [isBelow, isAbove] = [other.y >= box.y + box.height, other.y + other.height <= box.y];
    const isBeside = (isRight || isLeft) && (isAcross || !(isBelow || isAbove));
    if (isBeside) return { x: box.x + (isRight ? box.width : 0), y: box.y + box.height / 2 };
    return { x: box.x + box.width / 2, y: box.y + (isAbove ? 0 : box.height) };
}
