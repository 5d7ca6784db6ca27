import { messageOf } from "../words.js";
import type { Jobs, Progress, Reply } from "./jobs.js";

const BETWEEN_REPORTS = 100;

// The library is not imported statically, since a message that came while it loaded would be lost.
const library = import("./jobs.js");

function reply(message: Reply): void {
    postMessage(message);
}

async function run(job: keyof Jobs, input: unknown): Promise<void> {
    let reported = 0;
    const report = (progress: Progress) => {
        if (performance.now() - reported < BETWEEN_REPORTS) return;
        reported = performance.now();
        reply(progress);
    };
    try {
        const jobs = (await library).jobs as Record<keyof Jobs, (input: unknown, onProgress: typeof report) => unknown>;
        reply({ result: jobs[job](input, report) });
    } catch (error) {
        reply({ failure: messageOf(error) });
    }
}

addEventListener("message", ({ data }: MessageEvent<[keyof Jobs, unknown]>) => void run(...data));
