import { type Trace, World, describeEvents, describeRefusal } from "steelyard/tools";

import type { Level } from "../board/level.js";
import { redraw } from "../redraw.js";
import { Runner } from "../work/runner.js";

/** At full speed, in milliseconds. */
const STRIDE = { map: 130, areas: 420 };
const SLOWEST_STRIDE = 2000;
const TRACE_PAUSE = 550;
const TICK_PAUSE = 30;
const LONG_WAIT = 600;
const hinter = new Runner("hint");

export interface Notice {
    readonly text: string;
    readonly tone?: "refusal" | "hint";
}

/** One play of a room, in turns. A walk takes real time, by the walker's speed, and what is asked meanwhile waits. */
export class Game {
    world: World;
    actor: string;
    notice: Notice;
    /** The command that a hint has suggested. */
    hinted: string | undefined;
    /** While it is set, the turns so far are its first. */
    trace: Trace | undefined;
    isTracePlaying = false;
    isTimeRunning = false;
    stride = 0;
    readonly #checkpoints: number[] = [];
    /**
     * What is left of the last hint's win, while the player follows it. It is kept only if it may not be the shortest,
     * since hints from fresh searches could then lead in a circle.
     */
    #plan: readonly string[] = [];
    #seed = 0;
    #waiting: (() => void)[] = [];
    #timer: number | undefined;

    constructor(readonly level: Level) {
        this.world = new World(level.room);
        this.world.record();
        this.actor = level.players[0] ?? "";
        this.notice = {
            text: level.isMap
                ? "Walk and push with the arrow keys, or click."
                : "Click a crate and then a pan, or choose a move.",
        };
    }

    get turns(): number {
        return this.#checkpoints.length;
    }

    get isBusy(): boolean {
        return this.#timer !== undefined;
    }

    /** The line that gives a command to the actor who is being played. */
    addressed(command: string): string {
        return this.actor === this.level.players[0] || /^\w+:/.test(command) ? command : `${this.actor}: ${command}`;
    }

    /** In a zone, without the name of the room that the actor is in. */
    local(text: string): string {
        const room = /^\w+\./.exec(this.world.actor(this.actor).place ?? "")?.[0];
        return room ? text.replaceAll(room, "") : text;
    }

    /** Does it as soon as the walker has arrived. It leaves any trace, so the player carries on from there. */
    whenFree(intent: () => void): void {
        if (this.trace || this.isTimeRunning) this.halt();
        this.trace = undefined;
        this.#waiting.push(intent);
        if (!this.isBusy) this.#carryOn();
    }

    /** A refusal drops whatever else was waiting. */
    give(command: string): boolean {
        const line = this.addressed(command);
        const objection = describeRefusal(this.world, line);
        const { speed, place } = this.world.actor(this.actor);
        this.#forgetHint();
        if (!this.world.preview(line).ok) {
            this.notice = { text: `You cannot ${command}: ${objection ?? ""}.`, tone: "refusal" };
            this.#waiting = [];
            return false;
        }
        this.#checkpoints.push(this.world.checkpoint());
        this.world.apply(line);
        this.#plan = command === this.#plan[0] ? this.#plan.slice(1) : [];
        const clauses = [
            ...describeEvents(this.world, this.actor),
            ...(objection ? [`the rest stay, since ${objection}`] : []),
        ];
        this.notice = { text: clauses.length > 0 ? `${clauses.join("; ")}.` : "" };
        const hasMoved = this.world.actor(this.actor).place !== place;
        this.stride = hasMoved ? Math.min(SLOWEST_STRIDE, STRIDE[this.level.isMap ? "map" : "areas"] / speed) : 200;
        if (hasMoved) this.#pause(this.stride);
        return true;
    }

    /** A long wait that is shown tick by tick. It is one turn, and whatever is asked next cuts it short. */
    runTime(): void {
        const after = (ticks: number) => {
            this.isTimeRunning = ticks < LONG_WAIT && this.world.status === "playing";
            if (!this.isTimeRunning) return;
            this.#waiting.push(() => {
                this.world.apply(this.addressed("wait 1"));
                after(ticks + 1);
            });
            this.#pause(TICK_PAUSE);
        };
        this.whenFree(() => {
            if (this.give("wait 1") && this.#waiting.length === 0) after(1);
        });
    }

    undo(turns = 1): void {
        this.halt();
        const [checkpoint] = turns > 0 ? this.#checkpoints.splice(-turns) : [];
        if (checkpoint !== undefined) this.world.rewind(checkpoint);
        this.#plan = [];
        this.notice = { text: "" };
        this.stride = 120;
    }

    reset(): void {
        this.undo(this.turns);
        this.trace = undefined;
    }

    hint(): void {
        const say = (text: string) => (this.notice = { text, tone: "hint" });
        const suggest = (commands: readonly string[]) => {
            const walks = commands.findIndex((command) => !command.startsWith("walk"));
            this.hinted = commands[0];
            say(`Try: ${commands.slice(0, Math.min(walks < 0 ? Infinity : walks + 1, 6)).join(", ")}.`);
        };
        if (this.#plan.length > 0) {
            suggest(this.#plan);
            return;
        }
        say("Looking for a way to win…");
        hinter.start(
            { cooked: this.level.blueprint.cooked, save: this.world.save() },
            {
                done: ({ isDecided, solution }) => {
                    if (solution && !solution.isShortest) this.#plan = solution.commands;
                    if (solution?.commands.length) suggest(solution.commands);
                    else
                        say(
                            solution
                                ? "You have won already."
                                : isDecided
                                  ? "There is no way to win from here. Undo, or reset."
                                  : "No sure way to win was found.",
                        );
                },
                failed: (message) => say(`There is no hint: ${message}.`),
            },
        );
    }

    /** Starts again, and plays a trace of the checker's. */
    follow(trace: Trace): void {
        this.reset();
        if (trace.seed !== this.#seed) {
            this.world.dispose();
            this.#seed = trace.seed;
            this.world = new World(this.level.room, trace.seed);
            this.world.record();
        }
        this.trace = trace;
        this.playTrace();
    }

    playTrace(): void {
        if (this.turns === this.trace?.commands.length) this.undo(this.turns);
        this.isTracePlaying = true;
        const next = () => {
            const command = this.trace?.commands[this.turns];
            this.isTracePlaying =
                command !== undefined && this.give(command) && this.turns !== this.trace?.commands.length;
            if (!this.isTracePlaying) return;
            this.#waiting = [next];
            if (!this.isBusy) this.#pause(TRACE_PAUSE);
        };
        this.#waiting = [next];
        this.#pause(TRACE_PAUSE);
    }

    /** Shows the trace after so many of its commands. */
    seek(turns: number): void {
        this.undo(this.turns - turns);
        for (const command of this.trace?.commands.slice(this.turns, turns) ?? []) this.give(command);
        this.halt();
    }

    halt(): void {
        clearTimeout(this.#timer);
        this.#timer = undefined;
        this.#waiting = [];
        this.isTracePlaying = false;
        this.isTimeRunning = false;
        this.#forgetHint();
    }

    dispose(): void {
        this.halt();
        this.world.dispose();
    }

    #forgetHint(): void {
        hinter.cancel();
        this.hinted = undefined;
    }

    #pause(time: number): void {
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => {
            this.#timer = undefined;
            this.#carryOn();
        }, time);
    }

    #carryOn(): void {
        while (!this.isBusy && this.#waiting.length > 0) this.#waiting.shift()?.();
        redraw();
    }
}
