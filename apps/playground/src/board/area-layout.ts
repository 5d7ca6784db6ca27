// Areas as boxes, in layers by how many doors they are from the first.

import type { Door, Place } from "steelyard";

import type { Point } from "./plan.js";

export const BOX_HEIGHT = 176;
const DOOR_GAP = 92;
const SIDE_GAP = 18;

interface Size {
    readonly width: number;
    readonly height: number;
}

export interface Box extends Point, Size {
    readonly floor: Place;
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

/** Each layer is a column. */
export function layOut(floors: readonly Place[], links: readonly Link[], sizeOf: (floor: Place) => Size): Box[] {
    const boxes: Box[] = [];
    let x = 0;
    for (const layer of layersOf(floors, links)) {
        const widest = Math.max(...layer.map((floor) => sizeOf(floor).width));
        let y = -layer.reduce((sum, floor) => sum + sizeOf(floor).height + SIDE_GAP, -SIDE_GAP) / 2;
        for (const floor of layer) {
            const size = sizeOf(floor);
            boxes.push({ floor, x: x + (widest - size.width) / 2, y, ...size });
            y += size.height + SIDE_GAP;
        }
        x += widest + DOOR_GAP;
    }
    return boxes;
}

/** The middle of the side of a box that faces another. */
export function sideFacing(box: Box, other: Box): Point {
    const [isRight, isLeft] = [other.x >= box.x + box.width, other.x + other.width <= box.x];
    if (isRight || isLeft) return { x: box.x + (isRight ? box.width : 0), y: box.y + box.height / 2 };
    return { x: box.x + box.width / 2, y: box.y + (other.y < box.y ? 0 : box.height) };
}
