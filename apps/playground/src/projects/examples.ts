import type { Project } from "./project.js";

const ROOT = "../../../../examples/";
// The town's 100,000 characters are more than the playground shows, and the twelve coins take long to prove here.
const texts = import.meta.glob<string>(
    ["../../../../examples/{rooms,rules,zones,worlds,faulty}/**/*.{toml,xsb}", "!**/{factory,town,twelve-coins}.toml"],
    { query: "?raw", import: "default", eager: true },
);
const paths = Object.keys(texts).map((path) => path.slice(ROOT.length));

export const FIRST_EXAMPLE = "rooms/scale-sanctum.toml";
export const SCHOOL = "zones/teaching/zone.toml";

const inFolder = (folder: string) =>
    paths.filter((path) => path.startsWith(folder) && !path.includes("/", folder.length));

/** The examples' ids, which are their paths. */
export const SHELVES: readonly (readonly [title: string, ids: readonly string[]])[] = [
    ["Start here", [SCHOOL, FIRST_EXAMPLE, "rooms/tiled-vault.toml", "worlds/household.toml"]],
    ["Rooms", [...inFolder("rooms/"), "zones/heavy-key/zone.toml"]],
    ["Puzzle rules", inFolder("rules/")],
    ["Worlds and stories", inFolder("worlds/")],
    ["Faulty on purpose", inFolder("faulty/")],
];

export function example(id: string): Project | undefined {
    const text = texts[ROOT + id];
    if (text === undefined) return undefined;
    const folder = id.slice(0, id.lastIndexOf("/") + 1);
    const others = id.startsWith("zones/") ? inFolder(folder) : /^packs/m.test(text) ? inFolder(`${folder}packs/`) : [];
    const files = [id, ...others].map((path) => [path.slice(folder.length), texts[ROOT + path] ?? ""] as const);
    return { main: id.slice(folder.length), files: Object.fromEntries(files) };
}
