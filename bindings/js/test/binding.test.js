// What is particular to JavaScript.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { Catalog, Inventory, Minds, Room, World, version } from "steelyard";

const early = new Catalog([{ name: "ore", weight: 5 }]);
const { Job, Loader, buildRoom, check, checkUntil, loadCast, loadRoom, parseRoom, soak } =
    await import("steelyard/tools");

const project = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const newBag = (rules) => new Inventory(new Catalog([{ name: "gemme ☃", weight: 5 }]), rules);

test("the runtime is at most 420 KB gzipped", (context) => {
    const seen = new Set(["wasm/runtime.js", "wasm/runtime.wasm", "node.js", "index.js"]);
    let size = 0;
    for (const name of seen) {
        const contents = readFileSync(project(`bindings/js/dist/${name}`));
        size += gzipSync(contents).length;
        for (const [, path] of name.startsWith("wasm/") ? [] : String(contents).matchAll(/from "(\..*)";/g)) {
            seen.add(new URL(path, `file:///${name}`).pathname.slice(1));
        }
    }
    context.diagnostic(`${size} bytes in ${seen.size} files`);
    assert.ok(seen.has("generated/classes.js"));
    assert.ok(size <= 420_000, `it is ${size} bytes`);
});

test("the version is the package's", () => {
    assert.equal(version(), JSON.parse(readFileSync(project("bindings/js/package.json"))).version);
});

test("numbers that are not whole are refused", () => {
    const bag = newBag();
    bag.take("gemme ☃", 4);
    for (const count of [1.5, NaN, -Infinity, 2 ** 60, "1", 1n]) {
        assert.throws(() => bag.take("gemme ☃", count), { name: "SteelyardError", status: "bad_argument" });
    }
    assert.throws(() => new Catalog([{ name: "dust", weight: 0.1 }]), {
        message: "items[0].weight must be a whole number, not 0.1",
    });
    assert.equal(bag.load, 20);
});

test("no limit is Infinity", () => {
    const bag = newBag();
    assert.equal(bag.take("gemme ☃", Infinity).left, Infinity);
    bag.put("gemme ☃", Infinity);
    assert.deepEqual([bag.load, bag.slots()], [0, Infinity]);
});

test("slips are named", () => {
    const bag = newBag();
    assert.throws(() => bag.put("gemme ☃"), { status: "refused", reason: "not_carried" });
    assert.throws(() => bag.take("é"), { status: "unknown_name", message: "no item named 'é'" });
    assert.throws(() => newBag({ capactiy: 3 }), /no setting named 'capactiy'/);
    assert.throws(() => new World(bag), { status: "bad_handle" });
    assert.throws(() => Room.readCooked(new Uint8Array(9)), { status: "bad_bytes" });
    bag.dispose();
    bag.dispose();
    assert.throws(() => bag.load, /disposed/);
});

test("what was made before the tools were loaded goes on working", () => {
    assert.equal(new Inventory(early).take("ore", 100).moved, 30);
});

test("content is read from the disk or from memory, with the place of each error", () => {
    const files = { "a/b.toml": readFileSync(project("examples/rooms/scale-sanctum.toml")) };
    assert.equal(
        loadRoom("a/b.toml", { files }).fingerprint,
        loadRoom(project("examples/rooms/scale-sanctum.toml")).fingerprint,
    );
    assert.throws(
        () => parseRoom("format = 1\n= 2", { path: "mine.toml" }),
        ({ diagnostics: [{ file, line }] }) => file === "mine.toml" && line === 2,
    );
    assert.throws(() => loadRoom(project("examples/rooms/crates.xsb"), 2), /options must be an object/);
    assert.throws(() => loadRoom(project("examples")), /cannot read/);
    assert.throws(() => loadRoom("a/b.toml"), { status: "bad_content" });
    assert.throws(() => loadRoom(project("examples/tiled/storeroom.tmx")), /cook this one/);
});

test("a room is built from code, and a zone from files in memory", () => {
    const entries = [
        { key: "areas", texts: ["hall"] },
        { key: "player.at", text: "hall" },
        { key: "things.gem.weight", number: 7 },
        { key: "goal.when", flag: true },
    ];
    const hall = buildRoom(entries);
    assert.equal(hall.things()[0].weight, 7);
    const files = { "res://hall.cooked": hall.cook() };
    assert.equal(parseRoom("format = 1\nrooms = ['../hall.cooked']", { path: "res://a/b.toml", files }).name, "b");
    assert.throws(() => buildRoom([...entries, { key: "né", number: 1 }]), /room:5:1: error: né: unknown key/);
});

test("the deepest nesting is an error, and does not overflow the stack", () => {
    const deep = (open, close) => open.repeat(20_000) + "1" + close.repeat(20_000);
    for (const text of [`a = ${deep("[", "]")}`, `areas = ["a"]\nplayer.at = "a"\ngoal.when = "${deep("(", ")")}"`]) {
        assert.throws(() => parseRoom(`format = 1\n${text}`), { status: "bad_content" });
    }
});

test("an exception in a callback reaches the caller", () => {
    const minds = new Minds(loadCast(project("tests/fixtures/release-1/lodge.toml")), {}, () => {
        throw new RangeError("no navmesh");
    });
    minds.place("fridge", 1, 1);
    assert.throws(() => minds.why(minds.addCharacter("lodger", 0, 0)), RangeError);
    assert.equal(minds.tick, 0);
});

/** A weak reference holds on until the task that made or read it has ended. */
async function collectGarbage() {
    await setImmediate();
    globalThis.gc();
}

test("a callback lives as long as its handle, and a handle that it refers to is collected", async () => {
    const cast = loadCast(project("tests/fixtures/release-1/lodge.toml"));
    const open = () => {
        const level = { walks: 0 };
        level.minds = new Minds(cast, {}, () => ++level.walks);
        level.minds.place("fridge", 1, 1);
        return level;
    };
    const kept = open();
    const abandoned = new WeakRef(open().minds);
    await collectGarbage();
    assert.equal(abandoned.deref(), undefined);
    kept.minds.why(kept.minds.addCharacter("lodger", 0, 0));
    assert.ok(kept.walks > 0);
});

test("a specimen has the catalog's weight unless given one", () => {
    const bag = new Inventory(new Catalog([{ name: "sword", weight: 12, isUnique: true }]));
    bag.takeSpecimen("sword", undefined, 50);
    bag.takeSpecimen("sword", 0, 50);
    assert.deepEqual([bag.load, bag.stacks()[0].state], [12, 50]);
});

test("a check reports its progress, and is undecided at its limit", () => {
    let seen = 0;
    const options = { maxStates: 400_000, reviewMoves: 0 };
    const { verdict } = check(loadRoom(project("bench/rooms/blocked-exit.toml")), options, (states) => (seen = states));
    assert.deepEqual([verdict, seen > 0], ["undecided", true]);
});

test("a loader asks for each file, so that it can be fetched", async () => {
    const loader = new Loader("worlds/household.toml", "room");
    for (let paths; (paths = loader.wanted()).length > 0;) {
        for (const path of paths) {
            const real = project(`examples/${path}`);
            if (statSync(real).isFile()) loader.addFile(path, await readFile(real));
            else loader.addFolder(path, readdirSync(real));
        }
    }
    assert.equal(loader.room().fingerprint, loadRoom(project("examples/worlds/household.toml")).fingerprint);
});

test("with no threads, a job is done as it starts and a soak gives the same", () => {
    const job = Job.startCheck(loadRoom(project("tests/rooms/pit.toml")), { threads: 4 });
    assert.deepEqual([job.progress.isDone, job.checkResult().verdict], [true, "softlock"]);
    const liar = loadRoom(project("examples/faulty/liar.toml"));
    const { findings, json } = soak(liar, { runs: 2 });
    assert.equal(findings[0].rule, "liar");
    assert.equal(Job.startSoak(liar, { runs: 2, threads: 2 }).soakResult().json, json);
});

test("a check stops when told, or when its time runs out", () => {
    const room = loadRoom(project("tests/rooms/pit.toml"));
    assert.equal(checkUntil(room, undefined, () => true).verdict, "undecided");
    const { verdict, solution, covered } = checkUntil(room, { shortest: true }, () => false);
    assert.deepEqual([verdict, solution.isShortest, covered], ["softlock", true, undefined]);
    assert.match(
        check(loadRoom(project("bench/rooms/blocked-exit.toml")), { maxMilliseconds: 1 }).text,
        /Time ran out/,
    );
});
