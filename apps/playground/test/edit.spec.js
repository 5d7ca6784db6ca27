import { readFileSync } from "node:fs";

import { expect, inProject, test } from "./fixtures.js";

const sanctum = readFileSync(inProject("examples/rooms/scale-sanctum.toml"), "utf8");

test("a pit makes a softlock, whose trace is played with its fatal move marked", async ({ app, page }) => {
    await app.append('\n[pits]\nchasm = { at = "hall" }\n');
    await expect(app.verdict).toHaveText("softlock");
    await app.button(/can no longer be won/).click();
    await expect(page.locator(".trace .fatal")).toHaveText(/put medium on chasm\s+✕ fatal/);
    await expect(app.banner).toHaveText("✕ Fatal move: put medium on chasm");
    await expect(page.locator("[data-sprite=medium]")).toHaveCount(0);
    await app.button("Back").click();
    await expect(page.locator("[data-sprite=medium].carried")).toBeVisible();
    await expect(app.banner).toBeHidden();
});

test("an edit drops the old verdict at once", async ({ app, page }) => {
    await app.text.click();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.keyboard.insertText("#");
    await expect(app.verdict).toHaveText("checking");
});

test("a typo is mended from its underline", async ({ app, page }) => {
    await app.append('\n[signals]\nlamp = "1 and pedastal" # 😀\n');
    await expect(app.verdict).toHaveText("error");
    await expect(page.locator(".cm-lintRange-error")).toHaveText("pedastal");
    await page.locator(".cm-lintRange-error").hover();
    await app.button(/Change to pedestal/).click();
    await expect(app.verdict).toHaveText("ok");
    await expect(app.text).toContainText('lamp = "1 and pedestal"');
});

test("painting edits the text", async ({ app, page }) => {
    await app.example("Tiled Vault");
    await app.button("Paint").click();
    await app.button("New pit").click();
    await page.locator('[data-cell="5,1"]').click();
    await expect(app.text).toContainText("#@..iO#");
    await app.button("wall").click();
    await page.locator("svg.painting").focus();
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(app.verdict).toHaveText("unsolvable");
    expect(readFileSync(await app.download("Download"), "utf8")).toMatch(/#\.\.#P\.#[^]*\[pits\.pit_1\]\nat = "O"\n$/);
});

test("work survives a reload, and the opening of another example", async ({ app, page }) => {
    await app.append("# mine");
    await page.reload();
    await expect(app.text).toContainText("# mine");
    await app.example("Three Locks");
    await app.example("Scale Sanctum");
    await expect(app.text).toContainText("# mine");
    page.once("dialog", (dialog) => dialog.accept());
    await app.button("Revert").click();
    await expect(app.text).not.toContainText("# mine");
});

test("two tabs that change one project both keep their work", async ({ app, context, page }) => {
    const other = await context.newPage();
    await other.goto("./");
    await other.locator(".cm-content").click();
    await other.keyboard.insertText("# theirs");
    await other.close({ runBeforeUnload: true });
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("# theirs");
    await app.append("# ours");
    await page.reload();
    await expect(app.text).toContainText("# ours");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("# theirs");
});

test("one undo takes back a whole stroke of paint", async ({ app, page }) => {
    await app.example("Tiled Vault");
    await app.button("Paint").click();
    await page.locator('[data-cell="2,1"]').click();
    await page.locator('[data-cell="1,3"]').hover();
    await page.mouse.down();
    for (const cell of ["2,3", "3,3", "3,2"]) await page.locator(`[data-cell="${cell}"]`).hover();
    await page.mouse.up();
    await expect(app.text).toContainText("#@#.i.##.s#..#####P.#");
    await app.button("Undo").click();
    await expect(app.text).toContainText("#@#.i.##.s...##...P.#");
});

test("a shared link opens, and replaces nobody's work", async ({ app, page }) => {
    await app.append("# für dich ☃");
    await app.button("Share").click();
    const link = await page.getByLabel("Link").inputValue();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await app.append("# my own");

    await page.goto("about:blank");
    await page.goto(link);
    await expect(app.text).toContainText("# für dich ☃");
    await expect(app.verdict).toHaveText("ok");
    await app.example("Scale Sanctum");
    await page.goto(link.slice(0, -9));
    await expect(page.getByRole("dialog")).toContainText("cut short");
    expect(await page.evaluate(() => localStorage.getItem("steelyard:project:rooms/scale-sanctum.toml"))).toContain(
        "# my own",
    );
});

test("files open as people save them", async ({ app, page }) => {
    await app.upload({ "Mine.toml": `\uFEFF${sanctum.replace("Scale Sanctum", "Mine").replaceAll("\n", "\r\n")}` });
    await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
    await expect(app.verdict).toHaveText("ok");

    const world = (path) => readFileSync(inProject(`examples/worlds/${path}`));
    await app.upload({ "kitchen.toml": world("packs/kitchen.toml"), "household.toml": world("household.toml") });
    await expect(page.getByLabel("Kind of object")).toContainText("kitchen.fridge");

    await app.upload({ "wide.toml": Buffer.from(`\uFEFF${sanctum}`, "utf16le") });
    await expect(page.getByRole("dialog")).toContainText("wide.toml is not UTF-8");
});

test("a label that holds HTML stays text", async ({ app, page }) => {
    const markup = "<img src=x onerror=console.error(1)><b>bold</b>";
    await app.upload({
        [`${markup.slice(0, 36)}.toml`]: sanctum
            .replace("Scale Sanctum", markup)
            .replace("weight = 2,", `weight = 2, label = "${markup}",`),
    });
    await expect(page.getByRole("heading", { name: markup })).toBeVisible();
    await app.button("take small").click();
    await app.button("Debug").click();
    await expect(app.button(markup)).toBeVisible();
    await expect(page.getByLabel("Debug overlay")).toContainText(markup);
    await app.append(`\n"${markup}" = 1`);
    await expect(page.locator(".finding")).toContainText("<img");
    await app.button("Examples").click();
    await expect(page.getByLabel("Your work")).toContainText(markup);
    await expect(page.locator("img[src=x], b:text('bold')")).toHaveCount(0);
});

test("a huge room is played while its check runs, and the check can be cancelled", async ({ app, page }) => {
    const rows = ["@abcPs".padEnd(512, "."), ...Array(511).fill(".".repeat(512))];
    const things = ["a", "b", "c"].map(
        (label, index) => `things.t${label} = { weight = ${index + 1}, at = "${label}" }`,
    );
    await app.upload({
        "huge.toml": `format = 1\nmap = """\n${rows.join("\n")}\n"""\nplayer.at = "@"\n${things.join("\n")}
            things.statue = { weight = 9, at = "s", push = true }
            pans.plate.at = "P"\nscales.gauge = { pan = "plate", equals = 6 }\ngoal.when = "gauge"`,
    });
    await expect(page.getByTestId("progress")).toHaveText(/^[1-9][\d,]* states so far/);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("e");
    await expect(page.getByTestId("load")).toContainText("2, light");
    await expect(app.verdict).toHaveText("checking");
    expect(await page.locator("[data-place]").count()).toBeLessThan(1000);
    await app.button("Cancel").click();
    await expect(app.verdict).toHaveText("undecided");
    await expect.poll(() => page.workers().length).toBe(1);
});

test("every example in the gallery loads", async ({ app, page }) => {
    await app.button("Examples").click();
    const titles = new Set(await page.locator(".tile strong").allTextContents());
    await app.button("Close").click();
    expect(titles.size).toBeGreaterThan(30);
    for (const title of titles) {
        await app.example(title);
        await expect(app.button("Save replay"), title).toBeVisible();
    }
});
