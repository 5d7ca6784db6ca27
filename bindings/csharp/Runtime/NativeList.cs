#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Steelyard
{
    /// <summary>Any of the C interface's lists. Its items are numbers, or pointers.</summary>
    [StructLayout(LayoutKind.Sequential)]
    readonly unsafe struct NativeList
    {
        readonly void* _items;
        readonly int _count;

        public NativeList(void* items, int count)
        {
            _items = items;
            _count = count;
        }

        public ReadOnlySpan<T> AsSpan<T>() where T : unmanaged => new(_items, _count);

        public T[] ToArray<T>(Func<IntPtr, T> read)
        {
            var values = _count > 0 ? new T[_count] : Array.Empty<T>();
            ReadInto(ref values, read);
            return values!;
        }

        // These three use the same space again where they can.

        public ReadOnlySpan<T> ReadInto<T>(ref T[]? space, Func<IntPtr, T> read)
        {
            var values = Fitted(ref space);
            for (var index = 0; index < _count; index++) values[index] = read(((IntPtr*)_items)[index]);
            return values;
        }

        public ReadOnlySpan<byte> CopyInto(ref byte[]? space)
        {
            var bytes = Fitted(ref space);
            AsSpan<byte>().CopyTo(bytes);
            return bytes;
        }

        public int[] CopyOver(int[]? earlier)
        {
            var numbers = earlier?.Length == _count ? earlier : new int[_count];
            AsSpan<int>().CopyTo(numbers);
            return numbers;
        }

        Span<T> Fitted<T>(ref T[]? space)
        {
            if (space == null || space.Length < _count) space = new T[Math.Max(2 * _count, 16)];
            return space.AsSpan(0, _count);
        }
    }
}
