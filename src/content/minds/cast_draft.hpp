#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "base/names.hpp"
#include "base/table.hpp"
#include "content/name_index.hpp"
#include "content/soak_plan.hpp"
#include "content/toml/fields.hpp"
#include "content/toml/keys.hpp"
#include "minds/definition.hpp"
#include "rules/resolver.hpp"
#include "steelyard/content/file_reader.hpp"

namespace steelyard::content {

struct CastDraft;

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
    /// Any reference but those that are the cast's own.
    [[nodiscard]] virtual Resolved resolve(const Reference& reference) = 0;
    /// One such as `self.load`, whatever the role.
    [[nodiscard]] virtual Resolved resolve_body(const Reference& reference) { return resolve(reference); }
    /// The var that an entry's key names. Each of these reports what is wrong.
    [[nodiscard]] virtual Term var(const Node& entry) = 0;
    /// The subject of a step, from the entry that gives its verb.
    [[nodiscard]] virtual std::uint32_t subject(minds::Step::Verb verb, const Node& entry) = 0;
    virtual void add_characters(TemplateId /*pattern*/, const std::string& /*name*/, const Node& /*entry*/,
                                const Fields& /*fields*/) {}
    virtual void add_objects(KindId /*kind*/, const std::string& /*name*/, const Node* /*at*/) {}
    /// These two come before and after the cast's tables in each file.
    virtual void begin_file(CastDraft& /*draft*/, const Fields& /*top*/) {}
    virtual void end_file(CastDraft& draft, const Fields& top) = 0;
    /// A pack's file has been read.
    virtual void note_file(const std::string& /*path*/) {}
};

inline constexpr std::array<std::string_view, 11> tables_of_a_cast{
    "needs",    "traits",     "characters", "objects",    "stats",  "relations",
    "memories", "situations", "moves",      "influences", "desires"};
inline constexpr std::array<std::string_view, 7> tables_of_a_story{"hooks",    "events", "cards",     "beats",
                                                                   "requests", "forms",  "procedures"};

/// The tables of a cast and of a story, and these.
[[nodiscard]] std::vector<std::string_view> keys_of_a_pack_and(std::span<const std::string_view> more = {});

/// What can be named where an expression stands.
struct Frame {
    using Lookup = std::function<std::optional<Resolved>(const Reference&)>;

    std::vector<std::string> roles{};
    KindId kind{};  ///< Of `object`.
    /// Gives nothing for a name that is not its own.
    Lookup more{};
    /// Blanks in texts that the loader fills.
    std::map<std::string, std::string, std::less<>> words{};

    [[nodiscard]] std::optional<std::uint32_t> role(std::string_view name) const;
    /// The error for a name that is none of them.
    [[nodiscard]] std::string no_such_role(std::string_view name) const;
};

/// A cast while its files are being read.
struct CastDraft {
    [[nodiscard]] Fields fields_of(const Node* table, std::string what,
                                   const std::vector<std::string_view>& keys) const {
        return {table, std::move(what), keys, log};
    }

    /// The entries of a table of things that have names. It stops if with `so_far` they are more than `most`,
    /// and then calls them `plural`, or else by the table's key.
    [[nodiscard]] std::span<const Node> named_entries(const Node* table, std::size_t so_far,
                                                      std::size_t most = minds::most_entries,
                                                      std::string_view plural = {}) const;

    /// By a row's whole name, in one of the tables of `cast`.
    template <class RowId, class Row>
    [[nodiscard]] RowId find_whole(const Table<RowId, Row>& table, std::string_view name) const {
        return indexes[&table].find(table, name);
    }
    /// A pack sees its own names, and then its world's.
    template <class RowId, class Row>
    [[nodiscard]] RowId find(const Table<RowId, Row>& table, std::string_view name) const {
        const RowId own = find_whole(table, prefix + std::string(name));
        return own || name.find('.') != std::string_view::npos ? own : find_whole(table, name);
    }
    /// The same, but it reports a name that is not there.
    template <class RowId, class Row>
    [[nodiscard]] RowId named(const Table<RowId, Row>& table, std::string_view noun, std::string_view name,
                              TextPosition position) const {
        const RowId id = find(table, name);
        if (!id) log.report(position, no_such(noun, name, names_in(table)));
        return id;
    }
    template <class RowId, class Row>
    [[nodiscard]] RowId named(const Table<RowId, Row>& table, std::string_view noun, const Node* node) const {
        return is_a(Node::Kind::text, node, log) ? named(table, noun, node->text, node->position) : RowId{};
    }
    /// As they are written in this file.
    template <class Rows>
    [[nodiscard]] std::vector<std::string_view> names_in(const Rows& rows) const {
        std::vector<std::string_view> names;
        names.reserve(rows.size());
        for (const auto& row : rows) {
            names.push_back(
                std::string_view(row.name).substr(row.name.starts_with(prefix) ? prefix.size() : 0));
        }
        return names;
    }
    [[nodiscard]] static std::string no_such(std::string_view noun, std::string_view name,
                                             const std::vector<std::string_view>& valid);
    /// By its whole name, or by its last part if no other has that.
    [[nodiscard]] Result<OfferId, std::string> find_offer(std::string_view name) const;
    /// The whole name for a need, a trait or anything else that follows `self.`. It reports one that is
    /// taken.
    [[nodiscard]] std::string claim_member(const Node& entry, std::string_view noun);

    /// Keeps where a part was first written.
    void note(SoakPlan::Part part, const std::string& name, std::string_view noun, TextPosition position) {
        soak.parts.try_emplace({part, name}, SoakPlan::Written{log.origin_at(position), std::string(noun)});
    }

    /// A table of need to number.
    [[nodiscard]] std::vector<minds::NeedAmount> amounts(const Node* table, Range range) const;
    /// A number of ticks, or text such as "3 days".
    [[nodiscard]] Tick span(const Node* node, Tick fallback, Tick least = 0) const;
    /// Reads a definition's described keys. Its expressions stand in this frame.
    template <class Definition>
    void read(const Fields& fields, Definition& definition, const Frame& frame = {}) const {
        read_keys(
            fields, definition,
            {[&](const Node& node) { return expression(&node, frame); },
             [this](const Node& node, Tick fallback, Tick least) { return span(&node, fallback, least); }});
    }
    /// One text, or a list of them.
    [[nodiscard]] std::vector<const Node*> texts(const Node* node) const;
    [[nodiscard]] std::vector<std::string> strings(const Node* node) const;

    // terms.cpp
    [[nodiscard]] Resolved resolve(const Reference& reference, const Frame& frame) const;
    // rules.cpp
    [[nodiscard]] Expression expression(const Node* node, const Frame& frame,
                                        std::int64_t fallback = 1) const;
    [[nodiscard]] Text text(const Node* node, const Frame& frame) const;
    /// From `set` and `add`.
    [[nodiscard]] std::vector<Effect> effects(const Fields& fields, const Frame& frame) const;

    /// Of the file that is being read.
    std::string_view source;
    ErrorLog& log;
    Setting& setting;
    /// As in "kitchen.", while that pack is being read.
    std::string prefix{};
    minds::CastDefinition cast{};
    /// What each of a character's members is, by its whole name.
    std::map<std::string, std::string_view> members{};
    /// Those of all kinds of memory.
    std::set<std::string> tags{};
    SoakPlan soak{};
    /// By the address of a table of `cast`.
    mutable std::map<const void*, NameIndex> indexes{};
};

/// The tables of a pack, or the same tables of a world.
void read_cast_tables(CastDraft& draft, const Fields& top);
/// Stats, relations and memories, and the names of situations.
void declare_society(CastDraft& draft, const Fields& top);
void read_objects(CastDraft& draft, const Node* table);
/// The rest of it.
void read_society(CastDraft& draft, const Fields& top);
/// `like` says whose it is, and has its name.
void read_offer(CastDraft& draft, const Node& entry, const minds::Offer& like);
struct Bounds {
    std::int64_t low = 0;
    std::int64_t high = 0;
};

/// One number, or `[low, high]`.
[[nodiscard]] Bounds read_rising_span(const Node& node, Range range, ErrorLog& log);
/// Paths are from the folder of the file that lists them.
void read_packs(CastDraft& draft, const Node* list, const Files& files);
/// `[minds]`, whose `spare_objects` it returns.
Count read_settings(CastDraft& draft, const Node* table);

/// A file that is used alone.
[[nodiscard]] minds::CastDefinition read_cast(const Node& root, std::string_view source, const Files& files,
                                              ErrorLog& log);

}  // namespace steelyard::content
