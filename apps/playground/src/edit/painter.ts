import { type TemplateResult, html, nothing, svg } from "lit-html";
import { type Place, World } from "steelyard/tools";

import { DIRECTIONS, directionOf } from "../board/directions.js";
import { crate, figure, furniture } from "../board/figures.js";
import type { Level } from "../board/level.js";
import { CELL, cursorMark, tile, wall, windowOver } from "../board/tiles.js";
import { button, then } from "../widgets.js";
import { spoken } from "../words.js";
import { FLOOR, MapText, WALL } from "./map-text.js";

/** What a label stands for. */
interface Look {
    readonly name: string;
    readonly place?: Partial<Place>;
    readonly sprite?: TemplateResult;
    /** It stands for one cell, so painting it moves it. */
    readonly moves?: boolean;
}

/** Each adds a table to the text, for a new label. */
const NOVELTIES = [
    { name: "crate", table: "things", letters: "abcdefghijklmnopqrstuvwxyz", keys: "weight = 1\n" },
    { name: "block", table: "things", letters: "BCEFGHIJKLMN", keys: "weight = 5\npush = true\n" },
    { name: "pit", table: "pits", letters: "OQUVW0", keys: "" },
    { name: "pan", table: "pans", letters: "PRST123456789", keys: "" },
    { name: "door", table: "doors", letters: "DYZ=+|", keys: "open = true\n" },
] as const;
type Novelty = (typeof NOVELTIES)[number];

/** Paints on the text's map, not the loaded room's, so it goes on working while the text has errors. */
export class Painter {
    #brush: string | Novelty = WALL;
    #cursor = { x: 1, y: 1 };
    #text = "";
    #isInStroke = false;
    #map: MapText | undefined;
    #labels: string[] = [];
    readonly #looks = new Map<string, Look>();

    constructor(private readonly rewrite: (text: string, continues: boolean) => void) {}

    get hasMap(): boolean {
        return this.#map !== undefined;
    }

    forget(): void {
        this.#looks.clear();
        this.#brush = WALL;
    }

    read(text: string): void {
        this.#text = text;
        this.#map = MapText.in(text);
        this.#labels = [...(this.#map?.labels().keys() ?? [])];
    }

    /** Learns what each label means from the room that the text has made, which may be one of a zone's. */
    learn(level: Level, room?: string): void {
        const world = new World(level.room);
        const objects = world.objects();
        const actors = level.actors.map((name) => world.actor(name));
        const top = room ? level.topOf(room) : 0;
        this.#looks.clear();
        for (const [label, { x, y }] of this.#map?.labels() ?? []) {
            const place = level.at(x, top + y);
            if (!place) continue;
            const thing = level.things.get(world.piles(place.name)[0]?.thing ?? "");
            const actor = actors.find((one) => one.place === place.name);
            const object = objects.find((one) => one.place === place.name);
            const name =
                actor?.name ??
                thing?.name ??
                object?.kind ??
                place.pan ??
                place.door ??
                (place.isGoal ? "goal" : place.kind);
            const sprite = actor
                ? figure(actor)
                : thing
                  ? crate(thing, thing.weight, 1, 30)
                  : object && furniture(object);
            this.#looks.set(label, { name: spoken(name), place, sprite, moves: actor && !actor.templateName });
        }
        world.dispose();
    }

    view(): TemplateResult {
        const brush = (label: string, name: string) =>
            button(
                html`
                    <svg viewBox="0 0 ${CELL} ${CELL}" class="swatch" aria-hidden="true">${this.#cell(label)}</svg>
                    ${name}
                `,
                () => (this.#brush = label),
                {
                    isPressed: this.#brush === label,
                },
            );
        const labels = new Set([...this.#labels, ...this.#looks.keys()]);
        return html`
            <div class="canvas">${this.#grid()}</div>
            <div class="cards" role="group" aria-label="Brushes">
                <div class="row">
                    ${brush(WALL, "wall")}${brush(FLOOR, "floor")}
                    ${[...labels].slice(0, 60).map((label) => brush(label, this.#looks.get(label)?.name ?? label))}
                </div>
                <div class="row">
                    ${NOVELTIES.map((novelty) => button(`New ${novelty.name}`, () => (this.#brush = novelty), { isPressed: this.#brush === novelty }))}
                </div>
                <p class="faint">
                    Click or drag to paint, or use the arrow keys and Enter. Paint past the edge to make the map larger.
                </p>
            </div>
        `;
    }

    #cell(label: string, below = FLOOR): TemplateResult {
        if (label === WALL) return wall(below !== WALL);
        const look = this.#looks.get(label);
        return svg`${tile({ kind: "floor", ...look?.place }, false)}
            <g transform="translate(${CELL / 2} ${CELL - 6})">${look?.sprite}</g>
            <text class="label" x="7" y="12">${label === FLOOR ? nothing : label}</text>`;
    }

    #grid(): TemplateResult | undefined {
        const map = this.#map;
        if (!map) return undefined;
        const { left, top, columns, rows } = windowOver(map.width + 1, map.rows.length + 1, this.#cursor);
        const cells = Array.from({ length: columns * rows }, (_, index) => {
            const [x, y] = [left + (index % columns), top + Math.floor(index / columns)];
            const isBeyond = x >= map.width || y >= map.rows.length;
            return svg`<g data-cell="${x},${y}" transform="translate(${x * CELL} ${y * CELL})">
                ${isBeyond ? svg`<rect class="beyond" x="3" y="3" width=${CELL - 6} height=${CELL - 6} rx="4" />` : this.#cell(map.at(x, y), map.at(x, y + 1))}
            </g>`;
        });
        const stroke = then((event: PointerEvent) => {
            const [x, y] =
                document
                    .elementFromPoint(event.clientX, event.clientY)
                    ?.closest("[data-cell]")
                    ?.getAttribute("data-cell")
                    ?.split(",")
                    .map(Number) ?? [];
            if (event.buttons !== 1 || x === undefined || y === undefined) return;
            // Growing the map, or moving the view, would put another cell under a pointer that is still down.
            const isSteady = x < map.width && y < map.rows.length;
            if (columns > map.width && rows > map.rows.length) this.#cursor = { x, y };
            if (event.type === "pointerdown") this.#isInStroke = false;
            if (isSteady || event.type === "pointerdown") this.#paint(x, y);
        });
        return html`
            <svg
                class="board painting"
                viewBox="${left * CELL} ${top * CELL} ${columns * CELL} ${rows * CELL}"
                tabindex="0"
                role="application"
                aria-label="Map to paint, at ${this.#cursor.x},${this.#cursor.y}"
                @pointerdown=${stroke}
                @pointermove=${{
                    handleEvent: (event: PointerEvent) => {
                        if (event.buttons) stroke(event);
                    },
                }}
                @keydown=${then((event: KeyboardEvent) => this.#press(event, map))}
            >
                ${cells}${cursorMark(this.#cursor)}
            </svg>
        `;
    }

    #press(event: KeyboardEvent, map: MapText): void {
        const direction = directionOf(event.key);
        const { x, y } = this.#cursor;
        if (direction) {
            const [across, down] = DIRECTIONS[direction];
            this.#cursor = {
                x: Math.max(0, Math.min(x + across, map.width)),
                y: Math.max(0, Math.min(y + down, map.rows.length)),
            };
        } else if (event.key === "Enter" || event.key === " ") {
            this.#isInStroke = false;
            this.#paint(x, y);
        } else {
            return;
        }
        event.preventDefault();
    }

    #paint(x: number, y: number): void {
        const declaration = typeof this.#brush === "string" ? "" : this.#declare(this.#brush);
        const label = this.#brush;
        if (!this.#map || typeof label !== "string" || this.#map.rows[y]?.[x] === label) return;
        this.rewrite(
            this.#map.painted(x, y, label, this.#looks.get(label)?.moves ?? false) + declaration,
            this.#isInStroke,
        );
        this.#isInStroke = true;
    }

    /** The brush becomes the new label, if one is free. */
    #declare({ name, table, letters, keys }: Novelty): string {
        const label = Array.from(letters).find(
            (letter) => !this.#labels.includes(letter) && !this.#text.includes(`"${letter}"`),
        );
        if (!label) return "";
        let number = 1;
        while (this.#text.includes(`${name}_${number}`)) number++;
        this.#brush = label;
        return `\n[${table}.${name}_${number}]\nat = "${label}"\n${keys}`;
    }
}
