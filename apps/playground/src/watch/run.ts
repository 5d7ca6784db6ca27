import { type Choice, type Deed, Replay, World, describeDeeds, describeRefusal } from "steelyard/tools";

import type { Level } from "../board/level.js";
import { redraw } from "../redraw.js";

/** The recording and the chronicle grow with each tick. */
export const LONGEST_RUN = 200_000;
/** The milliseconds of each frame that ticks may take. */
const FRAME_BUDGET = 10;
const MEASURE_OVER = 500;

export interface Entry extends Deed {
    readonly tick: number;
}

/** A world that runs in real time. It is recorded, so any past tick can be shown. */
export class Run {
    readonly live: World;
    readonly chronicle: Entry[] = [];
    /** In ticks a second: what is asked for, and what was lately reached. */
    speed = 8;
    reached = 0;
    notice = "";
    #past: World | undefined;
    #replay: Replay | undefined;
    #frame: number | undefined;
    readonly #characters: string[];

    constructor(readonly level: Level) {
        this.live = new World(level.room);
        this.live.record();
        this.#characters = level.actors.slice(level.players.length);
    }

    get shown(): World {
        return this.#past ?? this.live;
    }

    get isRunning(): boolean {
        return this.#frame !== undefined;
    }

    get isOver(): boolean {
        return this.shown.status !== "playing" || this.shown.tick >= LONGEST_RUN;
    }

    play(): void {
        this.scrub(this.live.tick);
        if (this.isOver) return;
        let [last, owed] = [performance.now(), 0];
        let mark = { time: last, tick: this.live.tick };
        const frame = () => {
            const now = performance.now();
            owed = Math.min(owed + (this.speed * Math.max(now - last, 1)) / 1000, this.speed / 4 + 1);
            last = now;
            this.#frame = requestAnimationFrame(frame);
            if (owed < 1) return;
            for (; owed >= 1 && this.isRunning && performance.now() - now < FRAME_BUDGET; owed--) this.step();
            if (now - mark.time >= MEASURE_OVER) {
                this.reached = (1000 * (this.live.tick - mark.tick)) / (performance.now() - mark.time);
                mark = { time: performance.now(), tick: this.live.tick };
            }
            redraw();
        };
        this.reached = 0;
        this.#frame = requestAnimationFrame(frame);
    }

    pause(): void {
        if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
        this.#frame = undefined;
    }

    /** It pauses for a new prompt, and at the end. */
    step(commands: readonly string[] = []): void {
        const prompts = () =>
            this.level.players.length > 0 ? this.live.prompts().filter(({ name }) => name).length : 0;
        const before = commands.length > 0 ? 0 : prompts();
        this.live.step(commands);
        this.notice = "";
        this.#note();
        if (prompts() > before || this.isOver) this.pause();
    }

    /** A player's command, after which time goes on. */
    give(command: string): void {
        if (!this.#allows(command)) return;
        this.play();
        this.step([command]);
    }

    edit(command: string): void {
        if (!this.#allows(command)) return;
        this.live.edit(command);
        this.#note(1);
    }

    scrub(tick: number): void {
        this.pause();
        this.#past?.dispose();
        this.#past = tick < this.live.tick ? this.#recorded().worldAt(tick) : undefined;
    }

    /** Drops all that came after the tick that is shown. */
    branch(): void {
        const { tick } = this.shown;
        this.live.restore(this.shown.save());
        this.chronicle.length = this.chronicle.findLastIndex((entry) => entry.tick <= tick) + 1;
        this.scrub(tick);
        this.#forgetReplay();
    }

    /** The decision behind what a character is doing, as it was made. */
    why(actor: string): Choice {
        return this.#recorded().why(actor, this.shown.tick) ?? this.shown.why(actor);
    }

    dispose(): void {
        this.scrub(Infinity);
        this.#forgetReplay();
        this.live.dispose();
    }

    #allows(command: string): boolean {
        const objection = this.#past ? "the past is being shown" : describeRefusal(this.live, command);
        const isAllowed = !this.#past && this.live.preview(command).ok;
        if (!isAllowed) this.pause();
        this.notice = isAllowed ? "" : `You cannot ${command}: ${objection ?? ""}.`;
        return isAllowed;
    }

    /** An edit is recorded with the tick after it. */
    #note(delay = 0): void {
        const tick = this.live.tick + delay;
        for (const deed of describeDeeds(this.live, this.#characters)) this.chronicle.push({ ...deed, tick });
        this.#forgetReplay();
    }

    #recorded(): Replay {
        return (this.#replay ??= Replay.read(this.live.replay()));
    }

    #forgetReplay(): void {
        this.#replay?.dispose();
        this.#replay = undefined;
    }
}
