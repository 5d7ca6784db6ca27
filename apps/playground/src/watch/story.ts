// What a world asks of its player.

import { type TemplateResult, html, nothing } from "lit-html";
import type { Prompt } from "steelyard";

import { barRow, button, card } from "../widgets.js";
import { spoken } from "../words.js";
import type { Run } from "./run.js";

function promptView(run: Run, { name, text, deadline, options }: Prompt, hasKeys: boolean): TemplateResult {
    return card(
        name ? spoken(name) : "Options",
        html`
            <p>${text}</p>
            <div class="row">
                ${options.map(({ label, command, isOpen }, index) => button(label, () => run.give(command), { key: hasKeys ? String(index + 1) : undefined, look: isOpen ? "" : "refused" }))}
            </div>
            ${
                deadline === undefined
                    ? nothing
                    : html`
                          <p class="faint">Answer within ${deadline - run.shown.tick} ticks.</p>
                      `
            }
        `,
        name ? "prompt" : "options",
    );
}

export function storyCards(run: Run): TemplateResult {
    const world = run.shown;
    const hasPlayer = run.level.players.length > 0;
    const meters = world.meters().map(
        ({ name, value, min, max, ending }) => html`
            ${barRow(spoken(name), (value - min) / (max - min), value)}${
                ending
                    ? html`
                          <p>${ending}</p>
                      `
                    : nothing
            }
        `,
    );
    const commands = hasPlayer ? world.options().filter((command) => !/^(choose|wait)\b/.test(command)) : [];
    const moves = commands.slice(0, 20).map((command) => button(command, () => run.give(command)));
    return html`
        ${
            hasPlayer
                ? world
                      .prompts()
                      .slice(0, 5)
                      .map((prompt, _, all) => promptView(run, prompt, prompt === all.find(({ name }) => name)))
                : nothing
        }
        ${meters.length > 0 ? card("Meters", meters, "wide") : nothing}
        ${
            moves.length > 0
                ? card(
                      "Your moves",
                      html`
                          <div class="row">${moves}</div>
                      `,
                  )
                : nothing
        }
    `;
}
