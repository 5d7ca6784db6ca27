import { type TemplateResult, html, nothing } from "lit-html";
import type { CheckResult, Finding, Trace } from "steelyard";

import { button } from "../widgets.js";
import { capitalised, counted, largeNumber } from "../words.js";
import type { Progress } from "../work/jobs.js";
import type { ProofState } from "./proof.js";

const MOST_SHOWN = 50;
const SIGNS = { fault: "✕", undecided: "?", warning: "!", note: "i" };
const SUMMARIES = {
    ok: "It can be solved, and cannot trap the player or break an expectation.",
    softlock: "The player can get stuck.",
    unsolvable: "No sequence of commands wins.",
    violated: "An expectation fails.",
    undecided: "The search reached a limit, with a question still open.",
};

export interface ProofActions {
    play(trace: Trace): void;
    goTo(file: string, line: number, column?: number): void;
    cancel(): void;
    retry(): void;
}

function findingView({ level, message, reasons, trace, file, line }: Finding, actions: ProofActions): TemplateResult {
    const headline = html`
        <span class="sign" role="img" aria-label=${level}>${SIGNS[level]}</span>
        <span>${capitalised(message)}</span>
    `;
    return html`
        <li class="finding ${level}">
            ${
                trace
                    ? button(
                          html`
                              ${headline}
                              <em>▶ Play</em>
                          `,
                          () => actions.play(trace),
                          { look: "headline" },
                      )
                    : html`
                          <div class="headline">${headline}</div>
                      `
            }
            <ul>
                ${reasons.map(
                    (reason) => html`
                        <li>${reason}</li>
                    `,
                )}
                ${
                    file && line
                        ? html`
                              <li>${button(`Go to line ${line}`, () => actions.goTo(file, line), { look: "link" })}</li>
                          `
                        : nothing
                }
            </ul>
        </li>
    `;
}

function resultView(
    { verdict, states, covered, solution, findings }: CheckResult,
    seconds: number,
    actions: ProofActions,
): TemplateResult {
    const size = covered ? `${largeNumber(covered)} states covered` : counted(states, "state");
    const doubt = solution?.isShortest ? "" : "; there may be a shorter way";
    const solved = html`
        <span class="sign" aria-hidden="true">✓</span>
        <span>Solved in ${counted(solution?.actions ?? 0, "action")}${doubt}</span>
        <em>▶ Play</em>
    `;
    return html`
        <p>
            <strong>${SUMMARIES[verdict]}</strong>
            <span class="faint">${size} in ${seconds.toFixed(2)} s</span>
        </p>
        <ul class="findings">
            ${findings.slice(0, MOST_SHOWN).map((finding) => findingView(finding, actions))}
            ${
                solution
                    ? html`
                          <li class="finding solved">
                              ${button(solved, () => actions.play(solution), { look: "headline" })}
                          </li>
                      `
                    : nothing
            }
        </ul>
    `;
}

function progressText({ states, hasSolution, hasVerdict }: Progress): string {
    const count = `${counted(states, "state")} so far`;
    if (hasVerdict) return `${count}. The verdict is settled; explaining it.`;
    return hasSolution ? `${count}. It can be won; looking for faults.` : count;
}

export function proofView(state: ProofState, actions: ProofActions): TemplateResult {
    switch (state.kind) {
        case "checking":
            return html`
                <div class="row">
                    <progress aria-label="Checking"></progress>
                    <span data-testid="progress">${progressText(state)}</span>
                    ${button("Cancel", () => actions.cancel())}
                </div>
            `;
        case "stopped":
            return html`
                <div class="row">
                    <span>${state.why}</span>
                    ${button("Check again", () => actions.retry())}
                </div>
            `;
        case "unprovable":
            return html`
                <p>
                    A world is not checked here. Prove its story with
                    <code>steelyard check</code>
                    , and test the rest with
                    <code>steelyard soak</code>
                    .
                </p>
            `;
        case "errors":
            return html`
                <ul class="findings">
                    ${state.diagnostics.slice(0, MOST_SHOWN).map(({ file, line, column, message }) => {
                        const label = html`
                            <span class="sign" role="img" aria-label="error">✕</span>
                            <span>${capitalised(message)}</span>
                            <em>${file}${line > 0 ? `:${line}` : ""}</em>
                        `;
                        return html`
                            <li class="finding fault">
                                ${button(label, () => actions.goTo(file, line, column), { look: "headline" })}
                            </li>
                        `;
                    })}
                </ul>
            `;
        case "done":
            return resultView(state.result, state.seconds, actions);
    }
}
