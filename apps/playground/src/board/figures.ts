// What stands on the board. Each is drawn up from the middle of its foot.

import { type TemplateResult, nothing, svg } from "lit-html";
import type { ActorView, ObjectView, Thing } from "steelyard";

import { capitalised, spoken } from "../words.js";
import { iconFor } from "./icons.js";

const COATS = 6;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export function flag(): TemplateResult {
    return svg`<g class="flag"><path d="M0 0v-33" /><path class="cloth" d="M0-33h19l-5 7 5 7H0z" /></g>`;
}

/** It shrinks with the weight that it has lost. */
export function crate(thing: Thing, each: number, count: number, fullSize: number): TemplateResult {
    const hasMelted = each < thing.weight && !thing.isHidden;
    const size = fullSize * (hasMelted ? Math.max(0.4, Math.sqrt(each / thing.weight)) : 1);
    const weight = thing.isHidden ? "?" : compact.format(each);
    const look = thing.isBlock ? "block" : hasMelted || spoken(thing.name) === "ice" ? "ice" : "";
    return svg`<title>${thing.label ?? thing.name}</title>
        <g class="crate ${look}">
            <rect x=${-size / 2} y=${-size} width=${size} height=${size} rx=${thing.isBlock ? 2 : 5} />
            ${thing.isBlock ? svg`<rect class="inlay" x=${3.5 - size / 2} y=${3.5 - size} width=${size - 7} height=${size - 7} />` : nothing}
            <text y=${-size / 2} font-size=${Math.min(17, (1.4 * size) / Math.max(2, weight.length))}>${weight}</text>
        </g>
        ${count > 1 ? svg`<text class="count" x=${size / 2} y=${-size}>×${compact.format(count)}</text>` : nothing}`;
}

/** It stoops under its load. */
export function figure({ id, called, templateName, burden }: ActorView): TemplateResult {
    const letters = templateName || id > 0 ? capitalised(called.slice(0, 2)) : "";
    return svg`<title>${called}</title>
        <g class="figure ${burden} coat-${templateName ? id % COATS : "player"}">
            <path d="M-12 0v-13a12 11 0 0 1 24 0V0z" /><circle cy="-30" r="8" /><text y="-9">${letters}</text>
        </g>`;
}

export function furniture({ kind, isBroken }: ObjectView): TemplateResult {
    const icon = iconFor(spoken(kind));
    return svg`<title>${spoken(kind)}${isBroken ? ", broken" : ""}</title>
        <g class="furniture">
            <rect x="-20" y="-38" width="40" height="40" rx="8" />
            ${icon ? svg`<path d=${icon} transform="translate(-15 -33) scale(1.25)" />` : svg`<text y="-18">${spoken(kind).slice(0, 3)}</text>`}
            ${isBroken ? svg`<path class="broken" d="M-16-34l32 32M16-34l-32 32" />` : nothing}
        </g>`;
}
