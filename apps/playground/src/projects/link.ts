// A link holds the whole project in its fragment, which no server is sent.

import { LARGEST_PROJECT, type Project, isProject } from "./project.js";

export const LINK_MARK = "#1/";

export async function linkTo(project: Project): Promise<string> {
    const packed = new Blob([JSON.stringify(project)]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return new URL(LINK_MARK + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
}

/** None if the link is damaged, or holds too much. */
export async function projectIn(fragment: string): Promise<Project | undefined> {
    let size = 0;
    const bounded = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
            if ((size += chunk.length) > LARGEST_PROJECT) throw new RangeError();
            controller.enqueue(chunk);
        },
    });
    try {
        const text = atob(fragment.slice(LINK_MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
        const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
        const value: unknown = await new Response(
            packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
        ).json();
        return isProject(value) ? value : undefined;
    } catch {
        return undefined;
    }
}
