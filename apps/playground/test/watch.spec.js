import { expect, test } from "./fixtures.js";

const tickOn = async (page) =>
    Number(/tick ([\d,]+)/.exec(await page.getByTestId("clock").textContent())[1].replaceAll(",", ""));

test("a character goes to a new refrigerator, and says why", async ({ app, page }) => {
    await app.example("Household");
    await page.getByLabel("Kind of object").selectOption("kitchen.fridge");
    await app.button("Place").click();
    await page.locator('[data-place="9,5"]').click();
    await page.getByLabel("Search the chronicle").fill("goes to snack at new_1");
    await app.button("100×").click();
    await expect(page.locator(".chronicle li").first()).toBeVisible();
    await expect(page.getByTestId("clock")).toContainText(/\d ticks a second/);
    await app.button("Pause").click();
    const now = await tickOn(page);

    await page.locator(".chronicle button").last().click();
    expect(await tickOn(page)).toBeLessThan(now);
    const chosen = page.getByTestId("why").locator("details.chosen");
    await expect(chosen).toContainText(/snack at new_1 \(fridge\)\s+✓ chosen/);
    await expect(chosen).toContainText(/hunger \d+ → \d+\s+\+\d/);

    const replay = await app.replayed();
    expect([replay.verdict, replay.last_tick]).toEqual(["matches", now]);
});

test("the timeline shows a past tick as it was, and a branch from there replays", async ({ app, page }) => {
    await app.example("The Mine");
    await app.button("Debug").click();
    for (let tick = 0; tick < 3; tick++) await app.button("Step").click();
    const third = await page.getByLabel("Debug overlay").textContent();
    await app.button("100×").click();
    await expect(page.getByLabel("quota")).toContainText("✓ on");
    await app.button("Pause").click();

    await page.getByLabel("Timeline").fill("3");
    expect(await page.getByLabel("Debug overlay").textContent()).toBe(third);
    await app.button("Branch here").click();
    await page.locator("[data-sprite=water_butt]").click();
    await app.button("Remove").click();
    await app.button("Step").click();
    await expect(page.locator("[data-sprite=water_butt]")).toHaveCount(0);
    const replay = await app.replayed();
    expect([replay.verdict, replay.last_tick]).toEqual(["matches", 4]);
});

test("a villager shows memories and relationships", async ({ app, page }) => {
    await app.example("Nether Tansy");
    await page.getByLabel("Inspect").selectOption("marigold");
    await app.button("100×").click();
    await expect(page.getByLabel("Marigold", { exact: true })).toContainText(
        /Memories.*party.*Relationships\s*fondness/s,
    );
});

test("a card stops time until it is answered", async ({ app, page }) => {
    await app.example("The Chancellor of Saltmarch");
    await app.button("Fastest").click();
    const card = page.locator(".prompt");
    const [text, meters] = [await card.textContent(), await page.getByLabel("Meters").textContent()];
    expect(await tickOn(page)).toBe(1);
    await card.getByRole("button").first().click();
    await expect(card).not.toHaveText(text);
    await expect(page.getByLabel("Meters")).not.toHaveText(meters);
});

test("sand is drawn as it runs through an hourglass", async ({ app, page }) => {
    const isSandAt = (x, y) =>
        page
            .locator(".cells canvas")
            .evaluate((canvas, at) => canvas.getContext("2d").getImageData(...at, 1, 1).data[3] > 0, [x, y]);
    await app.upload({
        "glass.toml": `format = 1
            map = "###\\n#s#\\n#.#\\n#@#\\n###"
            player.at = "@"
            cells = { view = "side", materials.sand = { kind = "powder", at = "s" } }`,
    });
    await expect.poll(() => isSandAt(5, 4)).toBe(true);
    await app.button("Let time run").click();
    await expect.poll(() => isSandAt(5, 15)).toBe(true);
    expect(await isSandAt(5, 4)).toBe(false);
    await app.button("Undo").click();
    await expect.poll(() => isSandAt(5, 4)).toBe(true);
    await expect(app.button("Let time run")).toHaveAttribute("aria-pressed", "false");
});
