import { type TemplateResult, html, nothing } from "lit-html";
import { describeTime } from "steelyard/tools";

import { barRow, button, card, then } from "../widgets.js";
import { grouped, spoken } from "../words.js";
import type { Entry, Run } from "./run.js";

const MOST_ENTRIES = 40;
const SPEEDS = [
    ["1×", 8],
    ["10×", 80],
    ["100×", 800],
    ["Fastest", Infinity],
] as const;

export function timeline(run: Run): TemplateResult {
    const { tick } = run.shown;
    const isPast = run.shown !== run.live;
    const scrub = then((event) => run.scrub((event.target as HTMLInputElement).valueAsNumber));
    const step = () => {
        run.scrub(tick + 1);
        if (!isPast) run.step();
    };
    const pace = run.isOver
        ? "over"
        : !run.isRunning
          ? "paused"
          : run.reached > 0
            ? `${grouped(run.reached)} ticks a second`
            : "running";
    return html`
        <div class="strip timeline">
            <div class="row">
                ${
                    run.isRunning
                        ? button("Pause", () => run.pause(), { key: "P", look: "primary" })
                        : button(isPast ? "Back to now" : "Play", () => run.play(), {
                              key: "P",
                              look: "primary",
                              isDisabled: run.isOver && !isPast,
                          })
                }
                ${button("Step", step, { isDisabled: run.isOver })}
                ${
                    isPast
                        ? button("Branch here", () => run.branch())
                        : SPEEDS.map(([label, speed]) =>
                              button(
                                  label,
                                  () => {
                                      run.speed = speed;
                                      run.play();
                                  },
                                  { isPressed: run.speed === speed },
                              ),
                          )
                }
            </div>
            <span data-testid="clock">
                <strong>${describeTime(run.level.room, tick)}</strong>
                <span class="faint">tick ${grouped(tick)} · ${pace}</span>
            </span>
            <input
                type="range"
                aria-label="Timeline"
                min="0"
                .max=${String(run.live.tick)}
                .value=${String(tick)}
                @input=${scrub}
            />
        </div>
    `;
}

/** The latest first, up to the tick that is shown. */
export function chronicleCard(
    run: Run,
    filter: string,
    setFilter: (text: string) => void,
    visit: (entry: Entry) => void,
): TemplateResult {
    const latest = run.shown === run.live ? Infinity : run.shown.tick;
    const entries: Entry[] = [];
    for (let index = run.chronicle.length - 1; index >= 0 && entries.length < MOST_ENTRIES; index--) {
        const entry = run.chronicle[index];
        if (entry && entry.tick <= latest && entry.text.includes(filter)) entries.push(entry);
    }
    const line = (entry: Entry) => html`
        <li>
            ${button(
                html`
                    <time>${describeTime(run.level.room, entry.tick)}</time>
                    <span>${entry.text}</span>
                `,
                () => visit(entry),
                { look: "plain" },
            )}
        </li>
    `;
    return card(
        "Chronicle",
        html`
            <input
                type="search"
                aria-label="Search the chronicle"
                placeholder="search"
                .value=${filter}
                @input=${then((event) => setFilter((event.target as HTMLInputElement).value))}
            />
            <ol class="chronicle">
                ${entries.map(line)}
            </ol>
            ${
                entries.length === 0
                    ? html`
                          <p class="faint">Nothing yet.</p>
                      `
                    : nothing
            }
        `,
        "wide",
    );
}

export function workCard(run: Run): TemplateResult {
    const worst = new Map(run.live.profile().map(({ system, peak }) => [system, peak]));
    const rows = run.shown.profile().map(({ system, latest, waiting }) => {
        const most = worst.get(system) ?? 0;
        return barRow(
            spoken(system) + (waiting > 0 ? `, ${waiting} waiting` : ""),
            latest / most,
            `${grouped(latest)} / ${grouped(most)}`,
        );
    });
    return card(
        "Work",
        html`
            ${rows}
            <p class="faint">Each system's work in this tick, against its worst.</p>
        `,
        "wide",
    );
}
