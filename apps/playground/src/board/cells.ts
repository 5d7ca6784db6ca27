import { type TemplateResult, svg } from "lit-html";

import type { Plan } from "./plan.js";
import type { Scene } from "./scene.js";
import { CELL } from "./tiles.js";

/** The id that every grid gives to the map's walls, which the board draws itself. */
const WALL = 1;

/** The sand and water over the part of a map that is in view, as one picture. */
export function cellsOver({ level, world }: Scene, [left, top, width, height]: Plan["box"]): TemplateResult {
    const grid = world.cells();
    const scale = grid.summary().width / level.room.width;
    const [x, y] = [Math.max(left, 0) / CELL, Math.max(top, 0) / CELL];
    const columns = Math.min((left + width) / CELL, level.room.width) - x;
    const rows = Math.min((top + height) / CELL, level.room.height) - y;
    const area = [x * scale, y * scale, columns * scale, rows * scale] as const;
    const pixels = new Uint8ClampedArray(grid.pixels(...area));
    grid.materials(...area).forEach((id, index) => {
        if (id === WALL) pixels[4 * index + 3] = 0;
    });
    grid.dispose();

    const canvas = Object.assign(document.createElement("canvas"), { width: area[2], height: area[3] });
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, area[2]), 0, 0);
    return svg`<foreignObject class="cells" x=${x * CELL} y=${y * CELL} width=${columns * CELL} height=${rows * CELL}>${canvas}</foreignObject>`;
}
