// Loads a room, proves it, and plays the checker's solution as a game would.
import { World, check, loadRoom } from "steelyard/tools";

const room = loadRoom(process.argv[2] ?? "room.toml");
const { verdict, solution } = check(room);
console.log(`${room.name}: ${verdict}`);

const world = new World(room);
for (const command of solution?.commands ?? []) {
    world.apply(command);
    console.log(command);
    for (const { kind, name, flag } of world.events()) {
        if (kind === "scale_changed") console.log(`  the scale shows ${world.readout(name).text}`);
        if (kind === "door_changed") console.log(`  ${name} ${flag ? "opens" : "closes"}`);
    }
}
console.log(world.status === "won" ? "won" : "not yet");
