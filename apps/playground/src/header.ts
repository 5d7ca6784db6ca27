import { type TemplateResult, html, nothing } from "lit-html";

import { galleryView } from "./projects/gallery.js";
import { LINK_MARK, linkTo, projectIn } from "./projects/link.js";
import { keepSetting, setting } from "./projects/storage.js";
import { projectOf } from "./projects/upload.js";
import { redraw } from "./redraw.js";
import { button, download, then } from "./widgets.js";
import { messageOf } from "./words.js";
import type { Workspace } from "./workspace.js";

const VERDICT_SIGNS: Partial<Record<string, string>> = { ok: "✓", checking: "…", undecided: "?", unchecked: "–" };

/** The bar at the top of the page, with its dialog: the ways in and out of the workspace. */
export class Header {
    #dialog: { title: string; body: () => unknown } | undefined;

    constructor(
        private readonly workspace: Workspace,
        private readonly showProof: () => void,
    ) {
        document.documentElement.style.colorScheme = setting("theme") ?? "";
    }

    /** Opens the project in the page's address, if there is one. The address is then cleared, so that a reload keeps edits. */
    async followLink(): Promise<void> {
        if (location.hash.length <= 1) return;
        const project = location.hash.startsWith(LINK_MARK) ? await projectIn(location.hash) : undefined;
        history.replaceState(null, "", location.pathname + location.search);
        if (project) this.workspace.adopt(project);
        else
            this.#say(
                "That link cannot be opened",
                "It may have been cut short when it was copied, or hold more than 8 MiB.",
            );
    }

    view(): TemplateResult {
        const { proof, editor, project } = this.workspace;
        const verdict = html`
            <span aria-hidden="true">${VERDICT_SIGNS[proof.verdict] ?? "✕"}</span>
            <span data-testid="verdict" role="status">${proof.verdict}</span>
        `;
        const open = (id: string) => {
            this.workspace.open(id);
            this.#element()?.close();
        };
        return html`
            <header>
                <h1>
                    <img src="icon.svg" alt="" />
                    Steelyard
                </h1>
                ${button(verdict, this.showProof, { look: `verdict ${proof.verdict}` })}
                <nav class="row" aria-label="Project">
                    ${button("Examples", () => this.#show("Examples", () => galleryView(open)), { look: "primary" })}
                    ${button("Open", () => document.querySelector<HTMLInputElement>("input[type=file]")?.click())}
                    ${button("Download", () => download(editor.path.replace(/.*\//, ""), project.files[editor.path] ?? ""))}
                    ${button("Share", () => this.#share())}
                    ${button("◐", switchTheme, { name: "Switch between light and dark" })}
                    <input
                        type="file"
                        multiple
                        hidden
                        accept=".toml,.xsb,.sok,.txt"
                        @change=${(event: Event) => this.#upload(event.target as HTMLInputElement)}
                    />
                </nav>
            </header>
            <dialog aria-label=${this.#dialog?.title ?? nothing} @close=${then(() => (this.#dialog = undefined))}>
                <div class="split">
                    <h2>${this.#dialog?.title}</h2>
                    ${button("Close", () => this.#element()?.close())}
                </div>
                ${this.#dialog?.body()}
            </dialog>
        `;
    }

    #element(): HTMLDialogElement | null {
        return document.querySelector("dialog");
    }

    #show(title: string, body: () => unknown): void {
        this.workspace.flush();
        this.#dialog = { title, body };
        redraw();
        queueMicrotask(() => this.#element()?.showModal());
    }

    #say(title: string, text: string): void {
        this.#show(
            title,
            () => html`
                <p>${text}</p>
            `,
        );
    }

    async #upload(input: HTMLInputElement): Promise<void> {
        const files = [...(input.files ?? [])];
        input.value = "";
        try {
            if (files.length > 0) this.workspace.adopt(await projectOf(files));
        } catch (error) {
            this.#say("That cannot be opened", messageOf(error));
        }
    }

    async #share(): Promise<void> {
        const link = await linkTo(this.workspace.project);
        let label = "Copy";
        const copy = async () => {
            try {
                await navigator.clipboard.writeText(link);
                label = "Copied";
            } catch {
                label = "Select the link, and copy it";
            }
            redraw();
        };
        this.#show(
            "Share",
            () => html`
                <p>The link holds the whole text. Nothing is sent anywhere.</p>
                <div class="row">
                    <input
                        readonly
                        aria-label="Link"
                        .value=${link}
                        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
                    />
                    ${button(label, copy)}
                </div>
            `,
        );
    }
}

function switchTheme(): void {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
        ? style.colorScheme === "dark"
        : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    keepSetting("theme", style.colorScheme);
}
