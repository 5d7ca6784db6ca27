import type { Diagnostic, Failure, Status } from "./generated/types.js";

/** What a call throws when it fails. It has then changed nothing, unless the fault was a callback's. */
export class SteelyardError extends Error implements Failure {
    override readonly name = "SteelyardError";
    readonly status: Status;
    /** One word to translate, such as "not_carried" or "damaged". */
    readonly reason: string | undefined;
    /** Of bad content. */
    readonly diagnostics: readonly Diagnostic[];

    constructor(failure: Failure) {
        super(failure.message);
        this.status = failure.status;
        this.reason = failure.reason;
        this.diagnostics = failure.diagnostics;
    }
}

export function fail(status: Status, message: string): never {
    throw new SteelyardError({ status, message, diagnostics: [] });
}
