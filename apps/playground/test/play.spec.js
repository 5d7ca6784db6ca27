import { expect, inProject, test } from "./fixtures.js";

test("the Sanctum is solved by keyboard, and the program accepts the replay", async ({ app, page }) => {
    await expect(page.getByRole("heading", { name: "Scale Sanctum" })).toBeVisible();
    const press = async (command) => page.keyboard.press(await app.button(command).getAttribute("aria-keyshortcuts"));
    await press("walk vault");
    await expect(app.notice).toContainText("the door is closed");
    for (const command of ["take small", "put small on floor_pan", "take large", "put large on floor_pan"])
        await press(command);
    await expect(page.getByTestId("reading")).toHaveText("7 / 8");
    await expect(page.locator(".gauge.near")).toContainText(/close\s+small\s+2\s+large\s+5/);
    await expect(page.locator(".sprite.lit")).toHaveCount(2);
    await expect(page.locator(".sprite.dim")).toHaveCount(1);

    await page.keyboard.press("r");
    await press("take small");
    await page.keyboard.press("z");
    for (const command of [
        "take large",
        "put large on floor_pan",
        "take medium",
        "put medium on floor_pan",
        "walk vault",
    ])
        await press(command);
    await expect(app.banner).toHaveText("✓ Won in 5 moves");
    const replay = await app.replayed("--room", inProject("examples/rooms/scale-sanctum.toml"));
    expect([replay.verdict, replay.commands, replay.state.won]).toEqual(["matches", 5, true]);
});

test("hints lead through the whole school", async ({ app, page }) => {
    await app.button(/New here/).click();
    await expect(page.locator(".lesson")).toContainText("Weights are in stone: small = 2, large = 5");
    while (!(await app.banner.isVisible())) {
        const before = await page.locator(".menu").textContent();
        await page.keyboard.press("h");
        await page.locator(".hinted").click();
        await expect(page.locator(".menu")).not.toHaveText(before);
    }
    await expect(app.banner).toContainText("Won");
});

test("a map is solved with the arrow keys", async ({ app, page }) => {
    await app.example("Tiled Vault");
    const keys = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft", T: "e", P: "q" };
    for (const letter of "eeeTsPnwwwseeneswsss") await page.keyboard.press(keys[letter]);
    await expect(app.banner).toContainText("Won");
    await expect(page.getByTestId("reading")).toHaveText("11 / 11");
});

test("a stone is thrown, and a zone's exit is taken, with the same keys", async ({ app, page }) => {
    await app.example("Across the Gap");
    for (const key of "dedq") await page.keyboard.press(key);
    await expect(page.getByTestId("reading")).toHaveText("2 / 4");

    await app.example("The Key and the Idol");
    await app.button(/Solved in/).click();
    await expect(app.banner).toContainText("Won");
    await page.locator(".trace button", { hasText: "walk shrine" }).click();
    await app.button("Back").click();
    await page.keyboard.press("ArrowUp");
    await expect(page.locator('[data-place^="shrine."]').first()).toBeVisible();
});

test("a heavy load slows the walk", async ({ app, page }) => {
    await app.example("Melting Ice");
    const stride = async () => {
        await app.button("walk cellar").click();
        const style = await page.locator("svg.board").getAttribute("style");
        await app.button("Reset").click();
        return Number(/stride: ([\d.]+)/.exec(style)[1]);
    };
    await expect(page.getByTestId("load")).toContainText(/25, burdened\s*speed 83 %/);
    const laden = await stride();
    await app.button("put anvil").click();
    expect((await stride()) / laden).toBeCloseTo(0.825);

    const ice = page.locator("[data-sprite=ice] rect");
    const whole = Number(await ice.getAttribute("width"));
    await page.getByLabel("Command").fill("wait 15");
    await page.keyboard.press("Enter");
    expect(Number(await ice.getAttribute("width"))).toBeLessThan(0.8 * whole);
});

test.describe("on a phone", () => {
    test.use({ viewport: { width: 390, height: 780 }, hasTouch: true });

    test("the Sanctum is solved by touch", async ({ app, page }) => {
        for (const thing of ["medium", "large"]) {
            await page.locator(`[data-sprite=${thing}]`).tap();
            await page.locator("[data-place=floor_pan] .caption").tap();
        }
        await page.locator("[data-door]").tap();
        await expect(app.banner).toContainText("Won");
    });
});
