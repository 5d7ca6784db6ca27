import { LARGEST_PROJECT, type Project } from "./project.js";

async function textOf(file: File): Promise<string> {
    const bytes = await file.arrayBuffer();
    try {
        return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replaceAll("\r\n", "\n");
    } catch {
        throw new Error(`${file.name} is not UTF-8 text. Save it as that, and open it again.`);
    }
}

/** A browser gives no folders, so the files beside a world go in the first folder of packs that it names. */
export async function projectOf(chosen: readonly File[]): Promise<Project> {
    if (chosen.reduce((sum, file) => sum + file.size, 0) > LARGEST_PROJECT) throw new Error("That is more than 8 MiB.");
    const files = await Promise.all(chosen.map(async (file) => [file.name, await textOf(file)] as const));
    const head =
        files.find(([, text]) => /^\s*(\[?rooms\b|packs *=)/m.test(text)) ??
        (files.length === 1 ? files[0] : undefined);
    if (!head) throw new Error("Open one room, or a zone with its rooms, or a world with its packs.");
    const [main, text] = head;
    const named = Array.from(
        /^\s*packs *= *\[([^\]]*)/m.exec(text)?.[1]?.matchAll(/["'](.+?)["']/g) ?? [],
        (found) => found[1] ?? "",
    );
    const folder = named.find((path) => !path.endsWith(".toml"));
    const pathOf = (name: string) =>
        name === main
            ? name
            : (named.find((path) => `/${path}`.endsWith(`/${name}`)) ?? (folder ? `${folder}/${name}` : name));
    return { main, files: Object.fromEntries([head, ...files].map(([name, contents]) => [pathOf(name), contents])) };
}
