import type { CheckResult, Diagnostic } from "steelyard";

import type { Project } from "../projects/project.js";
import type { Progress } from "../work/jobs.js";
import { Runner } from "../work/runner.js";

export type ProofState =
    | ({ readonly kind: "checking" } & Progress)
    | { readonly kind: "done"; readonly result: CheckResult; readonly seconds: number }
    /** It was cancelled, or the library failed. */
    | { readonly kind: "stopped"; readonly why: string }
    | { readonly kind: "errors"; readonly diagnostics: readonly Diagnostic[] }
    | { readonly kind: "unprovable" };

/** What is known of the text as it is now. An edit drops it at once, so an old "ok" is never shown. */
export class Proof {
    state: ProofState = { kind: "checking", states: 0 };
    readonly #runner = new Runner("prove");

    get verdict(): string {
        const { state } = this;
        return state.kind === "done"
            ? state.result.verdict
            : { checking: "checking", stopped: "undecided", errors: "error", unprovable: "unchecked" }[state.kind];
    }

    set(state: ProofState): void {
        this.#runner.cancel();
        this.state = state;
    }

    start(project: Project): void {
        const start = performance.now();
        this.state = { kind: "checking", states: 0 };
        this.#runner.start(project, {
            progressed: (progress) => (this.state = { kind: "checking", ...progress }),
            done: (result) => (this.state = { kind: "done", result, seconds: (performance.now() - start) / 1000 }),
            failed: (message) => (this.state = { kind: "stopped", why: `The check failed: ${message}.` }),
        });
    }
}
