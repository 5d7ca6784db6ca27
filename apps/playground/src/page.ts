import { type TemplateResult, html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { Header } from "./header.js";
import { Play } from "./play/play.js";
import { FIRST_EXAMPLE, SCHOOL, example } from "./projects/examples.js";
import { isCollection, stemOf, titleOf } from "./projects/project.js";
import { type ProofActions, proofView } from "./prove/proof-view.js";
import { redraw } from "./redraw.js";
import { button, download, then } from "./widgets.js";
import { capitalised } from "./words.js";
import type { Workspace } from "./workspace.js";

type Pane = "edit" | "stage" | "prove";

/** The three panes. A narrow screen shows one at a time. */
export class Page {
    readonly header: Header;
    #pane: Pane = "stage";
    #isPainting = false;
    #isStageAlone = false;
    #opened = 0;

    constructor(private readonly workspace: Workspace) {
        this.header = new Header(workspace, () => this.#show("prove"));
    }

    /** Keys go to the stage, unless they are for a field, a dialog or the browser. */
    press(event: KeyboardEvent): void {
        const isElsewhere = (event.target as Element).closest("input, select, dialog, .cm-editor") !== null;
        if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
        if (this.#showsPainter()) {
            if (event.key.toLowerCase() === "z") this.workspace.editor.undo();
        } else if (this.workspace.stage?.press(event)) {
            event.preventDefault();
            redraw();
        }
    }

    view(): TemplateResult {
        const { stage, proof, opened, isLoading } = this.workspace;
        // A world needs the room, so it opens with its text hidden.
        if (opened !== this.#opened && !isLoading) {
            this.#opened = opened;
            this.#isStageAlone = stage?.level.blueprint.isWorld ?? false;
            this.#isPainting = false;
        }
        const tab = (pane: Pane, label: string) =>
            button(label, () => this.#show(pane), { isPressed: this.#pane === pane });
        return html`
            ${this.header.view()}
            <main data-pane=${this.#pane} class=${this.#isStageAlone ? "stage-alone" : ""}>
                <section class="pane edit" aria-label="Edit">${this.#editPane()}</section>
                <section class="pane prove" aria-label="Prove">
                    <div class="pane-head"><h2>Proof</h2></div>
                    <div class="pane-body">${proofView(proof.state, this.#proofActions())}</div>
                </section>
                <section class="pane stage" aria-label="Stage">${this.#stagePane()}</section>
            </main>
            <nav class="tabs" aria-label="Panes">
                ${tab("edit", "Edit")}${tab("stage", stage?.level.blueprint.isWorld ? "Watch" : "Play")}${tab("prove", "Prove")}
            </nav>
        `;
    }

    #show(pane: Pane): void {
        this.#pane = pane;
        if (pane !== "stage") this.#isStageAlone = false;
    }

    #showsPainter(): boolean {
        return this.#isPainting && this.workspace.painter.hasMap;
    }

    #proofActions(): ProofActions {
        const { workspace } = this;
        return {
            play: (trace) => {
                this.#show("stage");
                this.#isPainting = false;
                if (workspace.stage instanceof Play) workspace.stage.game.follow(trace);
            },
            goTo: (file, line, column) => {
                this.#show("edit");
                workspace.showFile(file);
                // The editor may be hidden until the page has been drawn.
                requestAnimationFrame(() => workspace.editor.goTo(line, column));
            },
            cancel: () => workspace.proof.set({ kind: "stopped", why: "The check was cancelled." }),
            retry: () => workspace.load(),
        };
    }

    #editPane(): TemplateResult {
        const { workspace } = this;
        const { project, editor, id } = workspace;
        const original = example(id);
        const isEdited =
            !original || Object.entries(project.files).some(([path, text]) => original.files[path] !== text);
        const discard = () => {
            if (confirm(original ? "Drop your edits to this example?" : `Delete ${id} from this browser?`))
                workspace.discard();
        };
        const setLevel = then((event) =>
            workspace.change({ ...project, level: Math.floor((event.target as HTMLInputElement).valueAsNumber) || 1 }),
        );
        return html`
            <div class="pane-head">
                <div class="row files">
                    ${Object.keys(project.files).map((path) => button(path, () => workspace.showFile(path), { isPressed: path === editor.path }))}
                </div>
                ${
                    isCollection(project)
                        ? html`
                              <label>
                                  Level
                                  <input
                                      type="number"
                                      min="1"
                                      .value=${String(project.level ?? 1)}
                                      @input=${setLevel}
                                  />
                              </label>
                          `
                        : nothing
                }
                ${isEdited ? button(original ? "Revert" : "Delete", discard, { look: "link" }) : nothing}
            </div>
            ${
                workspace.isStored
                    ? nothing
                    : html`
                          <p class="notice refusal" role="alert">
                              This browser will not store your work. Download it to keep it.
                          </p>
                      `
            }
            ${editor.element}
        `;
    }

    #stagePane(): TemplateResult {
        const { workspace } = this;
        const { stage, project, painter, diagnostics } = workspace;
        const isPainting = this.#showsPainter();
        const absence = workspace.isLoading
            ? "Loading…"
            : diagnostics.length > 0
              ? "Mend the errors in the text to see it here."
              : "This has too many actors, objects or areas to show here. Use the steelyard program.";
        const goal = stage?.level.goal.join(", ").replace(/`(.*?)`/g, "“$1”");
        return html`
            <div class="pane-head">
                <h2>${stage?.level.name ?? titleOf(project)}</h2>
                <span class="faint goal" title=${goal ?? ""}>${goal && capitalised(goal)}</span>
                <div class="row">
                    ${workspace.id === FIRST_EXAMPLE ? button("New here? Learn the scales", () => workspace.open(SCHOOL), { look: "link" }) : nothing}
                    ${isPainting ? button("Undo", () => workspace.editor.undo(), { key: "Z" }) : nothing}
                    ${painter.hasMap ? button("Paint", () => (this.#isPainting = !isPainting), { isPressed: isPainting }) : nothing}
                    ${stage && !isPainting ? button("Save replay", () => download(`${stemOf(project.main)}.replay`, stage.replay())) : nothing}
                    ${button(this.#isStageAlone ? "Show text" : "Hide text", () => (this.#isStageAlone = !this.#isStageAlone), { look: "desktop" })}
                </div>
            </div>
            ${
                stage && diagnostics.length > 0
                    ? html`
                          <p class="notice refusal">
                              ${isPainting ? capitalised(diagnostics[0]?.message ?? "") : "The text has errors, so this is the last version that loaded."}
                          </p>
                      `
                    : nothing
            }
            ${
                isPainting
                    ? painter.view()
                    : stage
                      ? keyed(stage, stage.view())
                      : html`
                            <p class="pane-body faint">${absence}</p>
                        `
            }
        `;
    }
}
