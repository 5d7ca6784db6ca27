import { render } from "lit-html";

import { Page } from "./page.js";
import { FIRST_EXAMPLE } from "./projects/examples.js";
import { setting } from "./projects/storage.js";
import { drawWith } from "./redraw.js";
import { Workspace } from "./workspace.js";

const workspace = new Workspace();
const page = new Page(workspace);
workspace.open(setting("open") ?? FIRST_EXAMPLE);
drawWith(() => render(page.view(), document.body));

addEventListener("keydown", (event) => page.press(event));
addEventListener("pagehide", () => workspace.flush());
addEventListener("hashchange", () => void page.header.followLink());
await page.header.followLink();
