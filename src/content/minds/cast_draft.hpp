#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>

#include "content/toml/fields.hpp"
#include "minds/definition.hpp"

namespace steelyard::content {

/// What a cast's files can refer to beyond the cast: a room, or just the vars of a cast that is used alone.
class Setting {
public:
    Setting() = default;
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;
    Setting(Setting&&) = delete;
    Setting& operator=(Setting&&) = delete;
    virtual ~Setting() = default;

    [[nodiscard]] virtual bool has_name(std::string_view name) const = 0;
    /// Any reference but those that are the cast's own. `self.load` is among them.
    [[nodiscard]] virtual Result<Term, ExpressionError> resolve(const Reference& reference) = 0;
    /// The var that an entry's key names. Each of these reports what is wrong.
    [[nodiscard]] virtual Term var(const Node& entry) = 0;
    /// The subject of a step, from the entry that gives its verb.
    [[nodiscard]] virtual std::uint32_t subject(minds::Step::Verb verb, const Node& entry) = 0;
    virtual void add_characters(TemplateId /*pattern*/, const std::string& /*name*/, const Node& /*entry*/,
                                const Fields& /*fields*/) {}
    virtual void add_objects(KindId /*kind*/, const std::string& /*name*/, const Node* /*at*/) {}
    /// A pack's file has been read.
    virtual void note_file(const std::string& /*path*/) {}
};

/// The keys at the top of a pack. A world has these too.
inline constexpr std::array<std::string_view, 5> keys_of_a_pack{"format", "needs", "traits", "characters",
                                                                "objects"};

/// A cast while its files are being read.
struct CastDraft {
    [[nodiscard]] Fields fields_of(const Node* table, std::string what,
                                   std::initializer_list<std::string_view> keys) const {
        return {table, std::move(what), keys, log};
    }

    /// The entries of a table of things that have names. It stops if with `so_far` they are more than `most`.
    [[nodiscard]] std::span<const Node> named_entries(
        const Node* table, std::size_t so_far, std::size_t most = minds::CastDefinition::most_entries) const;

    /// A pack sees its own names, and then its world's.
    [[nodiscard]] NeedId find_need(std::string_view name) const;
    [[nodiscard]] TraitId find_trait(std::string_view name) const;
    /// These report a name that is not there.
    [[nodiscard]] NeedId need(std::string_view name, Position position) const;
    [[nodiscard]] TraitId trait(std::string_view name, Position position) const;
    /// A table of need to number.
    [[nodiscard]] std::vector<minds::NeedAmount> amounts(const Node* table, Range range) const;

    /// In an offer of that kind's.
    [[nodiscard]] Result<Term, ExpressionError> resolve(const Reference& reference, KindId kind) const;
    [[nodiscard]] Expression expression(const Node* node, KindId kind) const;

    /// Of the file that is being read.
    std::string_view source;
    ErrorLog& log;
    Setting& setting;
    /// As in "kitchen.", while that pack is being read.
    std::string prefix{};
    minds::CastDefinition cast{};
};

/// The tables of a pack, or the same tables of a world.
void read_cast_tables(CastDraft& draft, const Fields& top);
void read_objects(CastDraft& draft, const Node* table);
/// Paths are from the folder of the file that lists them.
void read_packs(CastDraft& draft, const Node* list);
/// `[minds]`, whose `spare_objects` it returns.
Count read_settings(CastDraft& draft, const Node* table);

/// A file that is used alone.
[[nodiscard]] minds::CastDefinition read_cast(const Node& root, std::string_view source, ErrorLog& log);

}  // namespace steelyard::content
