#pragma once

#include "base/envelope.hpp"
#include "rules/describe.hpp"

// Definitions as bytes, by their descriptions. docs/formats.md has the layout.
namespace steelyard {

[[nodiscard]] Bytes encode_definition(const Description& definition);

/// Unseals the bytes and fills in an empty definition. Validate it before any use.
[[nodiscard]] Result<void, ReadError> decode_definition(Format format, ByteView bytes,
                                                        const Description& definition);

/// The bytes of just the `added` members that are used.
[[nodiscard]] Bytes encode_additions(const Description& definition);

}  // namespace steelyard
