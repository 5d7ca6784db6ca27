import { type TemplateResult, html, nothing } from "lit-html";

import { redraw } from "./redraw.js";

/** A listener after which the page is drawn again. */
export function then<E extends Event>(action: (event: E) => unknown): (event: E) => void {
    return (event) => {
        action(event);
        redraw();
    };
}

interface ButtonOptions {
    key?: string;
    isPressed?: boolean;
    isDisabled?: boolean;
    look?: string;
    /** In place of the label, for a screen reader. */
    name?: string;
}

/** A disabled one keeps its focus, so that the keyboard does not lose its place. */
export function button(label: unknown, action: () => unknown, options: ButtonOptions = {}): TemplateResult {
    return html`
        <button
            type="button"
            class=${options.look ?? nothing}
            aria-label=${options.name ?? nothing}
            aria-pressed=${options.isPressed ?? nothing}
            aria-disabled=${options.isDisabled ?? nothing}
            aria-keyshortcuts=${options.key ?? nothing}
            @click=${then(() => options.isDisabled || action())}
        >
            ${
                options.key &&
                html`
                    <kbd aria-hidden="true">${options.key}</kbd>
                `
            }${label}
        </button>
    `;
}

/** The share and the marks are fractions of its length. It needs its figures in words beside it. */
export function bar(share: number, look = "", marks: readonly number[] = []): TemplateResult {
    const along = (fraction: number) => `${100 * Math.max(0, Math.min(1, fraction || 0))}%`;
    return html`
        <span class="bar ${look}" aria-hidden="true">
            <i style="width: ${along(share)}"></i>
            ${marks.map(
                (mark) => html`
                    <b style="left: ${along(mark)}"></b>
                `,
            )}
        </span>
    `;
}

export function barRow(label: unknown, share: number, figure: unknown, look = ""): TemplateResult {
    return html`
        <div class="bar-row">
            <span>${label}</span>
            ${bar(share, look)}
            <span class="figure">${figure}</span>
        </div>
    `;
}

export function card(title: string, body: unknown, look = ""): TemplateResult {
    return html`
        <section class="card ${look}" aria-label=${title}>
            <h3>${title}</h3>
            ${body}
        </section>
    `;
}

export function chooser(
    label: string,
    names: readonly string[],
    chosen: string,
    choose: (name: string) => void,
    labelOf = (name: string) => name,
): TemplateResult {
    return html`
        <select aria-label=${label} @change=${then((event) => choose((event.target as HTMLSelectElement).value))}>
            ${names.map(
                (name) => html`
                    <option .value=${name} .selected=${name === chosen}>${labelOf(name)}</option>
                `,
            )}
        </select>
    `;
}

export function download(name: string, contents: string | Uint8Array): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([contents as BlobPart]));
    link.download = name;
    link.click();
    URL.revokeObjectURL(link.href);
}
