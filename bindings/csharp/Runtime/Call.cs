#nullable enable

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Steelyard
{
    /// <summary>One call into the library. Until it is disposed of, its arguments have space, and the resource that
    /// owns its result stays alive.</summary>
    readonly unsafe ref struct Call
    {
        public const double PartsInOne = 10_000;

        public delegate IntPtr Writer<T>(Call call, T value);

        [ThreadStatic] static ExceptionDispatchInfo? s_postponed;

        readonly Resource? _owner;
        readonly Scratch _scratch;
        readonly (int Block, int Used) _mark;

        public Call(Resource? owner)
        {
            _owner = owner;
            _scratch = Scratch.OfThisThread;
            _mark = _scratch.Position;
        }

        public void Dispose()
        {
            _scratch.Position = _mark;
            GC.KeepAlive(_owner);
        }

        /// <summary>An exception cannot pass through the library, so one from a callback waits for
        /// <see cref="Check"/>.</summary>
        public static void Postpone(Exception error) => s_postponed ??= ExceptionDispatchInfo.Capture(error);

        public static void Check(int status)
        {
            var thrown = s_postponed;
            s_postponed = null;
            thrown?.Throw();
            if (status != 0) throw new SteelyardException(new Failure(sy_last_error()));
        }

        public static long Parts(double fraction) => checked((long)Math.Round(fraction * PartsInOne));

        public T* Space<T>(int count) where T : unmanaged => (T*)_scratch.Take(checked(sizeof(T) * count));

        public byte* Write(string? text)
        {
            if (text == null) return null;
            if (text.Contains('\0')) throw new ArgumentException("Text must not hold a zero character.");
            var size = Encoding.UTF8.GetByteCount(text);
            var bytes = Space<byte>(size + 1);
            Encoding.UTF8.GetBytes(text, new Span<byte>(bytes, size));
            bytes[size] = 0;
            return bytes;
        }

        public NativeList Write(ReadOnlySpan<string> texts) => Write(texts, (call, text) => (IntPtr)call.Write(text));

        public NativeList Write(byte[] bytes) => Write(new ReadOnlySpan<byte>(bytes));

        public NativeList Write<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            var items = Space<T>(values.Length);
            values.CopyTo(new Span<T>(items, values.Length));
            return new NativeList(items, values.Length);
        }

        public NativeList Write<T>(ReadOnlySpan<T> values, Writer<T> write)
        {
            var items = Space<IntPtr>(values.Length);
            for (var index = 0; index < values.Length; index++) items[index] = write(this, values[index]);
            return new NativeList(items, values.Length);
        }

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl)]
        static extern Failure.Native* sy_last_error();
    }
}
