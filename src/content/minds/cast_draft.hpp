#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "content/name_index.hpp"
#include "content/room/common.hpp"
#include "content/soak_plan.hpp"
#include "minds/definition.hpp"
#include "steelyard/content/file_reader.hpp"

namespace steelyard::content {

struct CastDraft;

/// What a cast's files can refer to beyond the cast: a room, or just the vars of a cast that is used alone.
class Setting {
public:
    Setting() = default;
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;
    virtual ~Setting() = default;

    [[nodiscard]] virtual bool has_name(std::string_view name) const = 0;
    [[nodiscard]] virtual bool is_a_world() const { return false; }
    [[nodiscard]] virtual bool has_cells() const { return false; }
    /// One that can be poured and drained. It reports what is wrong.
    [[nodiscard]] virtual std::uint32_t material(const Node& /*name*/) { return 0; }
    /// Resolves any reference that is not the cast's own.
    [[nodiscard]] virtual Resolved resolve(const Reference& reference) = 0;
    /// Resolves a member of a body, such as `self.load`, for any role.
    [[nodiscard]] virtual Resolved resolve_body(const Reference& reference) { return resolve(reference); }
    /// The var that an entry's key names. Each of these reports what is wrong.
    [[nodiscard]] virtual Term var(const Node& entry) = 0;
    /// The subject of a step, from the entry that gives its verb.
    [[nodiscard]] virtual std::uint32_t subject(minds::Step::Verb verb, const Node& entry) = 0;
    /// The ticks that the recipe of that name takes, if there is one.
    [[nodiscard]] virtual std::optional<Tick> time_of_recipe(std::string_view /*name*/) const {
        return std::nullopt;
    }
    virtual void add_characters(TemplateId /*pattern*/, const std::string& /*name*/, const Node& /*entry*/,
                                const Fields& /*fields*/) {}
    virtual void add_objects(KindId /*kind*/, const std::string& /*name*/, const Node* /*at*/) {}
    /// These two come before and after the cast's tables in each file.
    virtual void begin_file(CastDraft& /*draft*/, const Fields& /*top*/) {}
    virtual void end_file(CastDraft& draft, const Fields& top) = 0;
    /// A pack's file has been read.
    virtual void note_file(const std::string& /*path*/) {}
};

[[nodiscard]] KeyList tables_of_a_cast();
[[nodiscard]] KeyList tables_of_a_story();

/// The tables of a cast and of a story, and these.
[[nodiscard]] KeyList keys_of_a_pack_and(std::span<const std::string_view> more = {});

/// What can be named where an expression stands.
struct Frame {
    using Lookup = std::function<std::optional<Resolved>(const Reference&)>;

    std::vector<std::string> roles{};
    KindId kind{};  ///< The kind that `object` refers to.
    /// Gives nothing for a name that is not its own.
    Lookup more{};
    /// Blanks in texts that the loader fills.
    std::map<std::string, std::string, std::less<>> words{};
    bool allows_random = false;

    [[nodiscard]] std::optional<std::uint32_t> role(std::string_view name) const {
        return index_among(roles, name);
    }
    /// The same frame, for an amount, which unlike a condition can use `random`.
    [[nodiscard]] Frame for_amounts() const {
        Frame frame = *this;
        frame.allows_random = true;
        return frame;
    }
    /// The error for a name that is not one of the roles.
    [[nodiscard]] std::string no_such_role(std::string_view name) const;
};

/// A cast while its files are being read.
struct CastDraft : FileDraft {
    /// The entries of a table of things that have names. It stops if with `so_far` they are more than `most`,
    /// and then calls them `plural`, or else by the table's key.
    [[nodiscard]] std::span<const Node> named_entries(const Node* table, std::size_t so_far,
                                                      std::size_t most = minds::most_entries,
                                                      std::string_view plural = {}) const;

    /// Finds a row by its whole name. The table must not move while the draft lives.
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
    /// The names of some rows, as this file would write them.
    template <class Rows>
    [[nodiscard]] KeyList names_in(const Rows& rows) const {
        KeyList names = row_names(rows);
        for (std::string_view& name : names) name = without_prefix(name);
        return names;
    }
    [[nodiscard]] std::string_view without_prefix(std::string_view name) const {
        return name.substr(name.starts_with(prefix) ? prefix.size() : 0);
    }
    /// Finds an offer by its whole name, or by its last part if that is unique.
    [[nodiscard]] Result<OfferId, std::string> find_offer(std::string_view name) const;
    /// The whole name for a need, a trait or anything else that follows `self.`. It reports one that is
    /// taken.
    [[nodiscard]] std::string claim_member(const Node& entry, std::string_view noun);

    /// Keeps where a part was first written.
    void note(SoakPlan::Part part, const std::string& name, std::string_view noun, TextPosition position) {
        soak.parts.try_emplace({part, name}, SoakPlan::Written{log.origin_at(position), std::string(noun)});
    }

    /// Reads the `form` key of a character, or of a row of a form's `next`.
    [[nodiscard]] StatId form(const Fields& fields) const;
    /// Reads a table from needs to numbers.
    [[nodiscard]] std::vector<minds::NeedAmount> amounts(const Node* table, Range range) const;
    /// A number of ticks, or text such as "3 days".
    [[nodiscard]] Tick span(const Node* node, Tick fallback, Tick least = 0) const;
    /// Whether the text is an expression, as opposed to a span of time or "all".
    [[nodiscard]] bool is_a_formula(const Node* node) const;
    [[nodiscard]] bool is_work(StatId stat) const {
        return members.at(cast.stats[stat].name) == "kind of work";
    }
    /// The stat that holds the priority for a kind of work. It reports a name that is no such kind.
    [[nodiscard]] StatId work(std::string_view name, TextPosition position) const;
    /// Reads a definition's described keys. Its expressions stand in this frame.
    template <class Definition>
    void read(const Fields& fields, Definition& definition, const Frame& frame = {}) const {
        read_keys(
            fields, definition,
            {[&](const Node& node) { return expression(&node, frame); },
             [this](const Node& node, Tick fallback, Tick least) { return span(&node, fallback, least); }});
    }
    [[nodiscard]] std::vector<std::string> strings(const Node* node) const;

    [[nodiscard]] Resolved resolve(const Reference& reference, const Frame& frame) const;
    [[nodiscard]] Resolver resolver(const Frame& frame) const {
        return [this, &frame](const Reference& written) { return resolve(written, frame); };
    }
    [[nodiscard]] Expression expression(const Node* node, const Frame& frame,
                                        std::int64_t fallback = 1) const {
        return read_expression(node, resolver(frame), fallback);
    }
    [[nodiscard]] Text text(const Node* node, const Frame& frame) const;
    /// From `set` and `add`.
    [[nodiscard]] std::vector<Effect> effects(const Fields& fields, const Frame& frame) const;

    Setting& setting;
    /// As in "kitchen.", while that pack is being read.
    std::string prefix{};
    minds::CastDefinition cast{};
    /// What each of a character's members is, by its whole name.
    std::map<std::string, std::string_view> members{};
    /// Each template's `other_work`, which is for the kinds of work of later packs too.
    std::map<TemplateId, std::int64_t> other_work{};
    /// The tags of all kinds of memory.
    std::set<std::string> tags{};
    SoakPlan soak{};
    /// The name index of each table, by the table's address.
    mutable std::map<const void*, NameIndex> indexes{};
    /// How many calls of `random` have been read.
    mutable std::uint32_t draws = 0;
};

/// The tables of a pack, or the same tables of a world.
void read_cast_tables(CastDraft& draft, const Fields& top);
/// Stats, relations and memories, and the names of situations.
void declare_society(CastDraft& draft, const Fields& top);
void read_objects(CastDraft& draft, const Node* table);
/// Reads the parts of a society that `declare_society` left.
void read_society(CastDraft& draft, const Fields& top);
/// `like` gives the offer's name, and its object or situation.
void read_offer(CastDraft& draft, const Node& entry, const minds::Offer& like);
/// `make`, `place` and the other keys of effects on the world, and these.
[[nodiscard]] KeyList keys_of_world_effects_and(std::span<const std::string_view> more);
/// They come in the order in which they are made.
[[nodiscard]] std::vector<minds::WorldEffect> read_world_effects(const CastDraft& draft, const Fields& fields,
                                                                 const Frame& frame);
/// Paths are from the folder of the file that lists them.
void read_packs(CastDraft& draft, const Node* list, const Files& files);
/// Call this once every file has been read.
void settle_other_work(CastDraft& draft);
/// Reads `[minds]`, and returns its `spare_objects`.
Count read_settings(CastDraft& draft, const Node* table);

/// Reads a cast that is used without a world.
[[nodiscard]] minds::CastDefinition read_cast(const Node& root, std::string_view source, const Files& files,
                                              ErrorLog& log);

}  // namespace steelyard::content
