import type { Diagnostic } from "steelyard";

import { Level } from "./board/level.js";
import { Editor } from "./edit/editor.js";
import { Painter } from "./edit/painter.js";
import { Play } from "./play/play.js";
import { FIRST_EXAMPLE, example } from "./projects/examples.js";
import { type Project, blurbOf, roomNameOf } from "./projects/project.js";
import { forget, idFor, keepSetting, store, stored } from "./projects/storage.js";
import { Proof } from "./prove/proof.js";
import { redraw } from "./redraw.js";
import { Watch } from "./watch/watch.js";
import type { Loaded } from "./work/jobs.js";
import { Runner } from "./work/runner.js";

/** The milliseconds after the last change at which the text is stored and loaded. */
const TYPING_PAUSE = 250;

/** The project that is open, and all that follows from its text. */
export class Workspace {
    id = "";
    project: Project = { main: "", files: {} };
    /** Of the last text that loaded. */
    stage: Play | Watch | undefined;
    /** How many times a project has been opened. */
    opened = 0;
    isLoading = true;
    isStored = true;
    diagnostics: readonly Diagnostic[] = [];
    readonly proof = new Proof();
    readonly editor = new Editor((path, text) => {
        this.painter.read(text);
        this.change({ ...this.project, files: { ...this.project.files, [path]: text } });
    });
    readonly painter = new Painter((text, continues) => this.editor.rewrite(text, continues));
    readonly #loader = new Runner("load");
    #timer: number | undefined;
    #lastStored = "";

    /** An id that names nothing opens the first example. */
    open(id: string, project = stored(id) ?? example(id)): void {
        if (!project) {
            this.open(FIRST_EXAMPLE);
            return;
        }
        this.flush();
        [this.id, this.project, this.diagnostics, this.isStored] = [id, project, [], true];
        this.#lastStored = JSON.stringify(stored(id));
        this.opened++;
        keepSetting("open", id);
        this.#setStage(undefined);
        this.editor.clear();
        this.showFile(project.main);
        this.load();
    }

    /** Of a project from a link or from files. */
    adopt(project: Project): void {
        this.flush();
        const id = idFor(project);
        this.open(id, project);
        this.#store();
    }

    /** Drops the edits to an example, or the whole of any other project. */
    discard(): void {
        this.flush();
        forget(this.id);
        this.open(this.id);
    }

    showFile(path: string): void {
        const text = this.project.files[path];
        if (text === undefined || path === this.editor.path) return;
        this.editor.show(path, text);
        this.editor.underline(this.diagnostics);
        this.painter.forget();
        this.painter.read(text);
        this.#teachPainter();
    }

    change(project: Project): void {
        this.project = project;
        this.isLoading = true;
        this.#loader.cancel();
        this.proof.set({ kind: "checking", states: 0 });
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => {
            this.flush();
            this.load();
        }, TYPING_PAUSE);
        redraw();
    }

    /** Stores any change that is waiting. */
    flush(): void {
        if (this.#timer === undefined) return;
        clearTimeout(this.#timer);
        this.#timer = undefined;
        // Another tab has changed it, so this one carries on with a copy.
        if (JSON.stringify(stored(this.id)) !== this.#lastStored) keepSetting("open", (this.id = idFor(this.project)));
        this.#store();
    }

    load(): void {
        this.isLoading = true;
        this.proof.set({ kind: "checking", states: 0 });
        this.#loader.start(this.project, {
            done: (loaded) => this.#take(loaded),
            failed: (message) => {
                this.#take({
                    diagnostics: [{ file: this.project.main, line: 0, column: 0, message }],
                    isProvable: false,
                });
            },
        });
        redraw();
    }

    #store(): void {
        if (JSON.stringify(this.project) === JSON.stringify(example(this.id))) forget(this.id);
        else this.isStored = store(this.id, this.project);
        this.#lastStored = JSON.stringify(stored(this.id));
    }

    #take({ diagnostics, blueprint, isProvable }: Loaded): void {
        this.isLoading = false;
        this.diagnostics = diagnostics;
        this.editor.underline(diagnostics);
        if (diagnostics.length > 0) {
            this.proof.set({ kind: "errors", diagnostics });
            return;
        }
        if (!isProvable) this.proof.set({ kind: "unprovable" });
        else if (this.proof.state.kind === "checking") this.proof.start(this.project);

        const level = blueprint && new Level(blueprint);
        const lessonOf = (room: string) =>
            blurbOf(Object.entries(this.project.files).find(([path]) => roomNameOf(path) === room)?.[1]);
        this.#setStage(level && (level.blueprint.isWorld ? new Watch(level) : new Play(level, lessonOf)));
        this.#teachPainter();
    }

    #teachPainter(): void {
        const { path } = this.editor;
        if (this.stage && this.painter.hasMap)
            this.painter.learn(this.stage.level, path === this.project.main ? undefined : roomNameOf(path));
    }

    #setStage(stage: Play | Watch | undefined): void {
        this.stage?.dispose();
        this.stage?.level.room.dispose();
        this.stage = stage;
    }
}
