import { type TemplateResult, html, nothing } from "lit-html";
import type { Direction } from "steelyard";

import { Board } from "../board/board.js";
import { directionOf } from "../board/directions.js";
import type { Level } from "../board/level.js";
import { debugOverlay, gaugeCard, loadBar, valuesCard } from "../board/readouts.js";
import { type Scene, placeOf, sceneOf } from "../board/scene.js";
import { button, card, chooser, then } from "../widgets.js";
import { capitalised, counted, spoken } from "../words.js";
import { Controls } from "./controls.js";
import { Game } from "./game.js";
import { traceCard } from "./trace-view.js";

const MOST_IN_MENU = 40;
const ARROWS: readonly (readonly [Direction, string])[] = [
    ["north", "↑"],
    ["west", "←"],
    ["south", "↓"],
    ["east", "→"],
];

/** The stage for a room. */
export class Play {
    readonly game: Game;
    readonly #controls: Controls;
    readonly #board = new Board();
    #isDebugging = false;

    /** `lessonOf` gives the words that introduce one room of a zone. */
    constructor(
        readonly level: Level,
        private readonly lessonOf: (room: string) => string,
    ) {
        this.game = new Game(level);
        this.#controls = new Controls(this.game);
    }

    replay(): Uint8Array {
        return this.game.world.replay();
    }

    dispose(): void {
        this.game.dispose();
    }

    /** False if the key means nothing here. */
    press({ key, repeat }: KeyboardEvent): boolean {
        const { game } = this;
        const direction = this.level.isMap ? directionOf(key) : undefined;
        const actions: Partial<Record<string, () => void>> = {
            e: () => this.#controls.handle("take"),
            q: () => this.#controls.handle("put"),
            z: () => game.undo(),
            r: () => game.reset(),
            h: () => game.hint(),
            i: () => {
                this.#isDebugging = !this.#isDebugging;
            },
        };
        if (direction) {
            if (!repeat || !game.isBusy) this.#controls.step(direction);
        } else if (/^[1-9]$/.test(key)) {
            game.whenFree(() => {
                const command = this.#controls.menu()[Number(key) - 1];
                if (command) game.give(command);
            });
        } else {
            actions[key.toLowerCase()]?.();
            return key.toLowerCase() in actions;
        }
        return true;
    }

    view(): TemplateResult {
        const { game, level } = this;
        const scene = sceneOf(level, game.world, placeOf(level, game.world, game.actor));
        const { status } = game.world;
        const fatal = game.trace?.commands.slice(0, game.turns)[game.trace.fatal ?? -1];
        const banner =
            status === "won"
                ? `✓ Won in ${counted(game.turns, "move")}`
                : status === "lost"
                  ? "✕ Lost"
                  : fatal && `✕ Fatal move: ${fatal}`;
        return html`
            <div class="canvas">
                ${this.#lesson(scene)}
                ${this.#board.view(scene, { pick: (target) => this.#controls.pick(scene, target), stride: game.stride, chosen: this.#controls.chosen?.thing })}
                ${
                    banner
                        ? html`
                              <p class="banner ${status}" data-testid="banner">${banner}</p>
                          `
                        : nothing
                }
                ${this.#isDebugging ? debugOverlay(scene) : nothing}
            </div>
            <div class="strip">
                <p class="notice ${game.notice.tone ?? ""}" role="status">
                    ${capitalised(game.local(game.notice.text))}
                </p>
                <div class="row">
                    ${level.players.length > 1 ? chooser("Player", level.players, game.actor, (name) => (game.actor = name)) : nothing}
                    ${button("Undo", () => game.undo(), { key: "Z", isDisabled: game.turns === 0 })}
                    ${button("Reset", () => game.reset(), { key: "R" })}
                    ${level.hasCells ? button("Let time run", () => (game.isTimeRunning ? game.halt() : game.runTime()), { isPressed: game.isTimeRunning }) : nothing}
                    ${button("Hint", () => game.hint(), { key: "H" })}
                    ${button("Debug", () => (this.#isDebugging = !this.#isDebugging), { key: "I", isPressed: this.#isDebugging })}
                </div>
            </div>
            <div class="cards">
                ${game.trace ? traceCard(game, game.trace) : this.#moves()}${scene.gauges.map(gaugeCard)}${this.#load(scene)}${valuesCard(scene)}
            </div>
        `;
    }

    #lesson({ centre }: Scene): TemplateResult {
        const { unit, things } = this.level.room.legendAt(centre?.name ?? "");
        const posted = things.map((name) => `${spoken(name)} = ${this.level.things.get(name)?.weight ?? 0}`).join(", ");
        const legend = [unit && `Weights are in ${unit}`, posted].filter(Boolean).join(": ");
        return html`
            <p class="lesson">
                ${centre?.room && this.lessonOf(centre.room)}
                ${
                    legend &&
                    html`
                        <strong>${legend}</strong>
                    `
                }
            </p>
        `;
    }

    #moves(): TemplateResult {
        const { game } = this;
        const carried = game.world.carried(game.actor);
        // To know what would be refused is to know something of a hidden weight.
        const canForesee = ![...this.level.things.values()].some(({ isHidden }) => isHidden);
        const entry = (command: string, index: number) => {
            const give = (line: string) => () => game.whenFree(() => game.give(line));
            const [, start = "", verb, thing, rest = ""] = /^(.*?(take|put) (\S+))(.*)/.exec(command) ?? [];
            const preview =
                verb === "take"
                    ? canForesee && game.world.preview(`${start} 1000000${rest}`).moved
                    : carried.find((pile) => pile.thing === thing)?.count;
            const look = `${canForesee && !game.world.preview(command).ok ? "refused" : ""} ${command === game.hinted ? "hinted" : ""}`;
            const label = game.local(command);
            return html`
                <li>
                    ${button(label, give(command), { key: index < 9 ? String(index + 1) : undefined, look })}
                    ${preview && preview > 1 ? button(`×${preview}`, give(`${start} ${preview}${rest}`), { name: `${label}, ${preview} at once` }) : nothing}
                </li>
            `;
        };
        const submit = then((event: SubmitEvent) => {
            event.preventDefault();
            const input = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
            const line = input.value.trim();
            input.value = "";
            if (line) game.whenFree(() => game.give(line));
        });
        return card(
            "Moves",
            html`
                ${this.level.isMap ? this.#pad() : nothing}
                <ul class="menu">
                    ${this.#controls.menu().slice(0, MOST_IN_MENU).map(entry)}
                </ul>
                <form @submit=${submit}>
                    <input
                        aria-label="Command"
                        placeholder="or type a command"
                        autocapitalize="off"
                        spellcheck="false"
                    />
                </form>
            `,
            "wide",
        );
    }

    #pad(): TemplateResult {
        return html`
            <div class="pad">
                ${ARROWS.map(([direction, arrow]) => button(arrow, () => this.#controls.step(direction), { name: direction, look: direction }))}
                ${button("Take", () => this.#controls.handle("take"), { key: "E", look: "take" })}
                ${button("Put", () => this.#controls.handle("put"), { key: "Q", look: "put" })}
            </div>
        `;
    }

    #load({ centre }: Scene): TemplateResult {
        const { world, actor } = this.game;
        const isHidden = world.carried(actor).some(({ thing }) => this.level.things.get(thing)?.isHidden);
        const chips = world
            .carried(actor)
            .slice(0, MOST_IN_MENU)
            .map(({ thing, count }) => {
                const choose = () => {
                    if (centre) this.#controls.choose({ place: centre, thing, actor });
                };
                const label = `${this.level.things.get(thing)?.label ?? spoken(thing)}${count > 1 ? ` ×${count}` : ""}`;
                return button(label, choose, { isPressed: this.#controls.chosen?.thing === thing });
            });
        return card(
            "Load",
            html`
                ${isHidden ? nothing : loadBar(world.actor(actor))}
                <div class="row">${chips}</div>
            `,
        );
    }
}
