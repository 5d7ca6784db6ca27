import { type TemplateResult, html, nothing } from "lit-html";
import type { Choice, World } from "steelyard";

import { loadBar } from "../board/readouts.js";
import { barRow, card } from "../widgets.js";
import { spoken } from "../words.js";
import type { Run } from "./run.js";
import { errandOf, whyView } from "./why.js";

const MOST_LISTED = 6;
/** In milliseconds. Asking why plays part of the recording again, which is too slow for every frame. */
const BETWEEN_WHYS = 400;
const STAGES = { idle: "Idle", approaching: "On the way to", queueing: "Queueing to", performing: "Busy:" };

/** All that there is to know of one character. */
export class Inspector {
    readonly #names: Record<"needs" | "traits" | "relations" | "stats", readonly string[]>;
    #answer: { choice: Choice; actor: string; moment: string; time: number } | undefined;

    constructor(private readonly run: Run) {
        const cast = run.level.room.cast();
        this.#names = { needs: cast.needs(), traits: cast.traits(), relations: cast.relations(), stats: cast.stats() };
        cast.dispose();
    }

    view(name: string): TemplateResult {
        const world = this.run.shown;
        const actor = world.actor(name);
        const task = world.task(name);
        const facts = [
            ...(actor.called === name ? [] : [name]),
            ...this.#names.traits.filter((trait) => world.hasTrait(name, trait)).map(spoken),
            ...this.#names.stats
                .filter((stat) => world.stat(name, stat) !== 0)
                .map((stat) => `${spoken(stat)} ${world.stat(name, stat)}`),
        ];
        const needs = this.#names.needs.map((need) => {
            const level = world.need(name, need);
            return barRow(spoken(need), level, Math.round(100 * level), level > 0.75 ? "over" : "");
        });
        const memories = world
            .recall(name)
            .slice(0, MOST_LISTED)
            .map(
                ({ text, memory, source }) => html`
                    <li>
                        ${text || memory}${
                            source
                                ? html`
                                      <small>told by ${world.actor(source).called}</small>
                                  `
                                : nothing
                        }
                    </li>
                `,
            );
        const section = (title: string, rows: unknown[], whole: unknown = rows) =>
            rows.length > 0
                ? html`
                      <h4>${title}</h4>
                      ${whole}
                  `
                : nothing;
        return card(
            actor.called,
            html`
                <p>
                    <strong>${actor.isGone ? "Away" : `${STAGES[task.stage]} ${errandOf(task)}`}</strong>
                    <span class="faint">${facts.join(", ")}</span>
                </p>
                <div class="columns">
                    <div>${actor.templateName ? whyView(this.#why(name)) : nothing}</div>
                    <div>
                        ${actor.templateName ? section("Needs", needs) : nothing}
                        <h4>Load</h4>
                        ${loadBar(actor)}
                        ${section(
                            "Memories",
                            memories,
                            html`
                                <ul class="memories">
                                    ${memories}
                                </ul>
                            `,
                        )}
                        ${section("Relationships", this.#relationships(world, name))}
                    </div>
                </div>
            `,
            "inspector wide",
        );
    }

    #relationships(world: World, name: string): TemplateResult[] {
        const others = this.run.level.actors.filter((other) => other !== name);
        const all = this.#names.relations.flatMap((relation) =>
            others.map((other) => ({ relation, other, value: world.relation(name, relation, other) })),
        );
        return all
            .filter(({ value }) => value !== 0)
            .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
            .slice(0, MOST_LISTED)
            .map(({ relation, other, value }) =>
                barRow(
                    `${spoken(relation)}: ${world.actor(other).called}`,
                    Math.abs(value) / 100,
                    value,
                    value < 0 ? "over" : "met",
                ),
            );
    }

    #why(actor: string): Choice {
        const moment = this.run.shown.hash;
        const last = this.#answer;
        if (
            last?.actor === actor &&
            (last.moment === moment || (this.run.isRunning && performance.now() - last.time < BETWEEN_WHYS))
        )
            return last.choice;
        this.#answer = { choice: this.run.why(actor), actor, moment, time: performance.now() };
        return this.#answer.choice;
    }
}
