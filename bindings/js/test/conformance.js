// The conformance script's interpreter in JavaScript.

import { readFileSync } from "node:fs";

import { Catalog, Inventory, Minds, RouteGrid, ScaleSet, Session, SteelyardError, World } from "steelyard";
import { check, loadCast, loadRoom } from "steelyard/tools";

const items = [];
let bag, scales, world, saved;

const parts = (fraction) => Math.round(fraction * 10_000);
const bagState = () => `load ${bag.load} of ${bag.hardLimit}, ${bag.burden}, speed ${parts(bag.speed)}`;
const state = (which = world) => `tick ${which.tick}, hash ${which.hash}`;

function outcome(action) {
    try {
        return action() ?? "ok";
    } catch (error) {
        if (error instanceof SteelyardError) return "refused";
        throw error;
    }
}

const requests = {
    item: (name, weight) =>
        outcome(() => {
            new Catalog([...items, { name, weight }]).dispose();
            items.push({ name, weight });
        }),
    bag(capacity, hardLimitPercent) {
        bag = new Inventory(new Catalog(items), { capacity, hardLimitPercent });
        return bagState();
    },
    take(item, count) {
        const { moved, left } = outcome(() => bag.take(item, count));
        return `${moved === undefined ? "refused" : `moved ${moved}, left ${left}`}, ${bagState()}`;
    },
    put: (item, count) => `${outcome(() => bag.put(item, count))}, ${bagState()}`,
    capacity(capacity) {
        bag.setCapacity(capacity);
        return bagState();
    },
    scale(target) {
        scales = new ScaleSet({ pans: [{ name: "plate" }], scales: [{ name: "gauge", pan: "plate", target }] });
        return "ok";
    },
    drop(entity, weight) {
        scales.describe(entity, { weight });
        return scales.touch(entity, 0, "plate") ? "ok" : "refused";
    },
    moving: (entity, flag) => (scales.setMoving(entity, flag !== 0) ? "ok" : "refused"),
    advance(time) {
        const events = scales.advance(time).length;
        const { live, settled, isOn } = scales.view("gauge");
        return `${events} events, live ${live.text}, settled ${settled.text}, ${isOn ? "on" : "off"}, hash ${settled.stateHash}`;
    },
    world: (path, seed) => state((world = new World(loadRoom(path), seed))),
    apply: (...words) => `${world.apply(words.join(" ")).ok ? "ok" : "refused"}, ${state()}`,
    step(ticks) {
        let events = 0;
        for (let tick = 0; tick < ticks; tick++) {
            world.step();
            events += world.events().length;
        }
        return `${events} events, ${state()}`;
    },
    positions() {
        const { x, y } = world.positions();
        return Array.from(x, (_, actor) => `${x[actor]},${y[actor]}`).join(" ");
    },
    why(actor) {
        const { candidates } = world.why(actor);
        const { offer, object, score, gains } = candidates[0];
        return `${offer} at ${object} scores ${parts(score)} for ${gains[0].need}, of ${candidates.length}`;
    },
    choose(index) {
        const { command } = world.prompts()[0].options[index];
        return `${command}, ${requests.apply(command)}`;
    },
    save() {
        saved = world.save();
        return `${saved.length} bytes, sum ${saved.reduce((sum, next) => (sum * 31 + next) % 1_000_003, 0)}`;
    },
    load: (cut) => `${outcome(() => world.restore(saved.subarray(0, saved.length - cut)))}, ${state()}`,
    check() {
        const { verdict, solution, states } = check(world.room());
        return `${verdict}, solved in ${solution.actions}, ${states} states`;
    },
    minds(path, kind, pattern, ticks) {
        const minds = new Minds(loadCast(path), {}, (character, fromX, fromY, toX, toY) =>
            toX === 0 ? undefined : character + Math.abs(toX - fromX) + 7 * Math.abs(toY - fromY),
        );
        for (const x of [0, 1, 2]) {
            minds.place(kind, 4 * x, 9 - x);
            minds.addCharacter(pattern, x, 0);
        }
        let walks = 0;
        for (let tick = 0; tick < ticks; tick++) {
            walks += minds.step().filter((event) => event.kind === "walk_wanted" && minds.arrive(event.actorId)).length;
        }
        return `${walks} walks, hash ${minds.hash}`;
    },
    session(first, second, frames) {
        const peers = [0, 1].map((self) => new Session(world, { actors: [first, second], self }));
        for (let frame = 0; frame < 2 * frames; frame++) {
            const self = frame % 2;
            peers[self].submit(frame % 6 < 3 ? "walk east" : "walk south");
            peers[self].advance();
            peers[1 - self].receive(self, peers[self].packetFor(1 - self));
        }
        return state(peers[1].confirmedWorld());
    },
    carry(thingName, placeName) {
        const room = world.room();
        const [thing, to] = [room.idOf("thing", thingName), room.idOf("place", placeName)];
        world.applyCommand({ verb: "take", thing });
        world.stepCommands([{ verb: "put", thing, to }]);
        return `${world.countLying(to, thing)} lying, ${state()}`;
    },
    route(size, wallX, wallY) {
        const grid = new RouteGrid(size, size, "eight");
        grid.edit([wallX], [wallY], [0]);
        const { corners, cost } = grid.route(0, 0, size - 1, size - 1);
        return `${corners.map(({ x, y }) => `${x},${y}`).join(" ")} costs ${parts(cost)}`;
    },
};

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
    const [name, ...words] = line.split(" ");
    console.log(requests[name](...words.map((word) => (/^-?\d+$/.test(word) ? Number(word) : word))));
}
