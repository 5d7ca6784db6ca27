import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { chromium } from "@playwright/test";
import { World, loadRoom } from "steelyard/tools";

const text = await readFile(new URL("../../../examples/rooms/scale-sanctum.toml", import.meta.url), "utf8");
const importMap = `<script type="importmap">{ "imports": { "steelyard": "/index.js", "steelyard/tools": "/tools.js" } }</script>`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(() => browser.close());

// An element's id or name becomes a global. These are all that the package and Emscripten's code look for.
const GLOBALS = ["process", "module", "require", "Module", "Browser", "importScripts", "readline", "currentScript"];

const pages = {
    "nothing else": "",
    "an element whose id is process": `<section id="process"></section>`,
    "a form named process": `<form name="process"><input name="versions"><input name="node"></form>`,
    "a frame of another origin named process": `<iframe name="process" sandbox srcdoc="text"></iframe>`,
    "a stand-in for process": `<script>window.process = { env: {}, versions: { node: "20.0.0" } };</script>`,
    "an image named after each global": GLOBALS.map((name) => `<img id="${name}" name="${name}">`).join(""),
};

for (const [contents, markup] of Object.entries(pages)) {
    test(`a page with no bundler and ${contents} gives the hash that Node.js does`, async () => {
        const tab = await browser.newPage();
        await tab.route("**/*", (route) => {
            const { pathname } = new URL(route.request().url());
            if (pathname === "/") return route.fulfill({ contentType: "text/html", body: importMap + markup });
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
        await assert.rejects(
            tab.evaluate(async () => (await import("steelyard/tools")).loadRoom("a.toml")),
            /a browser has no disk/,
        );
    });
}
