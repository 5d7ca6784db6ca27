import { type TemplateResult, html, nothing } from "lit-html";
import type { Trace } from "steelyard";

import { button, card } from "../widgets.js";
import type { Game } from "./game.js";

const MOST_STEPS_SHOWN = 12;

export function traceCard(game: Game, { commands, fatal }: Trace): TemplateResult {
    const first = Math.max(0, Math.min(game.turns - MOST_STEPS_SHOWN / 2, commands.length - MOST_STEPS_SHOWN));
    const steps = commands.slice(first, first + MOST_STEPS_SHOWN).map((command, offset) => {
        const index = first + offset;
        const label = html`
            <span>${command}</span>
            ${
                index === fatal
                    ? html`
                          <strong>✕ fatal</strong>
                      `
                    : nothing
            }
        `;
        return html`
            <li class=${index === fatal ? "fatal" : ""} aria-current=${index + 1 === game.turns ? "step" : nothing}>
                ${button(label, () => game.seek(index + 1), { look: "plain" })}
            </li>
        `;
    });
    return card(
        "Trace",
        html`
            <div class="row">
                ${button("Back", () => game.seek(game.turns - 1), { isDisabled: game.turns === 0 })}
                ${game.isTracePlaying ? button("Pause", () => game.halt()) : button("Play", () => game.playTrace())}
                ${button("Next", () => game.seek(game.turns + 1), { isDisabled: game.turns === commands.length })}
                ${button("Take over", () => game.whenFree(() => undefined))}
            </div>
            <ol class="trace" start=${first + 1}>
                ${steps}
            </ol>
            <p class="faint">${game.turns} of ${commands.length}</p>
        `,
        "wide",
    );
}
