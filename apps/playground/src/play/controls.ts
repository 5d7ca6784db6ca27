// Turns keys and clicks into commands. Whether one is allowed is for the world to say.

import type { Direction, Outcome, Place } from "steelyard";

import { COMPASS } from "../board/directions.js";
import type { Target } from "../board/plan.js";
import { type Scene, placeOf } from "../board/scene.js";
import type { Game } from "./game.js";

export class Controls {
    /** A thing that is to be put or pushed wherever is clicked next. */
    chosen: Target | undefined;
    #facing: Direction = "south";

    constructor(private readonly game: Game) {}

    /** The commands on offer, but for the steps and pushes that the arrow keys give. */
    menu(): string[] {
        const { world, actor } = this.game;
        return world.options(actor).filter((command) => !/(walk|push) (north|east|south|west)$/.test(command));
    }

    step(direction: Direction): void {
        this.game.whenFree(() => {
            this.#facing = direction;
            const { reason } = this.#preview(`walk ${direction}`);
            // A zone's exit is taken by walking on past it.
            const exit = reason === "wall" ? this.#exitAt(this.#here()) : undefined;
            this.game.give(reason === "blocked" ? `push ${direction}` : `walk ${exit ?? direction}`);
        });
    }

    /** Takes or puts: ahead, or else underfoot, or else wherever the menu first can. */
    handle(verb: "take" | "put"): void {
        this.game.whenFree(() => {
            const commands = this.menu().filter((command) => command.replace(/^\w+: /, "").startsWith(verb));
            const ahead = commands.find((command) => command.endsWith(` ${this.#facing}`));
            const thrown = commands.find(
                (command) => this.game.level.isMap && / on (?!(north|east|south|west)$)/.test(command),
            );
            const here = this.#here();
            const isAheadBetter =
                verb === "take" || (!here?.pan && here && this.game.level.toward(here, this.#facing)?.pan);
            const underfoot = commands.find((command) => !/ (from|on) /.test(command));
            const command = thrown ?? (isAheadBetter ? (ahead ?? underfoot) : underfoot) ?? commands[0];
            if (command) this.game.give(command);
            else this.game.notice = { text: `There is nothing to ${verb} here.`, tone: "refusal" };
        });
    }

    pick(scene: Scene, target: Target): void {
        const { game, chosen } = this;
        const isBlock = game.level.things.get(target.thing ?? "")?.isBlock;
        this.chosen = undefined;
        if (
            target.thing &&
            (target.actor ?? (isBlock && !game.level.isMap)) &&
            (!chosen || chosen.place === target.place)
        ) {
            if (chosen?.thing !== target.thing) this.choose(target);
        } else if (game.level.isMap) {
            game.halt();
            this.#approach(scene, target, chosen?.thing);
        } else {
            game.whenFree(() => this.#giveInAreas(this.#inAreas(target, chosen)));
        }
    }

    choose(target: Target): void {
        this.chosen = target;
        this.game.notice = {
            text: `Now click where to ${target.actor ? "put" : "push"} ${target.thing ?? ""}.`,
            tone: "hint",
        };
    }

    #here(): Place | undefined {
        return placeOf(this.game.level, this.game.world, this.game.actor);
    }

    #preview(command: string): Outcome {
        return this.game.world.preview(this.game.addressed(command));
    }

    #exitAt(place: Place | undefined): string | undefined {
        return this.game.level.doors.find(({ from }) => from !== undefined && from === place?.name)?.to;
    }

    /** A walk from a pan goes by way of its floor, and one to where the player is comes to nothing. */
    #giveInAreas(command: string): void {
        const { game } = this;
        const here = this.#here();
        if (command === `walk ${here?.name ?? ""}`) return;
        if (here?.pan && command.startsWith("walk") && this.#preview(command).reason === "distance") {
            game.give(`walk ${here.area ?? ""}`);
            game.whenFree(() => game.give(command));
        } else {
            game.give(command);
        }
    }

    /** What a click on a pan or a pit is to put there. */
    #offering({ place, thing }: Target): string | undefined {
        const isReceptacle = place.kind === "pan" || place.kind === "pit";
        return isReceptacle && !thing ? this.game.world.carried(this.game.actor)[0]?.thing : undefined;
    }

    #inAreas(target: Target, chosen: Target | undefined): string {
        const { place, door, thing } = target;
        if (door) {
            const here = this.#here();
            return `walk ${(door.isTwoWay && here?.area === place.area ? door.from : door.to) ?? ""}`;
        }
        if (chosen?.thing && !chosen.actor) return `push ${chosen.thing} from ${chosen.place.name} to ${place.name}`;
        const offering = chosen?.thing ?? this.#offering(target);
        if (offering) return `put ${offering} on ${place.name}`;
        return thing ? `take ${thing} from ${place.name}` : `walk ${place.name}`;
    }

    #approach(scene: Scene, target: Target, chosen: string | undefined): void {
        const { game } = this;
        const offering = chosen ?? this.#offering(target);
        const route = routeTo(scene, target.place);
        if (!route) {
            // It may yet be thrown.
            if (offering) game.whenFree(() => game.give(`put ${offering} on ${target.place.name}`));
            else game.notice = { text: "There is no way there.", tone: "refusal" };
            return;
        }
        const last = route.pop();
        for (const direction of route) game.whenFree(() => game.give(`walk ${direction}`));
        const thing = game.level.things.get(target.thing ?? "");
        const exit = this.#exitAt(target.place);
        if (offering) game.whenFree(() => game.give(`put ${offering}${last ? ` on ${last}` : ""}`));
        else if (thing && !thing.isBlock)
            game.whenFree(() => game.give(`take ${thing.name}${last ? ` from ${last}` : ""}`));
        else if (last) this.step(last);
        else if (exit) game.whenFree(() => game.give(`walk ${exit}`));
    }
}

/** The shortest way from the scene's centre over free cells. The last step may be into any. */
function routeTo({ level, world, centre, places }: Scene, goal: Place): Direction[] | undefined {
    const routes = new Map<Place, Direction[]>(centre ? [[centre, []]] : []);
    for (const [place, route] of routes) {
        if (place === goal) return route;
        for (const direction of COMPASS) {
            const next = level.toward(place, direction);
            if (next && places.has(next.name) && !routes.has(next) && (next === goal || world.isFree(next.name)))
                routes.set(next, [...route, direction]);
        }
    }
    return undefined;
}
