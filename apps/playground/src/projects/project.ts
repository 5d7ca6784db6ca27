/** A room, a zone or a world, with the files that it names. */
export interface Project {
    readonly main: string;
    /** Text by path. */
    readonly files: Readonly<Record<string, string>>;
    /** Of a Sokoban collection. */
    readonly level?: number;
}

/** What a link or a set of files may hold, in bytes. */
export const LARGEST_PROJECT = 8 * 2 ** 20;

export function isProject(value: unknown): value is Project {
    const { main, files, level } = Object(value) as Record<string, unknown>;
    return (
        typeof main === "string" &&
        Object.hasOwn(Object(files) as object, main) &&
        Object.values(files as object).every((text) => typeof text === "string") &&
        (level === undefined || Number.isInteger(level))
    );
}

export const isCollection = ({ main }: Project): boolean => /\.(xsb|sok|txt)$/i.test(main);

export const stemOf = (path: string): string => path.replace(/^.*\/|\.[^.]*$/g, "");

/** What a zone calls the room in a file, unless it says otherwise. */
export const roomNameOf = (path: string): string => stemOf(path).replace(/[- ]/g, "_");

export function titleOf({ main, files }: Project): string {
    return /^name *= *"(.+)"/m.exec(files[main] ?? "")?.[1] ?? main;
}

/** The first paragraph of the comment that a file starts with. */
export function blurbOf(text = ""): string {
    return (/^(?:[#;] \S.*\n)*/.exec(text.slice(0, 1000))?.[0] ?? "")
        .replace(/^[#;] /gm, "")
        .replaceAll("\n", " ")
        .trim();
}
