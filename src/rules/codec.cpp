#include "rules/codec.hpp"

#include <map>

namespace steelyard {

// NOLINTNEXTLINE(misc-use-internal-linkage): it is found by its argument's namespace.
auto stored_members(Either<Expression::Instruction> auto& step) {
    return std::tie(step.operation, step.term.kind, step.term.first, step.term.second, step.constant);
}

namespace {

/// The base layout, which leaves out what is `added`.
class Encoder final : public MemberVisitor {
public:
    void number(std::int64_t& value, const Range& /*range*/, const Key& /*key*/) override {
        encode(out, value);
    }
    void flag(bool& value, const Key& /*key*/) override { encode(out, value); }
    void text(std::string& value, const Key& /*key*/) override { encode(out, value); }
    void ordinal(std::uint32_t& value, std::uint32_t /*most*/) override { encode(out, value); }
    void target(Term& value) override { encode(out, std::pair{value.kind, value.first}); }
    void expression(Expression& value, const Key& /*key*/) override { encode(out, value.code()); }
    void added(std::string_view /*name*/, Mechanic /*of*/, bool /*is_used*/,
               const Description& /*members*/) override {}
    std::size_t length(std::size_t size, std::size_t /*most*/) override {
        out.number(size);
        return size;
    }

    ByteWriter out;
};

class Decoder final : public MemberVisitor {
public:
    explicit Decoder(ByteReader reader) : in(reader) {}

    void number(std::int64_t& value, const Range& /*range*/, const Key& /*key*/) override {
        decode(in, value);
    }
    void flag(bool& value, const Key& /*key*/) override { decode(in, value); }
    void text(std::string& value, const Key& /*key*/) override { decode(in, value); }
    void ordinal(std::uint32_t& value, std::uint32_t most) override {
        decode(in, value);
        if (value > most) in.fail();
    }
    void target(Term& value) override {
        decode(in, value.kind);
        decode(in, value.first);
    }
    void expression(Expression& value, const Key& /*key*/) override {
        std::vector<Expression::Instruction> code;
        decode(in, code);
        std::optional<Expression> sound = Expression::from_code(std::move(code));
        if (sound) value = std::move(*sound);
        if (!sound) in.fail();
    }
    void added(std::string_view /*name*/, Mechanic /*of*/, bool /*is_used*/,
               const Description& /*members*/) override {}
    std::size_t length(std::size_t /*size*/, std::size_t /*most*/) override {
        const std::uint64_t size = in.number();
        // A list that is too long is left to validation, which can say which it is.
        if (size > in.rest().size()) in.fail();
        return in.has_failed() ? 0 : static_cast<std::size_t>(size);
    }
    [[nodiscard]] std::uint16_t version() const override { return in.version(); }
    [[nodiscard]] bool has_failed() const override { return in.has_failed(); }

    ByteReader in;
};

/// An addition's name, and how many places of that name come before it; then its members.
using Addition = std::pair<std::pair<std::string, std::uint64_t>, Bytes>;

class AdditionWriter final : public MemberVisitor {
public:
    void added(std::string_view name, Mechanic /*of*/, bool is_used, const Description& members) override {
        const std::uint64_t place = places_[name]++;
        if (!is_used) return;
        Encoder encoder;
        members(encoder);
        encode(out, Addition{{std::string(name), place}, encoder.out.take()});
        members(*this);
    }

    ByteWriter out;

private:
    std::map<std::string_view, std::uint64_t> places_;
};

/// Additions are stored in the order of the description, so only the next one can be due.
class AdditionReader final : public MemberVisitor {
public:
    explicit AdditionReader(ByteReader reader) : in(reader) { read_next(); }

    void added(std::string_view name, Mechanic /*of*/, bool /*is_used*/,
               const Description& members) override {
        const std::uint64_t place = places[name]++;
        if (!next || next->first.first != name || next->first.second != place) return;
        Decoder decoder{ByteReader(next->second)};
        members(decoder);
        if (decoder.has_failed() || !decoder.in.rest().empty()) in.fail();
        read_next();
        members(*this);
    }

    ByteReader in;
    std::optional<Addition> next;
    std::map<std::string_view, std::uint64_t> places;

private:
    void read_next() {
        next.reset();
        if (!in.rest().empty()) decode(in, next.emplace());
    }
};

}  // namespace

Bytes encode_additions(const Description& definition) {
    AdditionWriter writer;
    definition(writer);
    return writer.out.take();
}

Bytes encode_definition(const Description& definition) {
    Encoder encoder;
    definition(encoder);
    encoder.out.raw(encode_additions(definition));
    return encoder.out.take();
}

Result<void, ReadError> decode_definition(Format format, ByteView bytes, const Description& definition) {
    const auto body = unseal(format, bytes);
    if (!body) return failure(body.error());
    Decoder decoder(*body);
    definition(decoder);
    AdditionReader additions(decoder.in);
    if (additions.next && !additions.in.has_failed()) definition(additions);

    const std::optional<Addition>& unread = additions.next;
    if (unread && !additions.in.has_failed() && !additions.places.contains(unread->first.first)) {
        return failure(ReadError{ReadError::Kind::newer, "this uses '" + unread->first.first +
                                                             "', which needs a later version of Steelyard"});
    }
    if (unread || additions.in.has_failed()) return failure(malformed(format, "its parts do not add up"));
    return {};
}

}  // namespace steelyard
