import { nothing, svg } from "lit-html";
import type { Place } from "steelyard";

import { cellsOver } from "./cells.js";
import { flag } from "./figures.js";
import type { Picker, Plan } from "./plan.js";
import { type Scene, gaugeOn, zoneOf } from "./scene.js";
import { CELL, cursorMark, tile, wall } from "./tiles.js";

export function mapPlan(scene: Scene, pick: Picker): Plan {
    const { level, world } = scene;
    const places = [...scene.places.values()];
    const byCell = new Map(places.map((place) => [`${place.x},${place.y}`, place]));
    const span = (values: number[]) =>
        values.length
            ? ([Math.min(...values) - 1, Math.max(...values) - Math.min(...values) + 3] as const)
            : ([0, 1] as const);
    const [left, columns] = span(places.map(({ x }) => x));
    const [top, rows] = span(places.map(({ y }) => y));

    const drawn = (place: Place) => {
        if (level.blueprint.isWorld && world.isWalled(place.name)) return wall(true);
        // A block in a doorway holds it open, though nobody could walk in.
        const isOpen =
            place.kind === "pit"
                ? !world.isPit(place.name)
                : place.door !== undefined && (world.isFree(place.name) || world.piles(place.name).length > 0);
        const exit = level.doors.find(({ from }) => from === place.name);
        return svg`${tile(place, isOpen, zoneOf(gaugeOn(scene, place.pan)))}${exit ? svg`<g transform="translate(18 41)">${flag()}</g>` : nothing}`;
    };
    const ground = Array.from({ length: columns * rows }, (_, index) => {
        const [x, y] = [left + (index % columns), top + Math.floor(index / columns)];
        const place = byCell.get(`${x},${y}`);
        const isCutOff = !place && level.at(x, y) !== undefined && !scene.centre?.room;
        return svg`<g data-place=${place?.name ?? nothing} transform="translate(${x * CELL} ${y * CELL})" @click=${place ? pick({ place }) : nothing}>
            ${place ? drawn(place) : isCutOff ? nothing : wall(byCell.has(`${x},${y + 1}`))}
        </g>`;
    });
    const signs = scene.gauges.map((gauge) => {
        const place = places.find(({ pan }) => pan === gauge.scale.pan);
        const { text } = gauge.readout;
        const half = 5 + 3.8 * text.length;
        return (
            place &&
            svg`<g class="tag ${zoneOf(gauge)}" transform="translate(${(place.x + 0.5) * CELL} ${(place.y + 1) * CELL + 6})">
            <rect x=${-half} y="-10" width=${2 * half} height="20" rx="10" /><text>${text}</text>
        </g>`
        );
    });

    const box = [left * CELL, top * CELL, columns * CELL, rows * CELL] as const;
    return {
        box,
        ground: [ground, level.hasCells ? cellsOver(scene, box) : nothing],
        signs,
        cursor: cursorMark,
        spot(_, { x, y }, index, count) {
            const across = count > 1 ? 22 * (index / (count - 1) - 0.5) : 0;
            return { x: (x + 0.5) * CELL + across, y: (y + 1) * CELL - 6, scale: count > 1 ? 0.72 : 1 };
        },
    };
}
