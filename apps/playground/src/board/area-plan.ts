// Each area is a box, seen from the side: its floor, and then its pans and pits.

import { type TemplateResult, nothing, svg } from "lit-html";
import type { Place } from "steelyard";

import { spoken } from "../words.js";
import { BOX_HEIGHT, type Box, type Link, layOut, sideFacing } from "./area-layout.js";
import { flag } from "./figures.js";
import type { Picker, Plan } from "./plan.js";
import { type Scene, gaugeOn, zoneOf } from "./scene.js";

const GROUND = 146;
const PLATE = 108;
const SWING = 13;
const FIXTURE_WIDTH = 124;
const MASS_WIDTH = 76;

/** A place's stretch of its box, and the height at which things rest there. */
interface Stretch {
    readonly left: number;
    readonly width: number;
    readonly top: number;
    readonly rest: number;
}

class Diagram {
    readonly #links: Link[];
    readonly #boxes: Box[];
    readonly #stretches = new Map<string, Stretch>();
    readonly #places: ReadonlyMap<string, Place>;

    constructor(
        private readonly scene: Scene,
        private readonly pick: Picker,
    ) {
        this.#places = new Map(scene.level.row(0).map((place) => [place.name, place]));
        const areaOf = (name = "") => this.#places.get(name)?.area ?? name;
        this.#links = scene.level.doors
            .filter(({ from = "" }) => scene.places.has(from))
            .map((door) => ({ door, from: areaOf(door.from), to: areaOf(door.to) }));
        const floors = [...this.#places.values()].filter(
            ({ kind, name }) =>
                kind === "floor" && (scene.places.has(name) || this.#links.some(({ to }) => to === name)),
        );
        // An area in another of a zone's rooms has no size, so only the way to it is seen.
        const sizeOf = (floor: Place) =>
            scene.places.has(floor.name)
                ? {
                      width: this.#partsOf(floor).reduce((sum, part) => sum + this.#widthOf(part), 12),
                      height: BOX_HEIGHT,
                  }
                : { width: 0, height: 0 };
        this.#boxes = layOut(floors, this.#links, sizeOf);
        for (const box of this.#boxes) {
            let left = box.x;
            for (const part of this.#partsOf(box.floor)) {
                const rest = part.pan ? PLATE + this.#sinkOf(part) : GROUND;
                this.#stretches.set(part.name, { left, width: this.#widthOf(part), top: box.y, rest: box.y + rest });
                left += this.#widthOf(part);
            }
        }
    }

    plan(): Plan {
        const edge = (pick: (...values: number[]) => number, of: (box: Box) => number) =>
            pick(0, ...this.#boxes.map(of));
        const [left, top] = [edge(Math.min, (box) => box.x) - 10, edge(Math.min, (box) => box.y) - 10];
        const [right, bottom] = [
            edge(Math.max, (box) => box.x + box.width) + 10,
            edge(Math.max, (box) => box.y + box.height) + 10,
        ];
        return {
            box: [left, top, right - left, bottom - top],
            ground: [
                this.#links.map((link) => this.#link(link, false)),
                this.#boxes.map((box) => this.#box(box)),
                this.#links.map((link) => this.#link(link, true)),
            ],
            cursor: ({ name }) => {
                const stretch = this.#stretches.get(name);
                return svg`<rect class="cursor" x=${stretch?.left} y=${stretch?.top} width=${stretch?.width} height=${BOX_HEIGHT} rx="12" />`;
            },
            spot: (kind, place, index, count) => this.#spot(kind, place, index, count),
        };
    }

    #spot(...[kind, place, index, count]: Parameters<Plan["spot"]>): ReturnType<Plan["spot"]> {
        const { left, width, top, rest } = this.#stretches.get(place.name) ?? { left: 0, width: 0, top: 0, rest: 0 };
        const isWorld = this.scene.level.blueprint.isWorld;
        const inRow = (start: number, length: number, y: number, nth = index, of = count) => {
            const step = Math.min(44, length / of);
            return {
                x: start + length / 2 + step * (nth - (of - 1) / 2),
                y,
                scale: Math.max(0.7, Math.min(1, step / 36)),
            };
        };
        if (kind === "object") return inRow(left + 8, (2 * width) / 3, top + 72);
        if (place.pan)
            return inRow(left + (kind === "actor" ? 70 : 8), kind === "actor" ? 40 : FIXTURE_WIDTH - 16, rest);
        if (kind === "thing")
            return isWorld ? inRow(left + (2 * width) / 3, width / 3, top + 72) : inRow(left + 56, width - 56, rest);
        if (!isWorld) return inRow(left + 10, 48, rest);
        const front = count > 7 ? Math.ceil(count / 2) : count;
        return index < front
            ? inRow(left + 10, width - 8, rest + 4, index, front)
            : inRow(left + 18, width - 24, rest - 30, index - front, count - front);
    }

    #partsOf(floor: Place): Place[] {
        return [...this.scene.places.values()].filter(({ area }) => area === floor.name);
    }

    #widthOf(place: Place): number {
        const { level } = this.scene;
        if (place.kind !== "floor")
            return FIXTURE_WIDTH + (gaugeOn(this.scene, place.pan)?.scale.kind === "reference" ? MASS_WIDTH : 0);
        if (level.blueprint.isWorld) return 210;
        // The first area is where most things start.
        const isBusy = place === this.scene.places.values().next().value || this.#partsOf(place).length > 1;
        return isBusy ? 64 + 44 * Math.max(2, Math.min(level.things.size, 3)) : 124;
    }

    #sinkOf({ pan }: Place): number {
        const gauge = gaugeOn(this.scene, pan);
        if (!gauge || gauge.isHidden) return 0;
        if (gauge.scale.kind === "threshold") return 8 * gauge.readout.level;
        return SWING * gauge.readout.tilt * (gauge.scale.pan === pan ? 1 : -1);
    }

    #box({ floor, x, y, width, height }: Box): TemplateResult | undefined {
        if (width === 0) return undefined;
        return svg`<g class="area" data-place=${floor.name} @click=${this.pick({ place: floor })}>
                <rect x=${x} y=${y} width=${width} height=${height} rx="12" />
                <path class="ground" d="M${x} ${y + GROUND}h${width}v18a12 12 0 0 1-12 12h${24 - width}a12 12 0 0 1-12-12z" />
                <text class="name" x=${x + 14} y=${y + 22}>${spoken(floor.name)}</text>
                ${floor.isGoal ? svg`<g transform="translate(${x + width - 36} ${y + GROUND})">${flag()}</g>` : nothing}
            </g>
            ${this.#partsOf(floor).map((part) => this.#fixture(part))}`;
    }

    #fixture(place: Place): TemplateResult | undefined {
        const stretch = this.#stretches.get(place.name);
        if (!stretch || place.kind === "floor") return undefined;
        const body = place.pan
            ? this.#pan(place, stretch)
            : svg`<ellipse class=${this.scene.world.isPit(place.name) ? "pit" : "filled"} cy=${GROUND + 2} rx="48" ry="11" />`;
        return svg`<g data-place=${place.name} transform="translate(${stretch.left + FIXTURE_WIDTH / 2} ${stretch.top})" @click=${this.pick({ place })}>
            <rect class="hit" x=${-FIXTURE_WIDTH / 2} y="30" width=${stretch.width} height=${BOX_HEIGHT - 30} />${body}
            <text class="caption" y=${GROUND + (place.pan ? 16 : 21)}>${spoken(place.name)}</text>
        </g>`;
    }

    #pan(place: Place, stretch: Stretch): TemplateResult {
        const gauge = gaugeOn(this.scene, place.pan);
        const sink = this.#sinkOf(place);
        const plate = (half: number) =>
            svg`<rect x=${-half} y=${PLATE} width=${2 * half} height="8" rx="4" /><path d="M0 ${PLATE + 8}v12" />`;
        const moved = (x: number, y: number, what: unknown) =>
            svg`<g class="moving" style="transform: translate(${x}px, ${y}px)">${what}</g>`;
        const partner = this.#stretches.get(gauge?.scale.rightPan ?? "");
        const isFirst = gauge?.scale.pan === place.pan;
        const isReference = gauge?.scale.kind === "reference";
        const reach = isReference
            ? (FIXTURE_WIDTH + MASS_WIDTH) / 2
            : isFirst && partner?.top === stretch.top
              ? partner.left - stretch.left
              : 0;
        const beam = svg`<path class="fulcrum" d="M${reach / 2} ${PLATE + 18}l12 20h-24z" />
            ${moved(reach / 2, PLATE + 20, svg`<path class="moving beam" d="M${-reach / 2} 0h${reach}" style="transform: rotate(${Math.atan((-2 * sink) / reach)}rad)" />`)}`;
        const mass = svg`${plate(26)}<path class="mass" d="M-19 ${PLATE}l6-30h26l6 30z" /><text class="on-mass" y=${PLATE - 14}>${gauge?.readout.text.split("/ ")[1]}</text>`;
        return svg`<g class="pan ${zoneOf(gauge)}">
                ${reach ? beam : gauge?.scale.kind === "balance" ? nothing : svg`<path class="plinth" d="M-20 ${PLATE + 18}h40l8 20h-56z" />`}
                ${moved(0, sink, plate(52))}${isReference ? moved(reach, -sink, mass) : nothing}
            </g>
            ${isFirst ? svg`<text class="reading ${zoneOf(gauge)}" x=${reach / 2} y="24">${gauge?.readout.text}</text>` : nothing}`;
    }

    /** Its path goes under the boxes, and its gate over them. */
    #link(link: Link, isGate: boolean): TemplateResult | undefined {
        const { door } = link;
        const [from, to] = [link.from, link.to].map((name) => this.#boxes.find(({ floor }) => floor.name === name));
        const place = this.#places.get(door.to ?? "");
        if (!from || !to || !place) return undefined;
        const twins = this.#links.filter(
            (other) => [other.from, other.to].sort().join() === [link.from, link.to].sort().join(),
        );
        const aside = 86 * (twins.indexOf(link) - (twins.length - 1) / 2);
        const [start, end] = [sideFacing(from, to), sideFacing(to, from)];
        const isOpen = this.scene.world.isOpen(door.name);
        const state = isOpen ? "open" : "closed";
        if (!isGate)
            return svg`<path class="way ${state}" d="M${start.x} ${start.y + aside}L${end.x} ${end.y + aside}" />`;
        const [across, down] = [end.x - start.x, end.y - start.y];
        const arrow = Math.abs(across) > 1 ? (across > 0 ? "→" : "←") : down > 0 ? "↓" : "↑";
        return svg`<g class="gate ${state}" data-door=${door.name} transform="translate(${start.x + across / 2} ${start.y + down / 2 + aside})" @click=${this.pick({ place, door })}>
            <text class="caption" y="-32">${to.width > 0 ? spoken(door.name) : `to ${spoken(place.room ?? "")}`}</text>
            <path class="arch" d="M-16 20v-26a16 16 0 0 1 32 0v26z" /><path class="bars" d="M-8-19v39M0-22v42M8-19v39M-16 4h32" />
            <text class="caption" y="31">${state} ${door.isTwoWay ? nothing : arrow}</text>
        </g>`;
    }
}

export function areaPlan(scene: Scene, pick: Picker): Plan {
    return new Diagram(scene, pick).plan();
}
