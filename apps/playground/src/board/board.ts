import { type TemplateResult, html, nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Pile, Place } from "steelyard";

import { then } from "../widgets.js";
import { areaPlan } from "./area-plan.js";
import { crate, figure, furniture } from "./figures.js";
import { mapPlan } from "./map-plan.js";
import type { Picker, Plan, Target } from "./plan.js";
import type { Scene } from "./scene.js";

const MOST_PILES_ON_A_SPOT = 8;

export interface BoardOptions {
    readonly pick: (target: Target) => void;
    /** The milliseconds that a step is drawn over. */
    readonly stride: number;
    readonly chosen?: string;
    readonly cursor?: Place;
}

interface Sprite {
    readonly key: string;
    readonly spot: ReturnType<Plan["spot"]>;
    readonly look: string;
    readonly body: TemplateResult;
    readonly target: Target;
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
    const groups = new Map<string, T[]>();
    for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
    return [...groups];
}

const spotOf = ({ thing, place, carrier }: Pile) => `${thing} ${place ?? `@${carrier ?? ""}`}`;

/** Draws scenes of one level. It remembers the last, so that what has moved slides to its new place. */
export class Board {
    #keys = new Map<string, { thing: string; key: string }>();
    #issued = 0;
    #area: string | undefined;

    view(scene: Scene, options: BoardOptions): TemplateResult {
        const pick: Picker = (target) => then(() => options.pick(target)) as () => void;
        const plan = scene.level.isMap ? mapPlan(scene, pick) : areaPlan(scene, pick);
        const sprites = this.#sprites(scene, plan, options.chosen);
        this.#follow(scene.centre?.area);
        const [, , width, height] = plan.box;
        const drawn = ({ key, spot, look, body, target }: Sprite) =>
            svg`<g class="sprite ${look}" data-sprite=${target.thing ?? target.actor ?? key} style="transform: translate(${spot.x}px, ${spot.y}px) scale(${spot.scale})" @click=${pick(target)}>${body}</g>`;
        return html`
            <div class="frame">
                <svg
                    class="board ${scene.level.isMap ? "map" : "diagram"}"
                    viewBox=${plan.box.join(" ")}
                    style="--stride: ${options.stride}ms; --width: ${width}px; --height: ${height}px"
                    tabindex="0"
                    role="application"
                    aria-label="Board"
                >
                    ${keyed(scene.centre?.room, svg`${plan.ground}${repeat(sprites, ({ key }) => key, drawn)}${plan.signs}`)}${options.cursor ? plan.cursor(options.cursor) : nothing}
                </svg>
            </div>
        `;
    }

    /** A diagram may be larger than its frame, which then scrolls to the area that is entered. */
    #follow(area: string | undefined): void {
        if (area === undefined || area === this.#area) return;
        this.#area = area;
        requestAnimationFrame(() =>
            document.querySelector(`[data-place="${area}"]`)?.scrollIntoView({ block: "nearest", inline: "center" }),
        );
    }

    #sprites(scene: Scene, plan: Plan, chosen: string | undefined): Sprite[] {
        const placed = <T>(
            kind: Parameters<Plan["spot"]>[0],
            items: readonly T[],
            placeOf: (item: T) => string | undefined,
        ) =>
            grouped(items, (item) => placeOf(item) ?? "").flatMap(([name, group]) => {
                const place = scene.places.get(name);
                const shown = kind === "thing" ? group.slice(0, MOST_PILES_ON_A_SPOT) : group;
                return place
                    ? shown.map((item, index) => ({ item, place, spot: plan.spot(kind, place, index, shown.length) }))
                    : [];
            });
        const mark = (name: string) => (name === chosen ? "chosen" : "");

        const objects = placed("object", scene.objects, ({ place }) => place).map(({ item, place, spot }): Sprite => ({
            key: item.name,
            spot,
            look: mark(item.name),
            body: furniture(item),
            target: { place, object: item.name },
        }));
        const isOnItsWay = (heading?: string) => scene.level.isMap && scene.places.has(heading ?? "");
        const actors = placed("actor", scene.actors, ({ place, heading }) => (isOnItsWay(heading) ? heading : place))
            .sort((a, b) => a.item.id - b.item.id)
            .map(({ item, place, spot }): Sprite => ({
                key: `@${item.name}`,
                spot,
                look: `walker ${mark(item.name)}`,
                body: figure(item),
                target: { place, actor: item.name },
            }));

        const lying = placed("thing", scene.piles, ({ place }) => place);
        const carried = actors.flatMap(({ spot, target }) =>
            scene.piles
                .filter(({ carrier }) => carrier === target.actor)
                .slice(0, 3)
                .map((item, index) => ({
                    item,
                    place: target.place,
                    spot: { x: spot.x, y: spot.y - spot.scale * (38 + 21 * index), scale: 0.6 * spot.scale },
                })),
        );
        const keys = this.#rekey([...lying, ...carried].map(({ item }) => item));
        const heaviest = [...scene.level.things.values()].reduce((most, { weight }) => Math.max(most, weight), 1);
        const isAnyLit = lying.some(({ place }) => place.pan);
        const things = [...lying, ...carried].flatMap(({ item, place, spot }): Sprite[] => {
            const thing = scene.level.things.get(item.thing);
            if (!thing) return [];
            const size = thing.isHidden
                ? 32
                : thing.isBlock && scene.level.isMap
                  ? 38
                  : 24 + 14 * Math.sqrt(thing.weight / heaviest);
            const light = item.carrier ? "walker carried" : place.pan ? "lit" : isAnyLit ? "dim" : "";
            const target = { place, thing: item.thing, actor: item.carrier };
            return [
                {
                    key: keys.get(spotOf(item))?.key ?? "",
                    spot,
                    look: `${light} ${mark(item.thing)}`,
                    body: crate(thing, item.each, item.count, size),
                    target,
                },
            ];
        });
        return [...objects, ...things.sort((a, b) => a.key.localeCompare(b.key)), ...actors];
    }

    /** A pile that is new takes the key of one of its kind that has gone. */
    #rekey(piles: readonly Pile[]): ReadonlyMap<string, { key: string }> {
        const spots = new Set(piles.map(spotOf));
        const gone = [...this.#keys].filter(([spot]) => !spots.has(spot)).map(([, entry]) => entry);
        const inherited = (thing: string) => {
            const index = gone.findIndex((entry) => entry.thing === thing);
            return index < 0 ? undefined : gone.splice(index, 1)[0];
        };
        this.#keys = new Map(
            piles.map((pile) => [
                spotOf(pile),
                this.#keys.get(spotOf(pile)) ??
                    inherited(pile.thing) ?? { thing: pile.thing, key: `#${this.#issued++}` },
            ]),
        );
        return this.#keys;
    }
}
