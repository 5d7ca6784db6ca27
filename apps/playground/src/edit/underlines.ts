import type { Diagnostic as Underline } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Diagnostic } from "steelyard";

/** The library counts columns in code points, and the editor in UTF-16. */
export function offsetOf(text: Text, line: number, column = 1): number {
    const row = text.line(Math.max(1, Math.min(line, text.lines)));
    return (
        row.from +
        Array.from(row.text)
            .slice(0, Math.max(0, column - 1))
            .join("").length
    );
}

/** It covers the word at fault. Where the message suggests another, it offers to put that in. */
export function underlineOf(text: Text, { line, column, message }: Diagnostic): Underline {
    let from = offsetOf(text, line, column);
    const rest = text.sliceString(from, text.lineAt(from).to);
    const [, quote = "", word = ""] = /^(["']?)([\p{L}\p{N}_]+|.?)/u.exec(rest) ?? [];
    from += quote.length;
    const meant = message.includes(`'${word}'`) ? /did you mean '([^']+)'\?$/.exec(message)?.[1] : undefined;
    return {
        from,
        to: from + word.length,
        severity: "error",
        message,
        actions: meant
            ? [
                  {
                      name: `Change to ${meant}`,
                      apply: (view, start, end) => {
                          view.dispatch({ changes: { from: start, to: end, insert: meant } });
                      },
                  },
              ]
            : [],
    };
}
