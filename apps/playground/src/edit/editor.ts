import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Diagnostic } from "steelyard";

import { offsetOf, underlineOf } from "./underlines.js";

/** The text of one file at a time. Each file keeps its own history until `clear`. */
export class Editor {
    path = "";
    readonly #view = new EditorView();
    readonly #states = new Map<string, EditorState>();

    constructor(private readonly onChange: (path: string, text: string) => void) {}

    get element(): HTMLElement {
        return this.#view.dom;
    }

    clear(): void {
        this.#states.clear();
        this.path = "";
    }

    show(path: string, text: string): void {
        this.#states.set(this.path, this.#view.state);
        this.path = path;
        this.#view.setState(this.#states.get(path) ?? this.#newState(path, text));
    }

    /** As one small change, so that the cursor and the history stay as they are. One undo takes back all that `continues`. */
    rewrite(text: string, continues: boolean): void {
        const old = this.#view.state.doc.toString();
        let from = 0;
        let kept = 0;
        while (from < old.length && old[from] === text[from]) from++;
        while (from + kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
        this.#view.dispatch({
            changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
            // The history always joins what is being composed to the change before it.
            ...(continues ? { userEvent: "input.type.compose" } : { annotations: isolateHistory.of("before") }),
        });
    }

    undo(): void {
        undo(this.#view);
    }

    underline(diagnostics: readonly Diagnostic[]): void {
        const { state } = this.#view;
        const own = diagnostics.filter(({ file }) => file === this.path);
        this.#view.dispatch(
            setDiagnostics(
                state,
                own.map((diagnostic) => underlineOf(state.doc, diagnostic)),
            ),
        );
    }

    goTo(line: number, column?: number): void {
        this.#view.dispatch({
            selection: { anchor: offsetOf(this.#view.state.doc, line, column) },
            scrollIntoView: true,
        });
        this.#view.focus();
    }

    #newState(path: string, doc: string): EditorState {
        return EditorState.create({
            doc,
            extensions: [
                lineNumbers(),
                lintGutter(),
                history(),
                drawSelection(),
                highlightActiveLine(),
                keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
                path.endsWith(".toml") ? [StreamLanguage.define(toml), syntaxHighlighting(classHighlighter)] : [],
                EditorView.contentAttributes.of({ "aria-label": path }),
                EditorView.updateListener.of(({ docChanged, state }) => {
                    if (docChanged) this.onChange(path, state.doc.toString());
                }),
            ],
        });
    }
}
