#nullable enable

using System;
using System.Collections.Generic;

namespace Steelyard
{
    /// <summary>What a call throws when it fails. It has then changed nothing.</summary>
    public sealed class SteelyardException : Exception
    {
        internal SteelyardException(in Failure failure) : base(failure.Message)
        {
            Status = failure.Status;
            Reason = failure.Reason;
            Diagnostics = failure.Diagnostics;
        }

        /// <summary>The kind of failure.</summary>
        public Status Status { get; }

        /// <summary>One word to translate, such as "not_carried" or "damaged".</summary>
        public string? Reason { get; }

        /// <summary>Of bad content.</summary>
        public IReadOnlyList<Diagnostic> Diagnostics { get; }
    }
}
