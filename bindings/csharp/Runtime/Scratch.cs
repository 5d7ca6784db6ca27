#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Steelyard
{
    /// <summary>A thread's stack of unmanaged memory for arguments. Once warm, it allocates nothing.</summary>
    sealed class Scratch
    {
        const int SmallestBlock = 4096;
        const int Alignment = 8;

        [ThreadStatic] static Scratch? s_own;

        readonly List<(IntPtr Start, int Size)> _blocks = new();

        ~Scratch()
        {
            foreach (var block in _blocks) Marshal.FreeHGlobal(block.Start);
        }

        public static Scratch OfThisThread => s_own ??= new Scratch();

        /// <summary>Setting it back gives up all that was taken since.</summary>
        public (int Block, int Used) Position { get; set; }

        public IntPtr Take(int size)
        {
            size = checked(size + Alignment - 1) / Alignment * Alignment;
            var (block, used) = Position;
            while (block < _blocks.Count && size > _blocks[block].Size - used) (block, used) = (block + 1, 0);
            if (block == _blocks.Count)
            {
                var roomy = (int)Math.Min(Math.Max(2L * size, SmallestBlock), int.MaxValue);
                _blocks.Add((Marshal.AllocHGlobal(roomy), roomy));
            }
            Position = (block, used + size);
            return _blocks[block].Start + used;
        }
    }
}
