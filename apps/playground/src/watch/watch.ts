import { type TemplateResult, html, nothing } from "lit-html";
import type { Place } from "steelyard";

import { Board } from "../board/board.js";
import { directionOf } from "../board/directions.js";
import type { Level } from "../board/level.js";
import type { Target } from "../board/plan.js";
import { debugOverlay, gaugeCard } from "../board/readouts.js";
import { type Scene, placeOf, sceneOf } from "../board/scene.js";
import { button, card, chooser } from "../widgets.js";
import { spoken } from "../words.js";
import { Inspector } from "./inspector.js";
import { Run } from "./run.js";
import { storyCards } from "./story.js";
import { chronicleCard, timeline, workCard } from "./timeline.js";

const NOBODY = "(nobody)";

/** The stage for a world. */
export class Watch {
    readonly run: Run;
    readonly #board = new Board();
    readonly #inspector: Inspector;
    readonly #kinds: readonly string[];
    #kind: string;
    #isPlacing = false;
    #isDebugging = false;
    #actor: string | undefined;
    #object: string | undefined;
    #cursor: Place | undefined;
    #filter = "";
    #scene: Scene | undefined;

    constructor(readonly level: Level) {
        this.run = new Run(level);
        this.#inspector = new Inspector(this.run);
        const cast = level.room.cast();
        this.#kinds = cast.kinds().toSorted();
        this.#kind = this.#kinds[0] ?? "";
        cast.dispose();
    }

    replay(): Uint8Array {
        return this.run.live.replay();
    }

    dispose(): void {
        this.run.dispose();
    }

    /** False if the key means nothing here. */
    press({ key, target }: KeyboardEvent): boolean {
        const direction = directionOf(key);
        const isOnBoard = target instanceof SVGElement;
        if (key.toLowerCase() === "p") {
            if (this.run.isRunning) this.run.pause();
            else this.run.play();
        } else if (/^[1-9]$/.test(key) && this.level.players.length > 0) {
            const option = this.run.shown.prompts().find(({ name }) => name)?.options[Number(key) - 1];
            if (option) this.run.give(option.command);
        } else if (key === "Escape") {
            [this.#isPlacing, this.#actor, this.#object, this.#cursor] = [false, undefined, undefined, undefined];
        } else if (isOnBoard && direction && this.#scene) {
            this.#cursor = nextPlace(this.#scene, this.#cursor, direction);
        } else if (isOnBoard && key === "Enter" && this.#cursor) {
            const isHere = ({ place }: { place?: string }) => place === this.#cursor?.name;
            this.#pick({
                place: this.#cursor,
                actor: this.#scene?.actors.find(isHere)?.name,
                object: this.#scene?.objects.find(isHere)?.name,
            });
        } else {
            return false;
        }
        return true;
    }

    view(): TemplateResult {
        const { run, level } = this;
        const world = run.shown;
        if (this.#actor?.startsWith("new.") && !world.actors().some(({ name }) => name === this.#actor))
            this.#actor = undefined;
        const scene = (this.#scene = sceneOf(level, world, this.#cursor ?? placeOf(level, world, this.#actor)));
        const options = {
            pick: (target: Target) => this.#pick(target),
            stride: run.isRunning ? 1000 / run.speed : 0,
            chosen: this.#object ?? this.#actor,
            cursor: this.#cursor,
        };
        const ending =
            world.status !== "playing" &&
            html`
                <p class="banner ${world.status}" data-testid="banner">
                    ${world.status === "won" ? "✓ Won" : "✕ Lost"}
                </p>
            `;
        const chronicle = chronicleCard(
            run,
            this.#filter,
            (text) => (this.#filter = text),
            ({ tick, actor }) => {
                run.scrub(tick);
                this.#actor = actor ?? this.#actor;
            },
        );
        const hasBoard = scene.places.size > 1 || scene.objects.length > 0;
        return html`
            <div class="canvas ${hasBoard ? "" : "empty"} ${this.#isPlacing ? "placing" : ""}">
                ${hasBoard ? this.#board.view(scene, options) : nothing}${ending || nothing}${this.#isDebugging && hasBoard ? debugOverlay(scene) : nothing}
            </div>
            ${timeline(run)}
            <div class="cards">
                ${
                    run.notice
                        ? html`
                              <p class="notice refusal" role="status">${run.notice}</p>
                          `
                        : nothing
                }
                ${this.#tools(scene, hasBoard)}${storyCards(run)}${this.#actor ? this.#inspector.view(this.#actor) : nothing}
                ${scene.gauges.map(gaugeCard)}${chronicle}${workCard(run)}
            </div>
        `;
    }

    #pick({ place, actor, object }: Target): void {
        if (this.#isPlacing) {
            this.run.edit(`place ${this.#kind} at ${place.name}`);
            this.#isPlacing = false;
        } else {
            this.#actor = actor ?? this.#actor;
            this.#object = object;
        }
    }

    #labelOf(name: string): string {
        const called = name === NOBODY ? name : this.run.live.actor(name).called;
        return called.toLowerCase() === name.toLowerCase() ? name : `${called} (${name})`;
    }

    #tools({ objects }: Scene, hasBoard: boolean): TemplateResult {
        const object = objects.find(({ name }) => name === this.#object);
        const edit = (verb: string) => () => this.run.edit(`${verb} ${object?.name ?? ""}`);
        const placing = html`
            ${chooser("Kind of object", this.#kinds, this.#kind, (kind) => (this.#kind = kind))}
            ${button(this.#isPlacing ? "Now click the board" : "Place", () => (this.#isPlacing = !this.#isPlacing), { isPressed: this.#isPlacing })}
        `;
        return html`
            <div class="row">
                <label ?hidden=${this.level.actors.length === this.level.players.length}>
                    Inspect
                    ${chooser(
                        "Inspect",
                        [NOBODY, ...this.level.actors],
                        this.#actor ?? NOBODY,
                        (name) => (this.#actor = name === NOBODY ? undefined : name),
                        (name) => this.#labelOf(name),
                    )}
                </label>
                ${hasBoard ? [this.#kinds.length > 0 ? placing : nothing, button("Debug", () => (this.#isDebugging = !this.#isDebugging), { isPressed: this.#isDebugging })] : nothing}
            </div>
            ${
                object
                    ? card(
                          spoken(object.kind),
                          html`
                              <div class="row">
                                  <span>${object.name} at ${object.place}</span>
                                  ${object.isBroken ? button("Mend", edit("mend")) : button("Break", edit("break"))}${button("Remove", edit("remove"))}
                              </div>
                          `,
                      )
                    : nothing
            }
        `;
    }
}

/** On a map, the nearest in that direction. In areas, the next or the one before. */
function nextPlace(
    { level, places, centre }: Scene,
    from: Place | undefined,
    direction: NonNullable<ReturnType<typeof directionOf>>,
): Place | undefined {
    const all = [...places.values()];
    if (!from) return centre ?? all[0];
    const isForward = direction === "east" || direction === "south";
    const line = level.isMap
        ? all.filter(({ x, y }) => (direction === "east" || direction === "west" ? y === from.y : x === from.x))
        : all;
    return line[line.indexOf(from) + (isForward ? 1 : -1)] ?? from;
}
