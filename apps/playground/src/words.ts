export const grouped = (number: number): string => Math.round(number).toLocaleString("en");

export const percent = (fraction: number): string => `${Math.round(100 * fraction)} %`;

export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name without its pack, kind or room, and with spaces: "kitchen.fruit_bowl" is "fruit bowl". */
export const spoken = (name: string): string => name.slice(name.lastIndexOf(".") + 1).replaceAll("_", " ");

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
