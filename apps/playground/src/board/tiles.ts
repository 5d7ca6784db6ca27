// A map's cells, each drawn from its top left corner.

import { type TemplateResult, nothing, svg } from "lit-html";
import type { Place } from "steelyard";

import { COMPASS } from "./directions.js";
import { flag } from "./figures.js";
import type { Point } from "./plan.js";

export const CELL = 48;
const MOST_COLUMNS = 32;
const MOST_ROWS = 22;

/** The cells that are shown of a map, which for a large one are those around the centre. */
export function windowOver(
    width: number,
    height: number,
    centre: Point,
): Record<"left" | "top" | "columns" | "rows", number> {
    const isLarge = width > MOST_COLUMNS || height > MOST_ROWS;
    const [columns, rows] = isLarge ? [Math.min(width, 21), Math.min(height, 15)] : [width, height];
    const start = (middle: number, span: number, whole: number) =>
        Math.max(0, Math.min(middle - Math.floor(span / 2), whole - span));
    return { left: start(centre.x, columns, width), top: start(centre.y, rows, height), columns, rows };
}

export function wall(hasFace: boolean): TemplateResult {
    return svg`<rect class="wall" width="48" height="48" />${hasFace ? svg`<rect class="wall-face" y="38" width="48" height="10" />` : nothing}`;
}

export function tile(place: Partial<Place>, isOpen: boolean, zone = "under"): TemplateResult {
    const features = {
        floor: nothing,
        pan: svg`<g class="pan ${zone}"><rect x="2" y="2" width="44" height="44" rx="8" /><rect class="inlay" x="7" y="7" width="34" height="34" rx="5" /></g>`,
        pit: isOpen
            ? svg`<rect class="filled" x="5" y="5" width="38" height="38" rx="4" />`
            : svg`<rect class="pit" x="2" y="2" width="44" height="44" rx="7" /><path class="pit-lip" d="M8 9h32M13 16h22M19 23h10" />`,
        doorway: svg`<g class="gate ${isOpen ? "open" : ""}"><path class="posts" d="M0 6h6v36H0zM42 6h6v36h-6z" /><path class="bars" d="M6 12h36M6 36h36M13 8v32M20 8v32M28 8v32M35 8v32" /></g>`,
    };
    return svg`<rect class="floor" width="48" height="48" />
        ${place.isIce ? svg`<rect class="ice" width="48" height="48" /><path class="ice-shine" d="M10 22l12-12M24 38l14-14" />` : nothing}
        ${place.conveyor ? svg`<g transform="rotate(${90 * COMPASS.indexOf(place.conveyor)} 24 24)"><rect class="belt" x="6" width="36" height="48" /><path class="one-way" d="M14 29l10-10 10 10" /></g>` : nothing}
        ${features[place.kind ?? "floor"]}
        ${place.oneWay ? svg`<path class="one-way" d="M14 26l10-10 10 10M14 35l10-10 10 10" transform="rotate(${90 * COMPASS.indexOf(place.oneWay)} 24 24)" />` : nothing}
        ${place.isGoal ? svg`<g transform="translate(18 41)">${flag()}</g>` : nothing}`;
}

export function cursorMark({ x, y }: Point): TemplateResult {
    return svg`<rect class="cursor" x=${x * CELL + 1} y=${y * CELL + 1} width=${CELL - 2} height=${CELL - 2} rx="6" />`;
}
