#nullable enable

using System.Runtime.InteropServices;

namespace Steelyard
{
    public sealed partial class World
    {
        /// <summary>For play in real time: a tick with one command.</summary>
        public Outcome Step(string command) => Step(MemoryMarshal.CreateReadOnlySpan(ref command, 1))[0];
    }
}
