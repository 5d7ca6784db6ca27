#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Steelyard
{
    /// <summary>What concerns the native library as a whole.</summary>
    public static partial class Library
    {
        /// <summary>For a capacity, a limit, a count or a time: as much as there is.</summary>
        public const long NoLimit = long.MaxValue;

        /// <summary>The native library's version.</summary>
        public static Version Version
        {
            get
            {
                var number = sy_version();
                return new Version(number / 1_000_000, number / 1000 % 1000, number % 1000);
            }
        }

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        static extern int sy_version();
    }
}
