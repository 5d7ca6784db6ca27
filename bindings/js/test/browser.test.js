import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { chromium } from "@playwright/test";
import { World, loadRoom } from "steelyard/tools";

const text = await readFile(new URL("../../../examples/rooms/scale-sanctum.toml", import.meta.url), "utf8");
const page = `<script type="importmap">{ "imports": { "steelyard": "/index.js", "steelyard/tools": "/tools.js" } }</script>`;

test("a browser with no bundler gives the hash that Node.js does", async (context) => {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    context.after(() => browser.close());
    const tab = await browser.newPage();
    await tab.route("**/*", (route) => {
        const { pathname } = new URL(route.request().url());
        if (pathname === "/") return route.fulfill({ contentType: "text/html", body: page });
        const contentType = pathname.endsWith(".wasm") ? "application/wasm" : "text/javascript";
        return route.fulfill({ contentType, path: new URL(`../dist${pathname}`, import.meta.url).pathname });
    });
    await tab.goto("http://localhost/");

    const room = loadRoom("a.toml", { files: { "a.toml": text } });
    const world = new World(room);
    world.apply("take large");
    const inBrowser = await tab.evaluate(
        async ([cooked, text]) => {
            const { Room, World } = await import("steelyard");
            const world = new World(Room.readCooked(Uint8Array.from(cooked)));
            world.apply("take large");
            const { check, parseRoom } = await import("steelyard/tools");
            return [world.hash, check(parseRoom(text)).verdict];
        },
        [[...room.cook()], text],
    );
    assert.deepEqual(inBrowser, [world.hash, "ok"]);
});
