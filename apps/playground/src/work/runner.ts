import { redraw } from "../redraw.js";
import type { Jobs, Progress, Reply } from "./jobs.js";

interface Listeners<Result> {
    done(result: Result): void;
    failed(message: string): void;
    progressed?(progress: Progress): void;
}

/** Runs one kind of job in a worker of its own. A job that is cancelled or replaced is never heard from again. */
export class Runner<Job extends keyof Jobs> {
    #worker: Worker | undefined;
    #isBusy = false;

    constructor(readonly job: Job) {}

    start(input: Parameters<Jobs[Job]>[0], listeners: Listeners<ReturnType<Jobs[Job]>>): void {
        this.cancel();
        const worker = (this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
        const hear = (reply: Reply) => {
            if (worker !== this.#worker) return;
            if ("states" in reply) {
                listeners.progressed?.(reply);
            } else if ("result" in reply) {
                this.#isBusy = false;
                listeners.done(reply.result as ReturnType<Jobs[Job]>);
            } else {
                this.cancel();
                listeners.failed(reply.failure);
            }
            redraw();
        };
        worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
        worker.onerror = () => hear({ failure: "the library could not be started" });
        this.#isBusy = true;
        worker.postMessage([this.job, input]);
    }

    cancel(): void {
        if (!this.#isBusy) return;
        this.#worker?.terminate();
        this.#worker = undefined;
        this.#isBusy = false;
    }
}
