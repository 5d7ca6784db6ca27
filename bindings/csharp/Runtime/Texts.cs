#nullable enable

using System;
using System.Collections.Generic;
using System.Text;

namespace Steelyard
{
    /// <summary>Reads the library's text. A name that a thread has met before gives the same string again, and so
    /// leaves no garbage.</summary>
    static unsafe class Texts
    {
        const int LongestKept = 256;
        const int MostKept = 1 << 18;

        [ThreadStatic] static Dictionary<ulong, (byte[] Bytes, string Text)>? s_kept;

        public static string[] Read(NativeList texts) => texts.ToArray(text => Read((byte*)text));

        public static string Read(byte* start)
        {
            // FNV-1a.
            var hash = 14695981039346656037;
            var length = 0;
            for (; start[length] != 0; length++) hash = unchecked((hash ^ start[length]) * 1099511628211);
            var bytes = new ReadOnlySpan<byte>(start, length);

            var kept = s_kept ??= new();
            if (kept.TryGetValue(hash, out var met) && bytes.SequenceEqual(met.Bytes)) return met.Text;
            var text = Encoding.UTF8.GetString(bytes);
            if (kept.Count == MostKept) kept.Clear();
            if (length <= LongestKept) kept[hash] = (bytes.ToArray(), text);
            return text;
        }
    }
}
