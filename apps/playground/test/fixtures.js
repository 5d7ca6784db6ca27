import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";

export { expect };

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

class Playground {
    constructor(page) {
        this.page = page;
        this.verdict = page.getByTestId("verdict");
        this.banner = page.getByTestId("banner");
        this.text = page.locator(".cm-content");
        this.notice = page.locator(".strip .notice");
    }

    button(name) {
        return this.page.getByRole("button", { name, exact: typeof name === "string" }).first();
    }

    async example(title) {
        await this.button("Examples").click();
        await this.page.getByRole("dialog").getByText(title, { exact: true }).first().click();
        await expect(this.verdict).not.toHaveText("checking");
    }

    async append(text) {
        await this.text.click();
        await this.page.keyboard.press("Control+End");
        await this.page.keyboard.insertText(text);
    }

    upload(files) {
        const chosen = Object.entries(files).map(([name, text]) => ({
            name,
            mimeType: "text/plain",
            buffer: Buffer.from(text),
        }));
        return this.page.locator("input[type=file]").setInputFiles(chosen);
    }

    /** Returns the path of the file. */
    async download(name) {
        const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
        return file.path();
    }

    /** What the native program makes of the replay so far. */
    async replayed(...options) {
        const file = await this.download("Save replay");
        return JSON.parse(execFileSync(inProject("build/bin/steelyard"), ["replay", "--json", ...options, file]));
    }
}

/** Every test opens the page, and fails on any error in a console or any request to another host. */
export const test = base.extend({
    app: async ({ context, page, baseURL }, use) => {
        const faults = [];
        context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        context.on("weberror", (error) => faults.push(error.error().stack));
        await context.route(
            (url) => !url.href.startsWith(baseURL),
            (route) => {
                faults.push(route.request().url());
                return route.abort();
            },
        );
        await page.goto("./");
        const app = new Playground(page);
        await expect(app.verdict).toHaveText("ok");
        await use(app);
        expect(faults).toEqual([]);
    },
});
