#include "content/toml/keys.hpp"

namespace steelyard::content {
namespace {

class KeyLister final : public MemberVisitor {
public:
    void number(std::int64_t& value, const Range& range, const Key& key) override {
        add({key, &value, range});
    }
    void flag(bool& value, const Key& key) override { add({key, &value}); }
    void text(std::string& value, const Key& key) override { add({key, &value}); }
    void expression(Expression& value, const Key& key) override { add({key, &value}); }
    void subtable(const Key& key, const Description& inner) override {
        if (key.name.empty()) return;
        add({key});
        within_ = key.name;
        inner(*this);
        within_ = {};
    }
    /// The keys of a list's elements are not this table's.
    std::size_t length(std::size_t /*size*/, std::size_t /*most*/) override { return 0; }

    std::vector<KeyedMember> members;

private:
    void add(KeyedMember member) {
        member.within = within_;
        if (!member.key.name.empty()) members.push_back(member);
    }

    std::string_view within_;
};

}  // namespace

std::vector<KeyedMember> keyed_members(const Description& definition) {
    KeyLister lister;
    definition(lister);
    return std::move(lister.members);
}

void read_members(const Fields& fields, const std::vector<KeyedMember>& members, const KeyReaders& readers) {
    for (const auto& [key, value, range, within] : members) {
        const Node* const node = key.form == Key::required ? fields.require(key.name) : fields.find(key.name);
        if (node == nullptr || !within.empty()) continue;
        if (auto* const* number = std::get_if<std::int64_t*>(&value)) {
            **number = key.form == Key::span ? readers.span(*node, **number, range.low)
                                             : fields.number(key.name, **number, range);
        }
        if (auto* const* flag = std::get_if<bool*>(&value)) **flag = fields.flag(key.name);
        if (auto* const* text = std::get_if<std::string*>(&value)) **text = fields.text(key.name);
        if (auto* const* rule = std::get_if<Expression*>(&value)) **rule = readers.expression(*node);
    }
}

}  // namespace steelyard::content
