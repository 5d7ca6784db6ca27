import type { Direction } from "steelyard";

export const DIRECTIONS: Readonly<Record<Direction, readonly [x: number, y: number]>> = {
    north: [0, -1],
    east: [1, 0],
    south: [0, 1],
    west: [-1, 0],
};

export const COMPASS = Object.keys(DIRECTIONS) as Direction[];

export function directionOf(key: string): Direction | undefined {
    return COMPASS[
        ["arrowup", "arrowright", "arrowdown", "arrowleft", "w", "d", "s", "a"].indexOf(key.toLowerCase()) % 4
    ];
}
