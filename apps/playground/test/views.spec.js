// Goes through every view, checks that it fits the screen, and leaves its picture in build/views.

import { expect, inProject, test } from "./fixtures.js";

const SCREENS = { desktop: { width: 1360, height: 820 }, phone: { width: 390, height: 780 } };

for (const [screen, colorScheme] of [
    ["desktop", "light"],
    ["desktop", "dark"],
    ["phone", "light"],
]) {
    test.describe(`${screen}, ${colorScheme}`, () => {
        test.use({ viewport: SCREENS[screen], colorScheme, reducedMotion: "reduce", hasTouch: screen === "phone" });

        test("every view fits", async ({ app, page }) => {
            const look = async (name) => {
                await page.screenshot({ path: inProject(`build/views/${screen}-${colorScheme}-${name}.png`) });
                const spilt = await page.evaluate(() =>
                    [...document.querySelectorAll("html, .pane, .cards, dialog")]
                        .filter((box) => box.scrollWidth > box.clientWidth + 1)
                        .map((box) => box.className),
                );
                expect(spilt, name).toEqual([]);
            };
            const pane = (name) => screen === "phone" && page.getByLabel("Panes").getByText(name).click();
            const give = async (...commands) => {
                for (const command of commands) await app.button(command).click();
            };
            const runTo = async (tick) => {
                await give("100×");
                await expect
                    .poll(async () => Number(await page.getByLabel("Timeline").inputValue()))
                    .toBeGreaterThan(tick);
                await page.getByLabel("Timeline").fill(String(tick));
            };

            await give("take large", "put large on floor_pan", "take small");
            await look("areas");
            await pane("Edit");
            await app.append('\n[pits]\nchasm = { at = "hal" }\n');
            await expect(app.verdict).toHaveText("error");
            await look("error");
            await page.keyboard.press("Control+z");
            await app.append('\n[pits]\nchasm = { at = "hall" }\n');
            await expect(app.verdict).toHaveText("softlock");
            await pane("Prove");
            if (screen === "phone") await look("proof");
            await give(/can no longer be won/);
            await page.locator(".trace .fatal button").click();
            await look("trace");

            await give("Examples");
            await look("gallery");
            await give("Close");
            await app.example("The School of Weights");
            await give(
                "push small from hall to plate",
                "push large from hall to plate",
                "walk landing",
                "walk reference.hall",
                "push large from hall to plate",
            );
            await look("school");
            await app.example("Miner's Lift");
            await give("take sandbag", "put sandbag on basket", /take nugget, 3 at once/);
            await look("balance");
            await app.example("Tiled Vault");
            await give("Debug");
            await look("map");
            await give("Paint");
            await look("paint");
            await give("Paint");

            await app.example("Household");
            await runTo(550);
            await page.getByLabel("Inspect").selectOption("bo");
            await look("household");
            await page.getByTestId("why").scrollIntoViewIfNeeded();
            await look("why");
            await app.example("The Mine");
            await runTo(200);
            await look("mine");
            await app.example("Nether Tansy");
            await runTo(470);
            await page.getByLabel("Inspect").selectOption("marigold");
            await look("village");
            await app.example("Alder Ford in winter");
            await runTo(5500);
            await look("winter");
            await app.example("The hourglass");
            await give("west", "do pull_pin");
            await page.getByLabel("Command").fill("wait 110");
            await page.keyboard.press("Enter");
            await expect(page.getByRole("region", { name: "balance" })).toContainText(/[1-9]\d+ \/ 601/);
            await look("hourglass");
            await app.example("The Chancellor of Saltmarch");
            await give("Step");
            await look("cards");
        });
    });
}
