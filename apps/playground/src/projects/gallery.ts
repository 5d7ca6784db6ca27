import { type TemplateResult, html } from "lit-html";

import { button } from "../widgets.js";
import { SHELVES, example } from "./examples.js";
import { blurbOf, titleOf } from "./project.js";
import { stored, storedIds } from "./storage.js";

export function galleryView(open: (id: string) => void): TemplateResult {
    const edited = storedIds();
    const tile = (id: string) => {
        const project = stored(id) ?? example(id);
        if (!project) return undefined;
        const note = example(id) ? edited.includes(id) && "edited" : id;
        const label = html`
            <strong>${titleOf(project)}</strong>
            ${
                note
                    ? html`
                          <em>${note}</em>
                      `
                    : ""
            }
            <span>${blurbOf(project.files[project.main])}</span>
        `;
        return button(label, () => open(id), { look: "tile" });
    };
    return html`
        ${[["Your work", edited] as const, ...SHELVES]
            .filter(([, ids]) => ids.length > 0)
            .map(
                ([title, ids]) => html`
                    <section aria-label=${title}>
                        <h3>${title}</h3>
                        <div class="tiles">${ids.map(tile)}</div>
                    </section>
                `,
            )}
    `;
}
