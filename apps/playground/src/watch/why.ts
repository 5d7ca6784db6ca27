import { type TemplateResult, html, nothing } from "lit-html";
import type { Candidate, Choice, Standing, TaskView } from "steelyard";

import { barRow } from "../widgets.js";
import { percent, spoken } from "../words.js";

const MOST_CANDIDATES = 6;
const STANDINGS: Partial<Record<Standing, string>> = {
    unlucky: "lost the draw",
    committed: "not worth a change",
    slight: "too slight",
    unseen: "not looked at",
    absent: "none at hand",
    shunned: "failed there of late",
    sound: "not broken",
    full: "taken",
    condition: "not on offer now",
};

const points = (fraction: number) => (100 * fraction).toFixed(1);

/** As in "snack at fridge" and "chat with bo". An object that was placed later has only a number for its name. */
export function errandOf({ offer = "", object, other }: Candidate | TaskView): string {
    const kind = spoken(offer.slice(0, Math.max(0, offer.lastIndexOf("."))));
    const where = object && (spoken(object).startsWith(kind) ? spoken(object) : `${object} (${kind})`);
    return spoken(offer) + (other ? ` with ${other}` : where ? ` at ${where}` : "");
}

function termsOf(candidate: Candidate): TemplateResult[] {
    const { gains, considerations, influences, desires, nearness, walking, queueing, freshness, trust } = candidate;
    const factor = (label: string, value: number) => barRow(label, value, `× ${percent(value)}`, "factor");
    return [
        ...gains.map(({ need, level, change, relief, weight }) =>
            barRow(
                `${need} ${Math.round(100 * level)} → ${Math.round(100 * Math.max(0, Math.min(1, level + change)))}`,
                Math.abs(relief * weight),
                `${relief < 0 ? "" : "+"}${points(relief * weight)}`,
            ),
        ),
        ...[...influences, ...desires].map(({ name, reason, points: amount }) =>
            barRow(reason || name, Math.abs(amount) / 100, `${amount < 0 ? "" : "+"}${amount}`),
        ),
        factor(`${walking} ticks away${queueing > 0 ? `, ${queueing} queueing` : ""}`, nearness),
        ...considerations.map(({ name, factor: value }) => factor(spoken(name), value)),
        ...(freshness < 1 ? [factor("done of late", freshness)] : []),
        ...(trust < 1 ? [factor("trust", trust)] : []),
    ];
}

export function whyView({ tick, candidates }: Choice): TemplateResult {
    const best = Math.max(0.01, ...candidates.map(({ score = 0 }) => score));
    const entry = (candidate: Candidate) => {
        const { standing, score } = candidate;
        const label = html`
            ${errandOf(candidate)}
            <small>${standing === "chosen" ? "✓ chosen" : (STANDINGS[standing] ?? spoken(standing))}</small>
            ${
                candidate.isUrgent
                    ? html`
                          <small>urgent</small>
                      `
                    : nothing
            }
        `;
        return html`
            <details class=${standing} .open=${standing === "chosen"}>
                <summary>
                    ${barRow(label, (score ?? 0) / best, score === undefined ? "–" : points(score), standing === "chosen" ? "met" : "")}
                </summary>
                ${score === undefined ? nothing : termsOf(candidate)}
            </details>
        `;
    };
    return html`
        <div class="why" data-testid="why">
            <h4>Why, as decided at tick ${tick}</h4>
            ${
                candidates.length > 0
                    ? candidates.slice(0, MOST_CANDIDATES).map(entry)
                    : html`
                          <p class="faint">Nothing on offer was worth a look.</p>
                      `
            }
        </div>
    `;
}
