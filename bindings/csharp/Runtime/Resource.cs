#nullable enable

using System;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace Steelyard
{
    /// <summary>Something in the native library. The garbage collector releases it in the end, and
    /// <see cref="Dispose"/> at once. Use it from one thread at a time.</summary>
    public abstract class Resource : IDisposable
    {
        private protected Resource() { }

        private protected NativeHandle? Handle { get; set; }
        private protected Callback? Kept { get; set; }

        /// <summary>Releases it.</summary>
        public void Dispose()
        {
            Handle?.Dispose();
            Kept?.Dispose();
            GC.SuppressFinalize(this);
        }

        internal static NativeHandle Of(Resource resource)
        {
            var handle = resource?.Handle ?? throw new ArgumentNullException(null, "A Steelyard object is null.");
            return handle.IsClosed ? throw new ObjectDisposedException(resource.GetType().Name) : handle;
        }
    }

    /// <summary>A handle is a ticket and not an address, so any but 0 may be live.</summary>
    sealed class NativeHandle : SafeHandle
    {
        public NativeHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => sy_release(handle) == 0;

        [DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl)]
        static extern int sy_release(IntPtr handle);
    }

    /// <summary>A delegate as a callback's `user`. The library's hold on it is weak, so that a delegate that
    /// refers to its own resource does not keep that alive.</summary>
    sealed class Callback : SafeHandleZeroOrMinusOneIsInvalid
    {
        public Callback(Delegate? target) : base(true)
        {
            Delegate = target;
            if (target != null) SetHandle(GCHandle.ToIntPtr(GCHandle.Alloc(this, GCHandleType.Weak)));
        }

        Delegate? Delegate { get; }

        public static T Target<T>(IntPtr user) where T : Delegate =>
            (T)((Callback)GCHandle.FromIntPtr(user).Target).Delegate!;

        protected override bool ReleaseHandle()
        {
            GCHandle.FromIntPtr(handle).Free();
            return true;
        }
    }

    /// <summary>Ahead-of-time compilers, such as Unity's IL2CPP, look for an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
